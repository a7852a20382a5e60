import { DIRECTION_OFFSETS } from "../../../client-web/src/protocol/directions";

const modulo = (value, side) => ((value % side) + side) % side;

/** Returns the cell that a point of a scene lies on. */
export function cellOf([x, y], { width, height }) {
  return [modulo(Math.round(x), width), modulo(Math.round(y), height)];
}

/** Returns where the server turned a snake within one tick, judging by its body alone. */
export function cornersBetween(before, after, rules) {
  const steps = after.body.findIndex((cell) => `${cell}` === `${before.body[0]}`);
  const corners = [];
  let heading = before.dir;
  for (let i = steps; i > 0; i--) {
    const [x, y] = after.body[i];
    const leads = ([, [dx, dy]]) => `${cellOf([x + dx, y + dy], rules)}` === `${after.body[i - 1]}`;
    const [dir] = Object.entries(DIRECTION_OFFSETS).find(leads);
    if (dir !== heading) corners.push({ dir, cell: [x, y] });
    heading = dir;
  }
  return corners;
}

/** Compares the cell on which each key was pressed with the cell on which the server turned. */
export class TurnScorer {
  /** It holds `{ landed, boosting }` for each key press, unless the snake died before turning. */
  turns = [];
  #pending = [];
  #snake;

  constructor({ id, rules }) {
    this.id = id;
    this.rules = rules;
  }

  onKeyPress(dir, drawn) {
    this.#pending.push({ dir, cell: cellOf(drawn.path[0], this.rules), boosting: drawn.boosting });
  }

  onState(state) {
    const before = this.#snake;
    this.#snake = state.snakes.find(({ id }) => id === this.id);
    if (!this.#snake) this.#pending = [];
    if (!this.#snake || !before) return;
    for (const corner of cornersBetween(before, this.#snake, this.rules)) {
      // Keys before the one that made this corner were lost, which counts against them.
      for (let key = this.#pending.shift(); key; key = this.#pending.shift()) {
        const taken = key.dir === corner.dir;
        const landed = taken && `${key.cell}` === `${corner.cell}`;
        this.turns.push({ landed, boosting: key.boosting });
        if (taken) break;
      }
    }
  }
}

export const shareLanded = (turns) => turns.filter((it) => it.landed).length / turns.length;
