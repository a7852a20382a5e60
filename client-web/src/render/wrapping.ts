import type { Rules } from "../protocol/types";
import type { Point } from "../state/geometry";
import type { Box } from "./camera";

const NOWHERE: readonly Point[] = [];
const IN_PLACE: readonly Point[] = [[0, 0]];

/** Returns each offset at which `box` is on screen. Only a wrapping board can have several. */
export function visibleOffsets(box: Box, screen: Box, rules: Rules): readonly Point[] {
  // The offsets at which the box touches the screen lie between these.
  const left = screen.left - box.right;
  const right = screen.right - box.left;
  const top = screen.top - box.bottom;
  const bottom = screen.bottom - box.top;
  if (rules.walls !== "wrap") {
    return left <= 0 && right >= 0 && top <= 0 && bottom >= 0 ? IN_PLACE : NOWHERE;
  }
  const { width, height } = rules;
  const offsets: Point[] = [];
  for (let x = Math.ceil(left / width) * width; x <= right; x += width) {
    for (let y = Math.ceil(top / height) * height; y <= bottom; y += height) offsets.push([x, y]);
  }
  return offsets;
}

/** Returns the box that holds `points` with `margin` to spare. */
export function boxAround(points: readonly Point[], margin: number): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Says where things are on screen in one frame. Most share their offsets, so those are kept. */
export class VisibleCopies {
  private readonly singles = new Map<number, readonly Point[]>();

  constructor(
    private readonly screen: Box,
    private readonly rules: Rules,
  ) {}

  ofPoint(point: Point, margin: number): readonly Point[] {
    const x = point[0];
    const y = point[1];
    return this.ofBox({ left: x - margin, top: y - margin, right: x + margin, bottom: y + margin });
  }

  ofBox(box: Box): readonly Point[] {
    const screen = this.screen;
    const rules = this.rules;
    if (rules.walls !== "wrap") return visibleOffsets(box, screen, rules);
    const column = Math.ceil((screen.left - box.right) / rules.width);
    const row = Math.ceil((screen.top - box.bottom) / rules.height);
    const isSingle =
      column === Math.floor((screen.right - box.left) / rules.width) &&
      row === Math.floor((screen.bottom - box.top) / rules.height);
    if (!isSingle) return visibleOffsets(box, screen, rules);
    // The screen spans far fewer than 4,096 rows of copies, so each copy has a key of its own.
    const key = column * 4096 + row;
    const kept = this.singles.get(key);
    if (kept) return kept;
    const offsets = visibleOffsets(box, screen, rules);
    this.singles.set(key, offsets);
    return offsets;
  }

  /** Calls `draw` for each visible copy of `points`, with the canvas moved to that copy. */
  draw(
    ctx: CanvasRenderingContext2D,
    points: readonly Point[],
    margin: number,
    draw: () => void,
  ): void {
    for (const offset of this.ofBox(boxAround(points, margin))) {
      const x = offset[0];
      const y = offset[1];
      if (x || y) ctx.translate(x, y);
      draw();
      if (x || y) ctx.translate(-x, -y);
    }
  }
}
