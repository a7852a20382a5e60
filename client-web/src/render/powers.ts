import type { Power } from "../protocol/types";
import type { Point } from "../state/geometry";
import { strokePath } from "./canvas";
import { PALETTE } from "./palette";

/** Each shape is an SVG path of strokes, in a square from -10 to 10. */
export const POWER_ICONS: Record<Power, { readonly colour: string; readonly shape: string }> = {
  feast: {
    colour: "#ffd166",
    shape: "M0-8 2.2-2.8 7.8-2.4 3.5 1.3 4.8 6.8 0 3.9-4.8 6.8-3.5 1.3-7.8-2.4-2.2-2.8Z",
  },
  dash: { colour: "#7fe3ff", shape: "M-6-6 0 0-6 6M1-6 7 0 1 6" },
  magnet: { colour: "#ff8fc2", shape: "M-5-6V1A5 5 0 0 0 5 1V-6M-7-6h4M3-6h4" },
  scissors: {
    colour: "#a8f552",
    shape: "M-4.5-7.5 3 3M4.5-7.5-3 3M-2 5a2.2 2.2 0 1 0 0 .01M6.4 5a2.2 2.2 0 1 0 0 .01",
  },
};

const PICKUP_RADIUS = 0.72;
const BADGE_RADIUS = 0.45;

export function drawPickup(ctx: CanvasRenderingContext2D, power: Power, at: Point): void {
  drawIcon(ctx, power, at, PICKUP_RADIUS);
}

/** Shows the powers that a snake has beside its head, so that its rivals are warned. */
export function drawBadges(
  ctx: CanvasRenderingContext2D,
  powers: readonly Power[],
  [x, y]: Point,
): void {
  for (const [index, power] of powers.entries()) {
    drawIcon(ctx, power, [x + 0.9 + index, y + 0.9], BADGE_RADIUS);
  }
}

function drawIcon(ctx: CanvasRenderingContext2D, power: Power, [x, y]: Point, radius: number) {
  const { colour, shape } = POWER_ICONS[power];
  const disc = new Path2D();
  disc.arc(0, 0, 12, 0, 2 * Math.PI);
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(radius / 12, radius / 12);
  ctx.fillStyle = PALETTE.outline;
  ctx.fill(disc);
  strokePath(ctx, disc, 1.2, colour);
  strokePath(ctx, new Path2D(shape), 2.2, colour);
  ctx.restore();
}
