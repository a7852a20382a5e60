import type { Cell, Direction, Rules, Snake } from "../protocol/types";
import {
  distance,
  lerp,
  lerpPoint,
  nearestCongruent,
  nearestCopy,
  type Point,
} from "../state/geometry";
import type { Pose } from "../state/scene";

export const MAX_STEPS_PER_TICK = 2;

export const HEADINGS: Record<Direction, number> = {
  right: 0,
  down: Math.PI / 2,
  left: Math.PI,
  up: -Math.PI / 2,
};

/** Returns a snake's pose at a `fraction` of a tick. Both of its ends slide along its cells. */
export function interpolatePose(before: Snake, after: Snake, fraction: number, rules: Rules): Pose {
  const steps = stepsTaken(before, after, rules);
  if (steps === undefined) return interpolatePose(after, after, 1, rules);

  const trail = unwrap(after.body.slice(0, steps).concat(before.body), rules);
  const head = steps * (1 - fraction);
  const tail = lerp(trail.length, Math.min(after.body.length, trail.length), fraction) - 1;
  const from = HEADINGS[before.dir];
  const to = nearestCongruent(HEADINGS[after.dir], from, 2 * Math.PI);
  return {
    path: [
      pointAlong(trail, head),
      ...trail.slice(Math.floor(head) + 1, Math.ceil(tail)),
      pointAlong(trail, tail),
    ],
    heading: lerp(from, to, Math.min(1, 2 * fraction)),
  };
}

/** Returns how many cells the head moved, or `undefined` if `after` does not continue `before`. */
export function stepsTaken(before: Snake, after: Snake, rules: Rules): number | undefined {
  const oldHead = before.body[0];
  for (let index = 0; index < MAX_STEPS_PER_TICK; index++) {
    const cell = after.body[index];
    if (!oldHead || !cell) break;
    const gap = distance(nearestCopy(cell, oldHead, rules), oldHead);
    if (gap === 0 && index === 0) return 0;
    if (gap === 1) return index + 1;
  }
  return undefined;
}

/** Returns the cells as one unbroken line, which may run past a wrapping edge. */
function unwrap(cells: readonly Cell[], rules: Rules): readonly Point[] {
  if (rules.walls !== "wrap") return cells;
  let previous: Point | undefined;
  return cells.map((cell) => {
    previous = nearestCopy(cell, previous ?? cell, rules);
    return previous;
  });
}

/** `index` may lie between two of the trail's points. */
function pointAlong(trail: readonly Point[], index: number): Point {
  const from = trail[Math.floor(index)];
  if (!from) throw new RangeError(`A trail of ${trail.length} cells has no index ${index}`);
  return lerpPoint(from, trail[Math.ceil(index)] ?? from, index % 1);
}
