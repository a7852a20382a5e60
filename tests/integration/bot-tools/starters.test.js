import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  launchStarter,
  playRounds,
  runStarter,
  STARTERS,
} from "../../support/bot-tools/starters.js";
import { createRoom, getRoom, listRooms } from "../../support/node/api.js";
import { Client, socketUrl } from "../../support/node/client.js";
import { get } from "../../support/node/http.js";
import { startWebSocketMock } from "../../support/node/mock-servers.js";
import { startServer } from "../../support/node/server.js";
import { poll, until } from "../../support/node/until.js";

const LOCKSTEP = { "allow-lockstep": true };

/** Spectates a room. Resolves with a list that gains the starter's snake, or null, each update. */
async function spectate(t, server, room) {
  const client = new Client(t, server, { room });
  const seen = [];
  client.onMessage = ({ type, snakes }) => {
    if (type === "state") seen.push(snakes.find(({ name }) => name === "Starter") ?? null);
  };
  await client.join({ spectate: true });
  return seen;
}

/** The text of each of a room's replays, without the first line, which has its id and time. */
async function replayBodies(server, { replays }) {
  const texts = await Promise.all(replays.map(({ id }) => get(server, `api/replays/${id}`)));
  return texts.map((text) => text.slice(text.indexOf("\n")));
}

for (const starter of STARTERS) {
  describe(starter.file, { concurrency: true }, () => {
    test("is under 60 lines", () => assert.ok(starter.source.trimEnd().split("\n").length < 60));

    for (const [mode, start] of Object.entries({ arena: 5, classic: 5, relaxed: 1 })) {
      test(`eats in ${mode} in real time, from an invitation link`, async (t) => {
        const server = await startServer(t);
        const { code } = await createRoom(server, {
          mode,
          width: 12,
          height: 12,
          bots: 0,
          tick_ms: 50,
          seed: 1,
        });
        const seen = await spectate(t, server, code);
        launchStarter(t, starter, `http://127.0.0.1:${server.port}/?room=${code}`);
        const snake = await until("it has eaten", () =>
          seen.find((own) => own?.length > start + 1),
        );
        assert.equal(snake.bot, true);
      });
    }

    test("plays royale in quick play", async (t) => {
      const server = await startServer(t, {
        mode: "royale",
        walls: "solid",
        bots: 2,
        "tick-ms": 50,
      });
      launchStarter(t, starter, socketUrl(server));
      const { code } = await poll("it joins", async () =>
        (await listRooms(server)).find((room) => room.players),
      );
      const seen = await spectate(t, server, code);
      await until("it has eaten", () => seen.some((own) => own?.length > 6));
    });

    for (const mode of ["arena", "classic"]) {
      test(`spawns again in ${mode} in lockstep`, async (t) => {
        const server = await startServer(t, LOCKSTEP);
        const { code } = await createRoom(server, {
          mode,
          width: 8,
          height: 8,
          bots: 0,
          lockstep: true,
          seed: 1,
        });
        const seen = await spectate(t, server, code);
        launchStarter(t, starter, socketUrl(server, code));
        const shrank = (own, at) => own && own.length < seen.slice(0, at).findLast(Boolean)?.length;
        await until("it has a second life", () => seen.some(shrank));
        await server.stop();
      });
    }

    test("takes a name and a key, answers only the newest state, and avoids obstacles", async (t) => {
      const received = [];
      const { port } = await startWebSocketMock(t, (message, { send }) => {
        received.push(message);
        if (message.tick === 20) send({ type: "round", phase: "result", last: true });
        if (message.type !== "join") return;
        const obstacles = [{ x: 3, y: 0, width: 1, height: 3 }];
        send({ type: "welcome", id: 1, rules: { obstacles } });
        const snakes = [{ id: 1, length: 1, dir: "right", body: [[2, 2]] }];
        const view = { snakes, food: [[6, 2]], bounds: { x: 0, y: 2, width: 9, height: 9 } };
        for (let tick = 0; tick < 20; tick++) send({ type: "state", tick, ...view });
      });
      // Each move takes long enough for the other states to arrive meanwhile.
      const [where, pause] =
        starter.language === "js"
          ? ["  const taken", "  for (const end = Date.now() + 150; Date.now() < end; );\n"]
          : ["    taken =", '    __import__("time").sleep(0.15)\n'];
      const slow = { ...starter, source: starter.source.replace(where, pause + where) };
      const env = { SNAKE_NAME: "Ada", SNAKE_KEY: "a-key-of-sixteen" };
      await launchStarter(t, slow, `ws://127.0.0.1:${port}/ws`, env).succeeded();
      const [join, ...turns] = received;
      assert.deepEqual([join.name, join.key], Object.values(env));
      assert.ok(turns.length < 10, `it answered ${turns.length} of 20 states`);
      assert.equal(turns.at(-1).dir, "down");
    });

    test("says why it cannot join", async (t) => {
      const server = await startServer(t);
      const { status, stderr } = await runStarter(t, starter, socketUrl(server, "ZZZZZZ"));
      assert.equal(status, 1);
      assert.match(stderr, /^[^\n]*room[^\n]*\n$/i);
    });

    test("says in one line that the server has stopped, or is not there", async (t) => {
      const server = await startServer(t);
      const { code } = await createRoom(server, {});
      const url = socketUrl(server, code);
      const ending = runStarter(t, starter, url);
      await poll("it joins", async () => (await getRoom(server, code)).players);
      await server.stop();
      assert.deepEqual(await ending, {
        status: 1,
        stderr: "The server closed the connection.\n",
      });
      const { status, stderr } = await runStarter(t, starter, url);
      assert.equal(status, 1);
      assert.match(stderr, /^Cannot play at ws:.+\n$/);
    });

    test("follows a room that moves, at the join and in mid-game", async (t) => {
      const joins = [];
      const { port } = await startWebSocketMock(t, (message, { url, send, close }) => {
        if (message.type !== "join") return;
        joins.push([url, message.bot]);
        if (joins.length > 1) send({ type: "welcome", id: 1, rules: {} });
        if (joins.length === 3) return send({ type: "round", phase: "result", last: true });
        // The close arrives while these are still being answered.
        const ticks = joins.length === 2 ? 20 : 0;
        for (let tick = 0; tick < ticks; tick++) send({ type: "state", tick, snakes: [] });
        send({ type: "error", code: "moved", message: "Moved.", room: `ROOM${joins.length}` });
        close(1000);
      });
      const ending = await runStarter(t, starter, `ws://127.0.0.1:${port}/snake/ws`);
      assert.deepEqual(ending, { status: 0, stderr: "" });
      const paths = ["/snake/ws", "/snake/ws?room=ROOM1", "/snake/ws?room=ROOM2"];
      assert.deepEqual(
        joins,
        paths.map((path) => [path, true]),
      );
    });
  });
}

test("a seed gives the same games again, to either starter, with no timeout", async (t) => {
  const server = await startServer(t, LOCKSTEP);
  async function play(starter, seed) {
    const room = await playRounds(t, server, starter, { seed, rounds: 3 });
    const { rounds, timeouts } = room.standings.find(({ name }) => name === "Starter");
    assert.deepEqual([room.finished, room.replays.length, rounds, timeouts], [true, 3, 3, 0]);
    return replayBodies(server, room);
  }
  const [python, js] = STARTERS;
  const [other, first, ...repeats] = await Promise.all([
    play(js, 8),
    ...[python, python, js, js].map((starter) => play(starter, 7)),
  ]);
  for (const repeat of repeats) assert.deepEqual(repeat, first);
  assert.notDeepEqual(other, first);
});
