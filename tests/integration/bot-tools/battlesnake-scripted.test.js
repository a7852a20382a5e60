// The bridge against a scripted server, for positions and timings that are hard to bring about.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { startBridge, startSnake } from "../../support/bot-tools/battlesnake.js";
import { startWebSocketMock } from "../../support/node/mock-servers.js";
import { until } from "../../support/node/until.js";

const BOARD = { x: 0, y: 0, width: 12, height: 10 };
const cells = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const points = (text) => cells(text).map(([x, y]) => ({ x, y }));
const ME = { id: 7, name: "Tester", body: cells("5,5 4,5 3,5"), dir: "right", length: 3 };
const FOOD = cells("8,3");
const ROYALE = { mode: "royale", round_based: true };
const has = (list, cell) => list.some(({ x, y }) => `${x},${y}` === cell);

/** Starts a mock server that welcomes each join, and a bridge between it and `snake`. */
async function startScriptedServer(t, snake, rules = {}) {
  const [joins, turns] = [[], []];
  const script = { keepsSeat: true, silent: false };
  let connection;
  let clock = { tick: 0, elapsed_ms: 0 };
  const { port } = await startWebSocketMock(t, ({ type, ...fields }, from) => {
    connection = from;
    if (type === "turn") turns.push(fields);
    if (type === "ping" && !script.silent) connection.send({ type: "pong", t: fields.t, ...clock });
    if (type !== "join") return;
    const allRules = { mode: "arena", ...BOARD, walls: "solid", tick_ms: 10_000, ...rules };
    joins.push({ url: connection.url, ...fields });
    if (fields.resume && !script.keepsSeat) {
      return connection.send({ type: "error", code: "bad_resume", message: "" });
    }
    script.silent = false;
    const life = fields.resume && { score: 3, ticks: 1 };
    const { id, name } = ME;
    connection.send({ type: "welcome", id, name, tick: 0, rules: allRules, resume: "TOKEN", life });
  });
  const bridge = startBridge(t, snake, `127.0.0.1:${port}`, "--room=first");
  await bridge.until("joins", () => joins[0]);

  return {
    script,
    bridge,
    joins,
    turns,
    send: (message) => connection.send(message),
    close: (code) => connection.close(code),
    /** Sends an update. From then on, pongs say that its tick began `elapsed_ms` ago. */
    sendState(tick, fields = {}, elapsed_ms = 0) {
      clock = { tick, elapsed_ms };
      const usual = { ack: 0, bounds: BOARD, view: BOARD, snakes: [ME], food: FOOD };
      connection.send({ type: "state", tick, ...usual, ...fields });
    },
    waitForTurn: (tick) =>
      until(`a turn for tick ${tick}`, () => turns.find((turn) => turn.tick === tick)),
  };
}

describe("the bridge", { concurrency: 3 }, () => {
  test("keeps the board's size, and reports walls, obstacles and dashes as lethal", async (t) => {
    const snake = await startSnake(t);
    const obstacles = [{ x: 7, y: 2, width: 2, height: 1 }];
    const server = await startScriptedServer(t, snake, { ...ROYALE, obstacles, powerups: true });
    const rival = { id: 9, name: "Rival", body: cells("1,2 0,2 0,3 1,3"), dir: "right", length: 6 };
    server.send({ type: "round", phase: "playing", number: 1 });
    server.sendState(1, {
      bounds: { x: 1, y: 0, width: 11, height: 10 },
      snakes: [ME, rival],
      food: cells("9,1 2,6 3,8"),
      pickups: [
        { kind: "dash", at: [2, 6], ticks: 30 },
        { kind: "feast", at: [3, 8], ticks: 1 },
      ],
    });
    const { game, board, you } = await snake.waitForRequest(1, "move");
    assert.deepEqual([board.width, board.height, board.food], [12, 10, points("9,8 3,1")]);
    assert.deepEqual(you.body, points("5,4 4,4 3,4"));
    assert.deepEqual(you.customizations, { color: "#26cf04", head: "smile", tail: "default" });
    assert.deepEqual(board.snakes[1].body, points("1,7 0,7 0,6 1,6 1,6 1,6"));
    assert.deepEqual(board.hazards, points("0,9 0,8 0,7 0,6 0,5 0,4 0,3 0,2 0,1 0,0 2,3 7,7 8,7"));
    assert.equal(game.ruleset.settings.hazardDamagePerTurn, 100);

    server.send({ type: "round", phase: "result", number: 1, winner: null, last: true });
    server.sendState(2, { bounds: { x: 6, y: 2, width: 2, height: 2 }, snakes: [], food: [] });
    const end = await snake.waitForRequest(1, "end");
    assert.deepEqual([end.turn, end.board.snakes, end.you.body], [1, [], you.body]);
    assert.equal((await server.bridge.ended()).status, 0);
  });

  test("reports the cells that the walls will take, except the snake's way back", async (t) => {
    const snake = await startSnake(t);
    const server = await startScriptedServer(t, snake, ROYALE);
    server.send({ type: "round", phase: "playing", number: 1 });
    const inner = cells("6,1 7,1 8,1").reverse();
    const blocker = { id: 9, name: "Rival", body: inner, dir: "right", length: 3 };
    // The walls will take the top two rows, which Battlesnake numbers 9 and 8.
    const cases = [
      ["from inside", "5,5 4,5 3,5", [], 20, [9, 8]],
      ["one step outside", "5,1 4,1 3,1", [], 20, [9, 8]],
      ["two steps outside", "5,0 4,0 3,0", [], 20, [9]],
      ["with its way blocked", "7,0 6,0 5,0", [blocker], 20, []],
      ["with no time left", "7,0 6,0 5,0", [blocker], 1, [9, 8]],
    ];
    for (const [index, [name, body, rivals, ticksLeft, rows]] of cases.entries()) {
      const tick = index + 1;
      server.sendState(tick, {
        next_bounds: { x: 0, y: 2, width: 12, height: 8, tick: tick + ticksLeft },
        snakes: [{ ...ME, body: cells(body) }, ...rivals],
        food: cells("0,1"),
      });
      const { board } = await snake.waitForRequest(tick, "move");
      assert.deepEqual([...new Set(board.hazards.map(({ y }) => y))], rows, name);
      assert.equal(has(board.food, "0,8"), !rows.includes(8), name);
    }
  });

  test("gives a short snake three cells, and lets health fall but never run out", async (t) => {
    const snake = await startSnake(t);
    const server = await startScriptedServer(t, snake);
    const cases = [
      [1, "5,5", 1, "5,4 5,4 5,4", 100],
      [2, "6,5", 1, "6,4 5,4 5,4", 100],
      [3, "7,5 6,5", 3, "7,4 6,4 6,4", 100],
      [4, "8,5 7,5 6,5", 3, "8,4 7,4 6,4", 99],
      [13, "8,5 7,5 6,5", 3, "8,4 7,4 6,4", 90],
      [500, "8,5 7,5 6,5", 3, "8,4 7,4 6,4", 25],
    ];
    for (const [index, [tick, body, length, expected, health]] of cases.entries()) {
      server.sendState(tick, { snakes: [{ ...ME, body: cells(body), length }] });
      const { you } = await snake.waitForRequest(index + 1, "move");
      assert.deepEqual([you.body, you.health], [points(expected), health]);
    }
  });

  test("resumes its game when the server has gone silent", async (t) => {
    const snake = await startSnake(t);
    const server = await startScriptedServer(t, snake);
    server.sendState(1);
    await server.waitForTurn(2);
    server.script.silent = true;
    await server.bridge.until("resumes", () => server.bridge.stdout.includes("Resumed"));
    assert.deepEqual(server.joins[1], { ...server.joins[0], resume: "TOKEN" });
    server.sendState(9);
    assert.equal((await snake.waitForRequest(2, "move")).turn, 8);
    assert.equal(snake.requests("start").length, 1);
  });

  test("joins afresh, with a new game, when its seat is gone", async (t) => {
    const snake = await startSnake(t);
    const server = await startScriptedServer(t, snake);
    server.sendState(9);
    await server.waitForTurn(10);
    server.script.keepsSeat = false;
    server.close(1001);
    await until("it joins without the token", () => server.joins[2]);
    assert.deepEqual(server.joins[2], server.joins[0]);
    server.sendState(1);
    assert.equal((await snake.waitForRequest(2, "move")).turn, 0);
  });

  for (const lockstep of [false, true]) {
    test(`gives as the timeout what is left of the tick (lockstep: ${lockstep})`, async (t) => {
      const snake = await startSnake(t);
      const server = await startScriptedServer(t, snake, { lockstep });
      server.sendState(1, {}, 4000);
      const { game } = await snake.waitForRequest(1, "move");
      assert.ok(game.timeout > 3000 && game.timeout < 6000, `${game.timeout} ms`);
    });
  }

  test("does not ask about an update whose tick has passed", async (t) => {
    const snake = await startSnake(t);
    const server = await startScriptedServer(t, snake);
    server.sendState(1, {}, 10_000);
    assert.equal((await server.waitForTurn(2)).dir, "right");
    assert.deepEqual(snake.requests("move"), []);
  });

  test("keeps the heading after each kind of bad answer, and counts them", async (t) => {
    const says = (text) => (response) => response.end(text);
    const up = '{"move":"up"}';
    const bad = [
      (response) => response.writeHead(500).end(up),
      (response) => response.destroy(),
      (response) => response.socket.end("up\n"),
      ...["", "up", "[]", "{}", '{"move":"north"}', '{"move":1}'].map(says),
      says(up + " ".repeat(70_000)),
      (response) => response.write(up + " ".repeat(70_000)),
      says("[".repeat(60_000)),
      () => {},
    ];
    const good = [
      says('{"move":" UP ","shout":"hé"}'),
      // It answers in full, but does not hang up.
      (response) => response.socket.write(`HTTP/1.1 200 OK\r\nContent-Length: 13\r\n\r\n${up}`),
    ];
    const answers = [...bad, ...good];
    const snake = await startSnake(t, { move: ({ turn }, response) => answers[turn](response) });
    const server = await startScriptedServer(t, snake, { lockstep: true });
    for (const [turn, answer] of answers.entries()) {
      server.sendState(turn + 1, {}, answer === bad.at(-1) ? 9500 : 0);
      const { dir } = await server.waitForTurn(turn + 2);
      assert.equal(dir, turn < bad.length ? "right" : "up", `turn ${turn}`);
    }
    assert.equal(snake.requests("move").at(-1).you.shout, "hé");
    assert.equal(server.turns.length, answers.length);

    await server.bridge.stop("SIGINT");
    const { stdout, stderr } = server.bridge;
    assert.match(stdout, /Moves: 15, of which missed: 13\./);
    assert.match(stderr, /turn 0: \/move: HTTP 500; kept the heading/);
    assert.ok(stderr.trimEnd().split("\n").length < bad.length, stderr);
  });

  test("drops an answer that a newer update has overtaken", async (t) => {
    const waiting = [];
    const snake = await startSnake(t, { move: (_, response) => waiting.push(response) });
    const server = await startScriptedServer(t, snake);
    for (const tick of [1, 2]) {
      server.sendState(tick);
      await snake.waitForRequest(tick, "move");
    }
    waiting[0].end('{"move":"up"}');
    waiting[1].end('{"move":"down"}');
    await server.waitForTurn(3);
    assert.deepEqual(server.turns, [{ dir: "down", tick: 3 }]);
  });

  test("follows a room that moves in the middle of a game", async (t) => {
    const snake = await startSnake(t);
    const server = await startScriptedServer(t, snake);
    server.sendState(1);
    await server.waitForTurn(2);
    server.send({ type: "error", code: "moved", room: "SECOND", message: "" });
    server.close(1000);
    await until("it joins again", () => server.joins[1]);
    const { key } = server.joins[0];
    assert.deepEqual(server.joins, [
      { url: "/ws?room=FIRST", room: "FIRST", name: "Tester", key, bot: true },
      { url: "/ws?room=SECOND", room: "SECOND", name: "Tester", key, bot: true },
    ]);
    server.sendState(50);
    await server.waitForTurn(51);
    server.close(4002);
    assert.match((await server.bridge.ended()).stderr, /the host removed the snake/);
    const hooks = snake.requests().map(({ hook }) => hook);
    assert.deepEqual(hooks, ["start", "move", "end", "start", "move", "end"]);
  });
});
