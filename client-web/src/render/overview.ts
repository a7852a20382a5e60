import type { Rect } from "../protocol/types";
import { lerpPoint, type Point } from "../state/geometry";
import { type Screen, type Viewport, viewportAround } from "./camera";

/** How many cells show beyond each wall. They leave room for a name above a head there. */
const WALL_MARGIN = 2;
/** The view is never narrower than this many cells. */
const MIN_SIDE = 20;
/** In pixels per cell. It matters only if the panels leave no room at all. */
const MIN_SCALE = 0.01;
const EASE_MS = 250;

/** A view of all of the board that is in play. It zooms in smoothly as the walls close. */
export class Overview {
  private shown: { centre: Point; sides: Point; at: number } | undefined;

  viewport(bounds: Rect, { width, height, clear }: Screen, now: number): Viewport {
    let centre: Point = [bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2];
    let sides: Point = [padded(bounds.width), padded(bounds.height)];
    if (this.shown) {
      const lag = Math.exp((this.shown.at - now) / EASE_MS);
      centre = lerpPoint(centre, this.shown.centre, lag);
      sides = lerpPoint(sides, this.shown.sides, lag);
    }
    this.shown = { centre, sides, at: now };
    const fit = Math.min(
      (clear.right - clear.left) / sides[0],
      (clear.bottom - clear.top) / sides[1],
    );
    const scale = Math.max(MIN_SCALE, fit);
    const x = centre[0] + (width - clear.left - clear.right) / 2 / scale;
    const y = centre[1] + (height - clear.top - clear.bottom) / 2 / scale;
    return viewportAround([x, y], width, height, scale);
  }
}

function padded(side: number): number {
  return Math.max(MIN_SIDE, side + 2 * WALL_MARGIN);
}
