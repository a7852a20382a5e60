// The bridge between the real server and a small Battlesnake.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  chooseMove,
  startBridge,
  startSnake,
  stepFrom,
} from "../../support/bot-tools/battlesnake.js";
import { startProxy } from "../../support/browser/proxy.js";
import { createRoom, getRoom } from "../../support/node/api.js";
import { startProgram } from "../../support/node/program.js";
import { startServer } from "../../support/node/server.js";
import { runBots, SNAKE_BOTS } from "../../support/node/snake-bots.js";
import { until } from "../../support/node/until.js";

const LOCKSTEP = { "allow-lockstep": true };
const SMALL_ROOM = { width: 11, height: 9, bots: 0, seed: 1 };

const createSmallRoom = async (server, settings) =>
  (await createRoom(server, { ...SMALL_ROOM, ...settings })).code;

/** The requests of each game, having checked that each is a start, moves in order and an end. */
function gamesOf(snake) {
  const games = [];
  for (const request of snake.requests()) {
    if (request.hook === "start") games.push([]);
    games.at(-1).push(request);
  }
  for (const game of games) {
    assert.match(game.map(({ hook }) => hook).join(" "), /^start( move)* end$/);
    assert.equal(new Set(game.map((request) => request.game.id)).size, 1);
    assert.equal(game[0].turn, 0);
  }
  assert.equal(new Set(games.map(([start]) => start.game.id)).size, games.length);
  return games;
}

describe("a Battlesnake", { concurrency: 3 }, () => {
  test("goes where it says, and grows by a repeated tail", async (t) => {
    const [server, snake] = [await startServer(t, LOCKSTEP), await startSnake(t, { path: "/a/b" })];
    const room = await createSmallRoom(server, { mode: "classic", lockstep: true });
    const bridge = startBridge(t, snake, server.url, "--room", ` ${room.toLowerCase()}`);
    await snake.waitForRequest(2, "start");
    assert.equal(await bridge.stop("SIGINT"), 0, bridge.stderr);

    const moves = gamesOf(snake)[0].slice(1, -1);
    assert.ok(moves.length > 40 && moves.at(-1).you.length > 10, `died at turn ${moves.length}`);
    assert.deepEqual(moves[0].you.head, { x: 4, y: 8 });
    assert.equal(moves[0].game.ruleset.name, "solo");
    moves.slice(1).forEach(({ turn, you }, index) => {
      const before = moves[index];
      const body = [stepFrom(before.you.head, chooseMove(before)), ...before.you.body.slice(0, -1)];
      const ate = before.board.food.some(({ x, y }) => x === body[0].x && y === body[0].y);
      assert.deepEqual([turn, you.body], [index + 1, ate ? [...body, body.at(-1)] : body]);
    });
  });

  test("plays a trial, with one game for each round and no timeouts", async (t) => {
    const [server, snake] = [await startServer(t, LOCKSTEP), await startSnake(t)];
    const trial = ["trial", "--url", server.url, "--rounds=3", "--seed=1", "--width=19"];
    const bridge = [SNAKE_BOTS, "battlesnake", "--snake", snake.url, "--url"];
    const run = await runBots(t, [...trial, "--height=19", "--", ...bridge]);
    assert.equal(run.status, 0, run.stderr);
    assert.match(run.stdout, / 0 {2}Tester {2}<- yours/);
    const wins = run.stdout.match(/^Round \d: Tester won$/gm)?.length ?? 0;
    assert.match(run.stdout, RegExp(`Games: 3. Wins: ${wins}. Moves: \\d+, of which missed: 0\\.`));

    const games = gamesOf(snake);
    assert.equal(games.length, 3);
    games.forEach((game, index) => {
      assert.equal(game[0].board.snakes.length, 4);
      const { board, you } = game.at(-1);
      const won = run.stdout.includes(`Round ${index + 1}: Tester won`);
      assert.equal(board.snakes[0]?.id === you.id, won);
    });
  });

  test("gets a room of its own, with a link, and the round is started", async (t) => {
    const [server, snake] = [await startServer(t), await startSnake(t)];
    const bridge = startBridge(t, snake, server.url, "--wait=0", "--name= Zoë ");
    const second = await snake.waitForRequest(2, "move");
    const [, code] = bridge.stdout.match(new RegExp(`${server.url}\\?room=(\\w+)`));
    const room = await getRoom(server, code);
    assert.deepEqual([room.mode, room.width, room.height, room.tick_ms], ["royale", 19, 19, 500]);
    assert.equal(room.round_ticks, 1000);
    assert.equal(room.standings.find(({ name }) => name === "Zoë").bot, true);

    const [first] = snake.requests("move");
    assert.deepEqual([first.turn, first.game.ruleset.name], [0, "standard"]);
    assert.notDeepEqual(second.you.head, first.you.head);
    assert.ok(first.game.timeout < 500);
    assert.equal(await bridge.stop("SIGINT"), 0);
    assert.equal(gamesOf(snake).length, 1);
  });

  test("is told the ruleset that was picked, in a room that suits it", async (t) => {
    const server = await startServer(t);
    const play = async (ruleset, expected) => {
      const snake = await startSnake(t);
      const bridge = startBridge(t, snake, server.url, "--wait=0", `--ruleset= ${ruleset}`);
      const { game } = await snake.waitForRequest(1, "start");
      const { mode, walls, round_ticks } = await getRoom(
        server,
        bridge.stdout.match(/room=(\w+)/)[1],
      );
      assert.deepEqual([game.ruleset.name, mode, walls, round_ticks], expected);
    };
    await Promise.all([
      play("Royale", ["royale", "royale", "solid", undefined]),
      play("wrapped", ["wrapped", "royale", "wrap", 1000]),
      play("solo", ["solo", "classic", "solid", undefined]),
    ]);
  });

  test("plays another under its own name, with no house bots", async (t) => {
    const server = await startServer(t);
    const snakes = [await startSnake(t), await startSnake(t), await startSnake(t)];
    const others = snakes.slice(1).flatMap(({ url }) => ["--snake", url]);
    const names = ["--name=Ada, 1st", "--name=Bo"];
    const bridge = startBridge(t, snakes[0], server.url, ...others, ...names, "--wait=0");
    const firsts = await Promise.all(snakes.map((snake) => snake.waitForRequest(1, "move")));
    assert.deepEqual(
      firsts.map(({ you }) => you.name),
      ["Ada, 1st", "Bo", "Tester"],
    );
    assert.deepEqual(
      firsts.map(({ board }) => board.snakes.length),
      [3, 3, 3],
    );
    assert.equal(await bridge.stop("SIGINT"), 0);
    assert.match(bridge.stdout, /^Bo: Games: 1\./m);
  });

  test("takes its name and key from the environment, and its row back after a crash", async (t) => {
    const [server, snake] = [await startServer(t, LOCKSTEP), await startSnake(t)];
    const settings = { mode: "royale", width: 19, height: 19, bots: 2, lockstep: true };
    const room = await createSmallRoom(server, { ...settings, round_ticks: 20, rounds: 3 });
    const env = { ...process.env, SNAKE_NAME: "Cy", SNAKE_KEY: "the-secret-key-of-cy" };
    const launch = ({ url }) => {
      const flags = ["--quiet", "--snake", url, "--url", `${server.url}?room=${room}`];
      return startProgram(t, { path: SNAKE_BOTS, args: ["battlesnake", ...flags], env });
    };
    const stuck = await startSnake(t, { move() {} });
    const crashed = launch(stuck);
    const { you } = await stuck.waitForRequest(1, "move");
    await crashed.stop("SIGKILL");

    const run = await launch(snake).ended();
    assert.deepEqual([run.status, run.output], [0, ""]);
    const { id, name } = snake.requests("end").at(-1).you;
    assert.deepEqual([id, name], [you.id, "Cy"]);
  });

  test("goes on with the same game after its connection drops", async (t) => {
    const server = await startServer(t, LOCKSTEP);
    const proxy = await startProxy(t, server, "/");
    const snake = await startSnake(t, {
      move(request, response) {
        if (request.turn === 3 && snake.requests("move").length === 4) proxy.cut();
        else response.end(JSON.stringify({ move: chooseMove(request) }));
      },
    });
    const room = await createSmallRoom(server, { lockstep: true, width: 20, height: 20 });
    const bridge = startBridge(t, snake, `127.0.0.1:${proxy.port}`, "--room", room);
    const later = await snake.waitForRequest(8, "move");
    assert.equal(later.game.id, snake.requests("start")[0].game.id);
    assert.match(bridge.stderr, /connection lost.*reconnecting/);
    assert.equal(await bridge.stop("SIGINT"), 0);
  });

  test("that never answers keeps its heading, and is asked about each new tick", async (t) => {
    const [server, snake] = [await startServer(t), await startSnake(t, { move() {} })];
    const room = await createSmallRoom(server, {
      walls: "wrap",
      width: 40,
      height: 40,
      tick_ms: 100,
    });
    const bridge = startBridge(t, snake, `${server.url}?room=${room}`, "--reconnect=1");
    const last = await snake.waitForRequest(8, "move");
    await server.stop();
    await bridge.ended();

    const [first] = snake.requests("move");
    const [head, neck] = first.you.body;
    const steps = last.turn - first.turn;
    const ahead = (axis) => (head[axis] + (head[axis] - neck[axis]) * steps + 4000) % 40;
    assert.deepEqual(last.you.head, { x: ahead("x"), y: ahead("y") });
    assert.equal(last.game.ruleset.name, "wrapped");
    assert.match(bridge.stderr, /\/move: .*kept the heading/);
    assert.match(bridge.stdout, /Moves: (\d+), of which missed: \1\./);
    assert.match(
      bridge.stderr,
      /the server is stopping; reconnecting for up to 1 s.*cannot connect/s,
    );
    assert.equal(bridge.status, 1);
    assert.equal(gamesOf(snake).length, 1);
  });

  test("that has gone away is reported, and its snake plays on", async (t) => {
    const [server, snake] = [await startServer(t, LOCKSTEP), await startSnake(t)];
    const room = await createSmallRoom(server, { lockstep: true, walls: "wrap" });
    const bridge = startBridge(t, snake, server.url, "--room", room);
    await snake.waitForRequest(1, "move");
    snake.stop();
    await until("it is reported", () => bridge.stderr.includes("cannot connect"));
    assert.equal(await bridge.stop("SIGINT"), 0);
  });

  test("is told why it cannot play", async (t) => {
    const [server, snake] = [await startServer(t), await startSnake(t)];
    const old = await startSnake(t, { details: { apiversion: "0" } });
    const small = await createSmallRoom(server, {});
    const wide = await createSmallRoom(server, { width: 65 });
    for (const [who, flags, complaint] of [
      [snake, ["--room", wide], /at most 64x64, and this room's is 65x9\. Leave out --room.*curl/],
      [snake, ["--room", "NOSUCH"], /cannot join .*room=NOSUCH: "\w/],
      [snake, ["--room", " "], /--room must be/],
      [snake, ["--ruleset=constrictor"], /--ruleset must be .*standard/],
      [snake, ["--room", small, "--ruleset=wrapped"], /would mislead the snake/],
      [snake, ["--room", small, "--bots=2"], /--bots is only for a room that the bridge makes/],
      [snake, ["--room", small, "--key=short"], /key must be 16 to 64/],
      [snake, ["--name=A", "--name=B"], /at most one --name/],
      [old, [], /no Battlesnake at .*"apiversion":"1"/],
      [server, [], /no Battlesnake at /],
      [{ url: snake.url.replace("http", "ftp") }, [], /--snake must start with http:/],
    ]) {
      const run = await startBridge(t, who, server.url, ...flags).ended();
      assert.match(run.stderr, complaint);
      assert.equal(run.status, 1);
    }
    assert.deepEqual(snake.requests(), []);
  });
});
