import type { Rect, Rules } from "../protocol/types";

/** A position measured in cells. Whole numbers are the centres of cells. */
export type Point = readonly [x: number, y: number];

/** Interpolates linearly: a `fraction` of 0 gives `from`, and 1 gives `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function lerpPoint(from: Point, to: Point, fraction: number): Point {
  return [lerp(from[0], to[0], fraction), lerp(from[1], to[1], fraction)];
}

export function distance(from: Point, to: Point): number {
  // Math.hypot is many times slower.
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function contains(rect: Rect, [x, y]: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Returns the value closest to `anchor` that equals `value` modulo `period`. */
export function nearestCongruent(value: number, anchor: number, period: number): number {
  return value + period * Math.round((anchor - value) / period);
}

/** A wrapping board is drawn as endless copies. This returns the copy of `point` nearest `anchor`. */
export function nearestCopy(point: Point, anchor: Point, rules: Rules): Point {
  if (rules.walls !== "wrap") return point;
  const isNear =
    2 * Math.abs(anchor[0] - point[0]) < rules.width &&
    2 * Math.abs(anchor[1] - point[1]) < rules.height;
  if (isNear) return point;
  return [
    nearestCongruent(point[0], anchor[0], rules.width),
    nearestCongruent(point[1], anchor[1], rules.height),
  ];
}
