// In every kind of room, each request is one that Battlesnake's engine could send. The test's snake
// checks that as the requests come. These tests add that it dies of no wall that it was not shown.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  chooseMove,
  startBridge,
  startSnake,
  stepFrom,
} from "../../support/bot-tools/battlesnake.js";
import { isInside, keyOf } from "../../support/bot-tools/battlesnake-engine.js";
import { createRoom } from "../../support/node/api.js";
import { startServer } from "../../support/node/server.js";

const hasHazards = ({ board }) => board.hazards.length > 0;
const isCrowded = ({ board }) => board.snakes.length > 2;
const hasFeasted = ({ board }) =>
  board.snakes.some(({ body }) => keyOf(body.at(-1)) === keyOf(body.at(-3)));
const crossesEdge = ({ board }) =>
  board.snakes.some(({ body: [a, b] }) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 1);
const hasNeck = ({ you }) => keyOf(you.body[0]) !== keyOf(you.body[1]);

/** Each row has the settings, the ruleset's name, and what some request must show. */
const ROOMS = [
  [{ mode: "royale", bots: 4, round_ticks: 40 }, "standard", isCrowded],
  [{ mode: "royale", bots: 2, width: 13, height: 13 }, "royale", hasHazards],
  [{ mode: "royale", bots: 4, round_ticks: 60, teams: 2, walls: "wrap" }, "wrapped", crossesEdge],
  [{ mode: "party", bots: 4 }, "royale", hasHazards],
  [{ mode: "arena", bots: 5, powerups: true, map: "pillars" }, "standard", hasFeasted],
  [{ mode: "arena", bots: 5, teams: 2, walls: "block" }, "standard", isCrowded],
  [{ mode: "classic", map: "ring" }, "solo", hasHazards],
  [{ mode: "relaxed" }, "solo", hasNeck],
];
const MIN_MOVES = 100;

function checkWallDeaths(requests, output) {
  const causes = [...output.matchAll(/^Died \((\w+)\)/gm)].map(([, cause]) => cause);
  const lastMoves = requests.filter(({ hook }, index) => {
    const { hook: nextHook, board, you } = requests[index + 1] ?? {};
    return hook === "move" && nextHook === "end" && board.snakes.every(({ id }) => id !== you.id);
  });
  // The bridge may have been stopped between the news of a death and the update that shows it.
  assert.ok([0, 1].includes(causes.length - lastMoves.length));
  for (const request of lastMoves.filter((_, index) => causes[index] === "wall")) {
    const { board, you } = request;
    const cell = stepFrom(you.head, chooseMove(request));
    const shown = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)].map(keyOf);
    assert.ok(!isInside(cell, board) || shown.includes(keyOf(cell)), JSON.stringify(request));
  }
}

describe("the engine could send every request", { concurrency: 2 }, () => {
  for (const [settings, ruleset, shows] of ROOMS) {
    test(JSON.stringify(settings), async (t) => {
      const server = await startServer(t, { "allow-lockstep": true });
      const snake = await startSnake(t);
      const board = { width: 17, height: 15, lockstep: true, seed: 1 };
      const { code } = await createRoom(server, { ...board, ...settings });
      const bridge = startBridge(t, snake, server.url, "--room", code);
      await bridge.until(`has shown ${shows.name}`, () => {
        const moves = snake.requests("move");
        return moves.length >= MIN_MOVES && moves.some(shows);
      });
      assert.equal(await bridge.stop("SIGINT"), 0, bridge.stderr);
      assert.equal(snake.requests("start")[0].game.ruleset.name, ruleset);
      checkWallDeaths(snake.requests(), bridge.stdout);
    });
  }
});
