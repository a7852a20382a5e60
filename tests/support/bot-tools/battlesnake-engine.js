// What holds for every request of Battlesnake's own engine, going by its rules and its API's models.
import assert from "node:assert/strict";

const RULESETS = ["standard", "royale", "wrapped", "solo"];
const MAPS = ["standard", "royale", "hz_scatter"];

// Examples of what a request holds. Only the names and the type of each value matter.
const POINT = { x: 0, y: 0 };
const SNAKE = {
  id: "",
  name: "",
  health: 0,
  body: [POINT],
  head: POINT,
  length: 0,
  latency: "",
  shout: "",
  squad: "",
  customizations: { color: "", head: "", tail: "" },
};
const SETTINGS = {
  foodSpawnChance: 0,
  minimumFood: 0,
  hazardDamagePerTurn: 0,
  hazardMap: "",
  hazardMapAuthor: "",
  royale: { shrinkEveryNTurns: 0 },
  squad: {
    allowBodyCollisions: true,
    sharedElimination: true,
    sharedHealth: true,
    sharedLength: true,
  },
};
const RULESET = { name: "", version: "", settings: SETTINGS };
const REQUEST = {
  game: { id: "", ruleset: RULESET, map: "", timeout: 0, source: "" },
  turn: 0,
  board: { width: 0, height: 0, food: [POINT], hazards: [POINT], snakes: [SNAKE] },
  you: SNAKE,
};

export const isInside = ({ x, y }, { width, height }) =>
  x >= 0 && y >= 0 && x < width && y < height;
export const keyOf = ({ x, y }) => `${x},${y}`;

function checkShape(value, shape, path) {
  assert.equal(value?.constructor, shape.constructor, path);
  if (shape === 0) assert.ok(Number.isInteger(value) && value >= 0, path);
  if (Array.isArray(shape)) {
    for (const item of value) checkShape(item, shape[0], path);
  } else if (typeof shape === "object") {
    assert.equal(Object.keys(value).length, Object.keys(shape).length, path);
    for (const name of Object.keys(shape)) checkShape(value[name], shape[name], `${path}.${name}`);
  }
}

function stepsBetween(a, b, { game, board }) {
  const along = (gap, size) => (game.ruleset.name === "wrapped" ? Math.min(gap, size - gap) : gap);
  return along(Math.abs(a.x - b.x), board.width) + along(Math.abs(a.y - b.y), board.height);
}

function checkSnake({ body, head, length, health }, request) {
  assert.deepEqual([head, length], [body[0], body.length]);
  assert.ok(length >= 3, "a snake starts with three cells, and never shrinks");
  const steps = body.slice(1).map((cell, index) => stepsBetween(cell, body[index], request));
  assert.match(steps.join(""), /^1*0*$/, "a body has no gap, and only its tail repeats");
  assert.ok(health >= 1 && health <= 100);
  const hasEaten = steps.at(-1) === 0;
  assert.equal(health === 100, hasEaten || request.turn === 0, "only a meal restores health");
}

/** Throws unless the engine could have sent this request to that webhook. */
export function checkRequest(hook, request) {
  checkShape(request, REQUEST, hook);
  const { game, board, you } = request;
  assert.ok(RULESETS.includes(game.ruleset.name) && MAPS.includes(game.map) && game.timeout > 0);
  for (const snake of [you, ...board.snakes]) checkSnake(snake, request);
  const listed = board.snakes.find(({ id }) => id === you.id);
  if (listed || hook !== "end") assert.deepEqual(listed, you);
  assert.equal(new Set(board.snakes.map(({ id }) => id)).size, board.snakes.length);

  const bodies = board.snakes.map(({ body }) => body);
  for (const cell of [...board.food, ...board.hazards, ...you.body, ...bodies.flat()]) {
    assert.ok(isInside(cell, board), `${keyOf(cell)} is off the board`);
  }
  const food = board.food.map(keyOf);
  const taken = [...food, ...bodies.flatMap((body) => [...new Set(body.map(keyOf))])];
  assert.equal(new Set(taken).size, taken.length, "snakes and food do not share a cell");
  assert.ok(!board.hazards.some((cell) => food.includes(keyOf(cell))), "food disarms a hazard");
  if (game.map === "standard") assert.deepEqual(board.hazards, []);
  if (hook !== "end") assert.ok(food.length >= game.ruleset.settings.minimumFood);
}

/** Throws unless the engine could have sent `next` after `previous`. Each has its `hook`. */
export function checkSuccession(previous, next) {
  if (next.hook === "start") {
    assert.ok(!previous || previous.game.id !== next.game.id);
    return assert.equal(next.turn, 0);
  }
  assert.ok(previous && previous.hook !== "end", `/${next.hook} outside a game`);
  const constants = ({ game: { id, ruleset, map }, board: { width, height }, you }) => ({
    game: [id, ruleset, map],
    board: [width, height],
    you: you.id,
  });
  assert.deepEqual(constants(next), constants(previous));
  assert.ok(next.turn >= previous.turn);
}
