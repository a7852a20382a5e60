// A small Battlesnake, which knows only version 1 of the published API.
import assert from "node:assert/strict";
import { startHttpMock } from "../node/mock-servers.js";
import { startBots } from "../node/snake-bots.js";
import { until } from "../node/until.js";
import { checkRequest, checkSuccession, isInside } from "./battlesnake-engine.js";

const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };
const DETAILS = { apiversion: "1", author: "Tester", color: "#26cf04", head: "smile" };

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const stepFrom = ({ x, y }, move) => ({ x: x + STEPS[move][0], y: y + STEPS[move][1] });

/** Heads for food and avoids all that kills, so it dies early if the bridge flips an axis. */
export function chooseMove({ board, you }) {
  const taken = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)];
  const free = (cell) => isInside(cell, board) && taken.every((other) => distance(cell, other) > 0);
  const cost = (move) => {
    const cell = stepFrom(you.head, move);
    if (!free(cell)) return 1e6;
    const trapped = !Object.keys(STEPS).some((next) => free(stepFrom(cell, next)));
    return (trapped ? 1e3 : 0) + Math.min(100, ...board.food.map((food) => distance(cell, food)));
  };
  return Object.keys(STEPS).sort((a, b) => cost(a) - cost(b))[0];
}

const answerMove = (request, response) =>
  response.end(JSON.stringify({ move: chooseMove(request) }));
const answerOk = (_request, response) => response.end("ok");

/**
 * Serves a Battlesnake until the test `t` ends. `start`, `move` and `end` replace the handlers of
 * those webhooks. Once a request has broken the API, `requests` and `waitForRequest` throw.
 */
export async function startSnake(t, { path = "", details = DETAILS, port: wanted, ...hooks } = {}) {
  const handlers = { start: answerOk, move: answerMove, end: answerOk, ...hooks };
  const received = [];
  let violation;

  function handle({ url, method, headers }, response, body) {
    assert.ok(url.startsWith(`${path}/`), url);
    const hook = url.slice(path.length + 1);
    if (hook === "") return response.end(JSON.stringify(details));
    assert.equal(`${method} ${headers["content-type"]}`, "POST application/json");
    const request = JSON.parse(body);
    checkRequest(hook, request);
    checkSuccession(received.at(-1), { hook, ...request });
    received.push({ hook, ...request });
    handlers[hook](request, response);
  }

  const { port, stop } = await startHttpMock(
    t,
    (incoming, response, body) => {
      try {
        handle(incoming, response, body);
      } catch (error) {
        violation ??= error;
        response.destroy();
      }
    },
    { port: wanted },
  );

  /** The requests so far: those of one webhook, or all of them. */
  function requests(hook) {
    if (violation) throw violation;
    return received.filter((request) => !hook || request.hook === hook);
  }
  return {
    url: `http://127.0.0.1:${port}${path}/`,
    stop,
    requests,
    /** Resolves with the `nth` request of a webhook, counting from 1. */
    waitForRequest: (nth, hook) =>
      until(`request ${nth} of /${hook}`, () => requests(hook)[nth - 1]),
  };
}

export const startBridge = (t, snake, url, ...flags) =>
  startBots(t, ["battlesnake", "--snake", snake.url, "--url", url, ...flags]);
