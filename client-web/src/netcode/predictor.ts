/** The server's rules for moving one snake. They do not cover growth, rivals or death. */

import { DIRECTION_OFFSETS } from "../protocol/directions";
import type { Cell, Direction, Pickup, Rect, Rules, Snake } from "../protocol/types";
import { contains } from "../state/geometry";

export const MAX_QUEUED_TURNS = 3;
/** Boost costs one length for this many second steps. */
const BOOST_STEPS_PER_CELL = 3;
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;

/** One step of one tick. Only a boosting snake takes a second step. */
export interface Stamp {
  readonly tick: number;
  readonly step: 1 | 2;
}

export interface StampedTurn extends Stamp {
  readonly dir: Direction;
}

/** A snake at the end of a tick. */
export interface Prediction {
  readonly tick: number;
  readonly snake: Snake;
  readonly fuel: number;
  /** The last tick of the snake's dash, if it has had one. */
  readonly dashUntil?: number;
  /** The turns that are still queued, oldest first. */
  readonly turns: readonly StampedTurn[];
  /** The cells that the head entered in this tick, in order. */
  readonly entered: readonly Cell[];
}

/** What a prediction takes as given. */
export interface PredictionContext {
  readonly rules: Rules;
  readonly bounds: Rect;
  readonly obstacles?: readonly Rect[] | undefined;
  /** A dash starts by itself, so it must be predicted from the pickup on. */
  readonly pickups?: readonly Pickup[] | undefined;
  /** The tick in which a still snake starts to move, if that is known. */
  readonly startTick: number | undefined;
  boostHeld(tick: number): boolean;
}

export function predict(from: Prediction, tick: number, context: PredictionContext): Prediction {
  let prediction = from;
  while (prediction.tick < tick) prediction = advanceTick(prediction, context);
  return prediction;
}

/** Whether the server would queue a turn that arrived just after the predicted tick. */
export function acceptsTurn({ snake, turns }: Prediction, dir: Direction, rules: Rules): boolean {
  const heading = turns.at(-1)?.dir ?? snake.dir;
  if (turns.length >= MAX_QUEUED_TURNS || dir === heading) return false;
  if (turns.length === 0) return !pointsAtNeck(snake, dir, rules);
  return dir !== OPPOSITE[heading] || snake.body.length === 1;
}

function advanceTick(from: Prediction, context: PredictionContext): Prediction {
  const tick = from.tick + 1;
  const starts = from.snake.still && tick >= (context.startTick ?? Number.POSITIVE_INFINITY);
  const snake = starts ? { ...from.snake, still: false } : from.snake;
  const first = takeStep({ ...from, tick, snake, entered: [] }, 1, context);
  const isDashing = ({ dashUntil = 0 }: Prediction) => tick <= dashUntil;
  if (!isDashing(from) && (from.fuel <= 0 || !context.boostHeld(tick))) return first;
  const second = takeStep(first, 2, context);
  const moved = second.entered.length > first.entered.length;
  return moved && !isDashing(second) ? spendFuel(second) : second;
}

function takeStep(from: Prediction, step: Stamp["step"], context: PredictionContext): Prediction {
  const { rules, bounds } = context;
  const { tick, snake } = from;
  const [turn, ...later] = from.turns;
  const due = turn && (turn.tick < tick || (turn.tick === tick && turn.step <= step));
  const turns = due ? later : from.turns;
  if (snake.still) return { ...from, turns };

  const dir = due && !pointsAtNeck(snake, turn.dir, rules) ? turn.dir : snake.dir;
  const head = cellAhead(snake, dir, rules);
  // A solid wall only stops the snake here, because the server alone decides whether it dies.
  const blocked =
    !contains(bounds, head) || context.obstacles?.some((rect) => contains(rect, head));
  if (blocked) return { ...from, turns, snake: { ...snake, dir } };
  const body = [head, ...snake.body].slice(0, snake.length);
  const moved = {
    ...from,
    turns,
    snake: { ...snake, dir, body },
    entered: [...from.entered, head],
  };
  const dash = context.pickups?.find(
    ({ kind, at }) => kind === "dash" && at[0] === head[0] && at[1] === head[1],
  );
  return dash ? { ...moved, dashUntil: tick + dash.ticks - 1 } : moved;
}

function spendFuel(from: Prediction): Prediction {
  const fuel = from.fuel - 1;
  if (fuel % BOOST_STEPS_PER_CELL !== 0) return { ...from, fuel };
  const length = from.snake.length - 1;
  return {
    ...from,
    fuel,
    snake: { ...from.snake, length, body: from.snake.body.slice(0, length) },
  };
}

function pointsAtNeck(snake: Snake, dir: Direction, rules: Rules): boolean {
  const [x, y] = cellAhead(snake, dir, rules);
  return snake.body[1]?.[0] === x && snake.body[1][1] === y;
}

export function cellAhead({ body: [head] }: Snake, dir: Direction, rules: Rules): Cell {
  if (!head) throw new RangeError("A snake has at least one cell");
  const [dx, dy] = DIRECTION_OFFSETS[dir];
  const [x, y] = [head[0] + dx, head[1] + dy];
  const { width, height, walls } = rules;
  return walls === "wrap" ? [(x + width) % width, (y + height) % height] : [x, y];
}
