import { USUAL_TICK_MS } from "../protocol/modes";
import type { Rules } from "../protocol/types";
import { clamp, distance, lerpPoint, nearestCopy, type Point } from "../state/geometry";

/** This many cells ahead of the player's head are never covered. */
export const SIGHT_CELLS = 5;
/** The screen shows what the head can reach in this time, in each direction. */
const WARNING_MS = 1000;
/** In a game that is faster still, the cells would be too small to see. */
const MAX_WARNING_CELLS = 15;
/** How many cells show on each side of the middle, along the longer side of a usual screen. */
const REACH = 20;
/** At least this many cells show beyond a wall. */
const WALL_MARGIN = 5;
/** At least this many of those are in the clear area, which leaves room for the player's name. */
const CLEAR_MARGIN = 2;
/** How far the camera may be behind its target, in cells. */
const MAX_LAG = 1.5;
/** A target further away than this is a new life, so the camera jumps to it. */
const JUMP_DISTANCE = 6;
const EASE_MS = 110;

/** A rectangle, in cells or in pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The part of the board on screen. */
export interface Viewport extends Box {
  /** Pixels per cell. */
  readonly scale: number;
}

/** The canvas, in pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The part that no panel covers. */
  readonly clear: Box;
}

/** The screen and the board along one axis, in cells. */
interface Axis {
  /** The board's size, which is infinite if it wraps. */
  readonly side: number;
  /** The distances from the middle of the screen to its edge, and to both ends of its clear area. */
  readonly half: number;
  readonly before: number;
  readonly after: number;
}

/** Follows the focus with a short lag, which smooths the jolt of each turn. */
export class Camera {
  private centre: Point | undefined;
  private movedAt = 0;

  viewport(focus: Point, rules: Rules, screen: Screen, now: number): Viewport {
    const scale = scaleFor(rules, screen);
    const [across, down] = axesOf(rules, screen, scale);
    const [x, y] = this.ease([aim(focus[0], across), aim(focus[1], down)], rules, now);
    const centre: Point = [keepInSight(x, focus[0], across), keepInSight(y, focus[1], down)];
    return viewportAround(centre, screen.width, screen.height, scale);
  }

  private ease(target: Point, rules: Rules, now: number): Point {
    const from = nearestCopy(this.centre ?? target, target, rules);
    const gap = distance(from, target);
    const eased = Math.exp(Math.min(0, this.movedAt - now) / EASE_MS);
    const lag = gap > JUMP_DISTANCE ? 0 : clamp(MAX_LAG / gap, 0, eased);
    this.centre = lerpPoint(target, from, lag);
    this.movedAt = now;
    return this.centre;
  }
}

/** Returns what a screen of this many pixels shows around a centre. */
export function viewportAround(
  [x, y]: Point,
  width: number,
  height: number,
  scale: number,
): Viewport {
  const [dx, dy] = [width / scale / 2, height / scale / 2];
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy, scale };
}

/** The cells shrink if the screen's shorter side or its clear area would hold too few of them. */
function scaleFor(rules: Rules, { width, height, clear }: Screen): number {
  const tickMs = rules.lockstep ? USUAL_TICK_MS : rules.tick_ms;
  const warning = Math.min(WARNING_MS / tickMs, MAX_WARNING_CELLS);
  const clearSide = Math.min(clear.right - clear.left, clear.bottom - clear.top);
  const scale = Math.min(
    Math.max(width, height) / (2 * REACH),
    Math.min(width, height) / (2 * (warning + MAX_LAG)),
    clearSide / (2 * SIGHT_CELLS + 1),
  );
  return Math.max(1, scale);
}

function axesOf(rules: Rules, { width, height, clear }: Screen, scale: number): [Axis, Axis] {
  const axis = (side: number, pixels: number, start: number, end: number): Axis => ({
    side: rules.walls === "wrap" ? Infinity : side,
    half: pixels / 2 / scale,
    before: (pixels / 2 - start) / scale,
    after: (end - pixels / 2) / scale,
  });
  return [
    axis(rules.width, width, clear.left, clear.right),
    axis(rules.height, height, clear.top, clear.bottom),
  ];
}

/** Aims at the focus, but stops once a wall has come out from under the panels. */
function aim(focus: number, { side, half, before, after }: Axis): number {
  if (side === Infinity) return focus;
  const first = Math.min(half - WALL_MARGIN, before - CLEAR_MARGIN) - 0.5;
  const last = side - 0.5 - Math.min(half - WALL_MARGIN, after - CLEAR_MARGIN);
  return first > last ? (first + last) / 2 : clamp(focus, first, last);
}

/** Moves the centre just enough that the cells around the focus are in the clear area. */
function keepInSight(centre: number, focus: number, { side, before, after }: Axis): number {
  const firstCell = side === Infinity ? -Infinity : 0;
  const start = Math.max(focus - SIGHT_CELLS, firstCell) - 0.5;
  const end = Math.min(focus + SIGHT_CELLS, side - 1) + 0.5;
  return clamp(centre, end - after, start + before);
}
