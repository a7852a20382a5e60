import { until } from "../../tests/support/node/until.js";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const LOOKAHEAD = 4;

const moved = ([x, y], dir, cells) => [x + STEPS[dir][0] * cells, y + STEPS[dir][1] * cells];
const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

const isInside = ([x, y], box) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** Returns the key that takes `own` toward food along a clear path, or nothing to go straight on. */
function chooseKey({ snakes, food, bounds, obstacles = [] }, own) {
  const taken = new Set(snakes.flatMap(({ body }) => body.map(String)));
  for (const { id, body, dir } of snakes) {
    if (id !== own.id) for (const cells of [1, 2]) taken.add(String(moved(body[0], dir, cells)));
  }
  const isFree = (cell) =>
    isInside(cell, bounds) &&
    !taken.has(String(cell)) &&
    !obstacles.some((box) => isInside(cell, box));
  // The page draws the snake ahead of the last update, and a turn lands where it is drawn.
  const head = moved(own.body[0], own.dir, 1);
  const cost = (dir) => {
    let clear = 0;
    while (clear < LOOKAHEAD && isFree(moved(head, dir, clear + 1))) clear++;
    const toFood = Math.min(50, ...food.map((at) => distance(at, moved(head, dir, 1))));
    return (LOOKAHEAD - clear) * 20 + toFood + (dir === own.dir ? 0 : 0.5);
  };
  const directions = Object.keys(STEPS).filter(
    (dir) => distance(moved(head, dir, 1), own.body[0]) > 0,
  );
  const [best] = directions.sort((a, b) => cost(a) - cost(b));
  return best === own.dir ? undefined : KEYS[best];
}

/** Presses the next key for a `player` of the browser tests, and waits until it has had its effect. */
export async function steerOneMove(player) {
  const own = player.snake();
  const state = { ...player.received("welcome").at(-1).rules, ...player.states.at(-1) };
  const key = own ? chooseKey(state, own) : "Enter";
  if (key) await player.page.keyboard.press(key);
  const due = player.states.length + (key ? 2 : 1);
  await until("the next tick comes", () => player.states.length >= due);
}
