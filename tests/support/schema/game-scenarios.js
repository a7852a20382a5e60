import assert from "node:assert/strict";
import { SHORT_GAME } from "../durability/players.js";
import { outcomeOf } from "../node/client.js";
import { startFlood, startFullFeeds } from "../node/greedy-clients.js";
import { get } from "../node/http.js";
import { temporaryDirectory } from "../node/temporary-directory.js";
import { until } from "../node/until.js";
import { defined } from "./contract.js";

const PUBLIC_ADDRESS = { "X-Forwarded-For": "203.0.113.7" };
const FEEDS = { full: "state", delta: "delta" };
const CLOCKWISE = ["up", "right", "down", "left"];

/** Goes round a square of four cells, so a snake of five soon runs into itself. */
const turnInCircles = ({ tick }) => CLOCKWISE[tick % 4];

const zigzag = ({ tick }) => (tick % 8 < 4 ? "right" : "down");

/** Follows a closed path through every cell of a board of 6 by 5, down and up its columns. */
function coverBoard({ snakes: [snake] }) {
  if (!snake) return "right";
  const [[x, y]] = snake.body;
  if (y === 0) return x < 5 ? "right" : "down";
  if (x % 2 === 1) return y < 4 ? "down" : "left";
  return y > 1 || x === 0 ? "up" : "left";
}

/** Each scenario gets a function that starts a `CheckedServer` with the given flags. */
export const GAME_SCENARIOS = {
  async "a large arena, in both feeds"(start) {
    const server = await start();
    for (const [feed, update] of Object.entries(FEEDS)) {
      const settings = { width: 70, height: 20, bots: 24, walls: "wrap", lockstep: true, seed: 1 };
      const { code: room } = await server.createRoom(settings);
      const spectator = await server.join({ room, spectate: true, feed });
      const ada = await server.join({ room, name: "Ada", skin: [11, 5], feed }, zigzag);
      spectator.send({ type: "watch", id: ada.welcome.id });
      await spectator.next(update, ({ watching }) => watching);
      await spectator.next("minimap");
      spectator.send({ type: "ping", t: 1, unhurried: true });
      await spectator.next("pong");
      spectator.leave();
      for (let hadFuel = false, wasKilled = false; !hadFuel || !wasKilled; ) {
        const message = await ada.next([update, "died"], (it) => it.fuel || it.type === "died");
        hadFuel ||= message.fuel;
        wasKilled ||= message.by;
        if (message.type === "died") ada.send({ type: "spawn", name: "Ada", skin: [0, 0] });
      }
      ada.leave();
    }
  },

  async "a crowded board, and a server that stops"(start) {
    const server = await start({ width: 5, height: 5, "tick-ms": 50 });
    const players = await Promise.all(
      Array.from({ length: 8 }, () => server.join({ skin: [1, 1], bot: true })),
    );
    await Promise.any(players.map((client) => client.next("waiting")));
    await Promise.any(players.map((client) => client.next("leaders", ({ rank }) => rank)));
    await server.unchecked.stop();
    await players[0].next("stopping");
  },

  async "classic, with its rank, leaderboard and replay"(start) {
    const server = await start({ mode: "classic", walls: "solid", "tick-ms": 10 });
    const ada = await server.join({ name: "Ada" });
    await ada.next("state");
    ada.send({ type: "pause" });
    const back = await server.join({
      resume: ada.welcome.resume,
      heartbeat: true,
      wait_for_turn: true,
    });
    back.send({ type: "turn", dir: "up" });
    await back.next("ranked");
    await server.get("/api/scores?period=day");
    const { scores } = await server.get("/api/scores?name=ADA");
    assert.equal(scores[0].own, true);
    await server.getReplay(scores[0].replay);
  },

  async "a party, in both feeds"(start) {
    const server = await start();
    for (const [feed, update] of Object.entries(FEEDS)) {
      const { code: room } = await server.createRoom({
        mode: "party",
        map: "rotate",
        powerups: true,
        lockstep: true,
        seed: 1,
      });
      const ada = await server.join({ room, feed }, zigzag);
      for (const field of ["obstacles", "pickups", "effects"])
        await ada.next(update, (it) => it[field]);
      const { replay } = await ada.next("round", ({ phase }) => phase === "result");
      await server.getReplay(replay);
      for (const kind of ["feast", "dash", "magnet", "scissors"]) {
        await ada.next(update, ({ pickups }) => pickups?.some((it) => it.kind === kind));
      }
      ada.leave();
    }
    const { code: room, host } = await server.createRoom({ map: Array(8).fill("........") });
    const bob = await server.join({ room, host });
    bob.send({
      type: "configure",
      map: Array(6).fill("......").fill("..##..", 2, 4),
      powerups: true,
    });
    assert.deepEqual((await bob.next("welcome")).rules.obstacles, [
      { x: 2, y: 2, width: 2, height: 2 },
    ]);
  },

  async "a relaxed game that is won"(start) {
    const server = await start();
    const settings = { mode: "relaxed", width: 6, height: 5, lockstep: true, seed: 1 };
    const { code } = await server.createRoom(settings);
    const ada = await server.join({ room: code }, coverBoard);
    const { replay } = await ada.next("won");
    await server.getReplay(replay);
  },

  async "a hosted royale, and what it refuses"(start) {
    const server = await start();
    const { code: room, host } = await server.createRoom({
      mode: "royale",
      max_players: 2,
      tick_ms: 50,
    });
    const ada = await server.join({ room, host, skin: [3, 3] });
    const bob = await server.join({ room, feed: "delta" });
    const cy = await server.connect();
    await cy.assertRefused({ type: "start" }, "bad_message");
    await cy.assertRefused({ type: "join", room: "nosuch" }, "no_such_room");
    await cy.assertRefused({ type: "join", room, resume: `${ada.welcome.resume}0` }, "bad_resume");
    await cy.assertRefused({ type: "join", room }, "room_full");
    await bob.assertRefused({ type: "start" }, "not_host");
    await ada.assertRefused({ type: "remove", id: ada.welcome.id }, "not_now");
    await server.join({ room, spectate: true });
    await ada.next("roster", ({ spectators }) => spectators.length > 0);
    ada.send({ type: "start" });
    await ada.next("state", ({ snakes }) => snakes.some(({ still }) => still));
    await bob.next("delta", ({ snakes }) => snakes?.some(({ still }) => still));
    await server.join({ resume: ada.welcome.resume });
  },

  async "a removal that is undone, and a round that a restart cuts short"(start) {
    const data = { "data-dir": temporaryDirectory() };
    const server = await start(data);
    const { code: room, host } = await server.createRoom({ mode: "royale" });
    const key = "the-secret-key-of-bob";
    const ada = await server.join({ room, host });
    const { id } = (await server.join({ room, key })).welcome;
    ada.send({ type: "remove", id });
    await ada.next("roster", ({ removed }) => removed.length > 0);
    await (await server.connect()).assertRefused({ type: "join", room, key }, "removed");
    ada.send({ type: "readmit", id });
    ada.send({ type: "start" });
    await ada.next("round", ({ phase }) => phase === "countdown");
    await server.unchecked.stop();

    const bob = await (await start(data)).join({ room, key });
    await bob.next("round", ({ voided }) => voided);
  },

  async "a player who is idle in quick play"(start) {
    const server = await start({ mode: "royale", walls: "solid", bots: 2, "tick-ms": 10 });
    const idler = await server.join({ feed: "delta" });
    await idler.next("sitting_out");
    await idler.next("unseated");
  },

  async "an address that makes too many rooms, and is removed from one"(start) {
    const server = await start({ "trusted-proxy": "127.0.0.1", "max-rooms": 1 });
    await server.createRoom({}, 201, PUBLIC_ADDRESS);
    const { code: room, host } = await server.createRoom({}, 201, PUBLIC_ADDRESS);
    const ada = await server.join({ room, host });
    const pests = [
      await server.connect({ headers: PUBLIC_ADDRESS }),
      await server.connect({ headers: PUBLIC_ADDRESS }),
    ];
    for (const pest of pests) pest.send({ type: "join", room });
    const [{ id }] = await Promise.all(pests.map((pest) => pest.next("welcome")));
    ada.send({ type: "remove", id, same_address: true });
    await ada.next("roster", ({ removed }) => removed[0]?.others);
  },

  async "an address that floods the leaderboards and the replays"(start) {
    const server = await start({ ...SHORT_GAME, "trusted-proxy": "127.0.0.1" });
    const flood = startFlood(server.unchecked, { headers: PUBLIC_ADDRESS, connections: 100 });
    const isBlocked = () => server.unchecked.log().includes("too many new names");
    await until("the flood's address is blocked", isBlocked).finally(flood.stop);
    const ada = await server.connect({ headers: PUBLIC_ADDRESS });
    ada.send({ type: "join", name: "Ada" });
    await ada.next("state");
    ada.send({ type: "turn", dir: "up" });
    await ada.next("limited", ({ what }) => what === "score");
    ada.send({ type: "spawn" });
    await ada.next("limited", ({ what }) => what === "replay");
    assert.ok((await server.get("/api/scores")).scores.length <= 3);
  },

  async "an address that is sent too much"(start) {
    const board = { width: 64, height: 64, bots: 200, "bot-level": "easy", "tick-ms": 10 };
    const server = await start({ ...board, "trusted-proxy": "127.0.0.1" });
    const feeds = startFullFeeds(server.unchecked, { headers: PUBLIC_ADDRESS, connections: 64 });
    const ada = await server.connect({ headers: PUBLIC_ADDRESS });
    ada.send({ type: "join", spectate: true });
    await ada.next("limited", ({ what }) => what === "updates").finally(feeds.stop);
    const { tick } = ada.received("state").at(-1);
    await ada.next("state", (state) => state.tick > tick);
  },

  async "more house bots than one address may have"(start) {
    const server = await start({ "trusted-proxy": "127.0.0.1" });
    const settings = { bots: 32, bot_level: "hard", tick_ms: 10_000 };
    for (const answer of ["welcome", "too_many_bots"]) {
      const client = await server.connect({ headers: PUBLIC_ADDRESS });
      client.send({ type: "join", room: (await server.createRoom(settings)).code });
      assert.equal(outcomeOf(await client.next(["welcome", "error"])), answer);
    }
  },

  async "lockstep rounds against each level, in both feeds"(start) {
    const server = await start();
    for (const bot_level of ["easy", "normal", "hard"]) {
      const settings = { mode: "royale", width: 30, height: 30, bots: 12, bot_level, seed: 1 };
      const { code: room } = await server.createRoom({ ...settings, lockstep: true, rounds: 1 });
      const feed = bot_level === "easy" ? "full" : "delta";
      const ada = await server.join({ room, feed, bot: true }, turnInCircles);
      const { replay } = await ada.next("round", ({ last }) => last);
      const [header] = await server.getReplay(replay);
      assert.equal(header.rules.tick_ms, 100);
      await server.getFinishedRoom(room);
      await (await server.connect()).assertRefused({ type: "join", room }, "room_finished");
    }
  },

  async "a round that is drawn"(start) {
    const server = await start();
    const settings = { mode: "royale", bots: 0, lockstep: true, rounds: 1, seed: 1 };
    const { code: room } = await server.createRoom(settings);
    // On spots that mirror each other, two snakes that go straight on hit the walls together.
    const straight = (update) => update.snakes.find(({ name }) => name === "Ada")?.dir ?? "up";
    const ada = await server.join({ room, name: "Ada" }, straight);
    await server.join({ room }, straight);
    const { winner, replay } = await ada.next("round", ({ last }) => last);
    assert.equal(winner, null);
    await server.getReplay(replay);
    await server.getFinishedRoom(room);
  },

  async "a replay that is cut short at its size limit"(start, contract) {
    const data = { mode: "royale", walls: "solid", "data-dir": temporaryDirectory() };
    // The recording of this round reaches its 8 MiB in about 20 ticks.
    const hugeRound = { width: 4096, height: 4096, bots: 10_000, "bot-level": "easy" };
    const server = await start({ ...data, ...hugeRound, "tick-ms": 10 });
    const ada = await server.join({ feed: "delta" });
    const { until: firstMove } = await ada.next("round", ({ phase }) => phase === "countdown");
    ada.send({ type: "turn", dir: "up" });
    await ada.next("delta", ({ tick }) => tick > firstMove + 30);
    await server.unchecked.stop();

    const restarted = await start(data);
    const { scores } = await restarted.get("/api/scores");
    // Other scenarios check the lines before the last, which would take seconds here.
    const text = await get(restarted.unchecked, `api/replays/${scores[0].replay}`);
    const end = JSON.parse(text.trimEnd().split("\n").at(-1));
    contract.check(defined("ReplayLine"), end);
    assert.equal(end.cut, true);
  },

  async "a node, asked for another's room and then drained"(start) {
    const server = await start({ node: "a" });
    const { code: room, host } = await server.createRoom({ mode: "royale" });
    const ada = await server.join({ room, host });
    await (await server.connect()).assertRefused({ type: "join", room: "bk7qm2x" }, "moved");
    const bob = await server.join({});
    server.unchecked.signal("SIGUSR1");
    await bob.next("error", ({ code }) => code === "moved");
    await server.get("/readyz", 503);
    await server.createRoom({}, 503);
    ada.leave();
  },

  async "a client that sends too much, and a server that is full"(start) {
    const server = await start({ "max-connections": 1 });
    const first = await server.connect();
    await (await server.connect()).next("error", ({ code }) => code === "server_full");
    await server.get("/readyz", 503);
    await server.get("/api/rooms", 503);
    for (let t = 0; t < 200; t++) first.send({ type: "ping", t });
    await first.next("error", ({ code }) => code === "rate_limited");
  },
};
