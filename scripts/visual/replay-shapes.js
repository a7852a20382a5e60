import { HEADER } from "../../tests/support/client-web/replays.js";

const MAX_BYTES = 8 * 2 ** 20;

/** Games that differ in what makes a replay slow: many frames, many snakes, long ones, or much food. */
export const SHAPES = {
  "16 snakes, 100 KB": { side: 64, snakes: 16, length: 20, food: 30, bytes: 100_000 },
  "16 snakes, 8 MiB": { side: 64, snakes: 16, length: 40, food: 60 },
  "classic, 8 MiB": { side: 32, snakes: 1, length: 100, food: 1 },
  "400 snakes, 8 MiB": { side: 200, snakes: 400, length: 20, food: 800 },
  "4 snakes of 1,000 cells, 8 MiB": { side: 600, snakes: 4, length: 1000, food: 3000 },
};

/**
 * Returns a replay in which each snake runs round a square of its own, and food comes and goes.
 * Names are not Latin, as such text takes a browser longer to decode.
 */
export function makeReplay({ side, snakes, length, food, bytes = MAX_BYTES }) {
  const columns = Math.ceil(Math.sqrt(snakes));
  const plot = Math.floor(side / columns);
  const lap = [..."rdlu"].flatMap((step) => Array(plot - 2).fill(step));
  const board = { x: 0, y: 0, width: side, height: side };
  const foodAt = (index) => {
    const cell = (index * 7919) % side ** 2;
    return [cell % side, Math.floor(cell / side)];
  };
  const ids = Array.from({ length: snakes }, (_, index) => index + 1);
  const path = [..."drul"]
    .map((step) => step.repeat(plot - 2))
    .join("")
    .slice(0, length - 1);
  const whole = {
    whole: true,
    bounds: board,
    view: board,
    snakes: ids.map((id) => {
      const head = [((id - 1) % columns) * plot, Math.floor((id - 1) / columns) * plot];
      return { id, name: `蛇 ${id}`, head, path, dir: "up", length };
    }),
    food: Array.from({ length: food }, (_, index) => foodAt(index)),
  };

  const solo = snakes === 1;
  const rules = { ...HEADER.rules, mode: solo ? "classic" : "royale", width: side, height: side };
  const lines = [JSON.stringify({ ...HEADER, rules, round: solo ? undefined : 1 })];
  for (let tick = 0, size = 0; size < bytes; tick++) {
    const meal =
      tick % 8 ? {} : { food: [foodAt(food + tick / 8 - 1)], eaten: [foodAt(tick / 8 - 1)] };
    const changes = tick
      ? { moves: ids.map((id) => [id, lap[(tick - 1) % lap.length]]), ...meal }
      : whole;
    lines.push(JSON.stringify({ type: "delta", tick, ack: 0, ...changes }));
    size += lines.at(-1).length + 1;
  }
  return `${lines.join("\n")}\n${JSON.stringify({ type: "end", outcome: "draw" })}\n`;
}
