import type { Rect } from "../protocol/types";
import type { Scene } from "../state/scene";
import type { Viewport } from "./camera";
import { strokePath } from "./canvas";
import { MIN_DETAILED_SCALE } from "./distant";
import { drawObstacles } from "./obstacles";
import { PALETTE } from "./palette";

const WALL_WIDTH = 0.2;
const GLOW_LAYERS = 8;
/** In cells. */
const STRIPE_GAPS = { near: 2, distant: 16 };

/** Draws the whole background: the grid, and the walls or the seams where the board wraps. */
export function drawFloor(ctx: CanvasRenderingContext2D, scene: Scene, viewport: Viewport): void {
  const { rules, bounds, nextBounds } = scene;
  const { left, top, right, bottom } = viewport;
  ctx.fillStyle = PALETTE.floor;
  ctx.fillRect(left, top, right - left, bottom - top);
  if (viewport.scale >= MIN_DETAILED_SCALE) drawGrid(ctx, viewport, 1, 1, 0.04, PALETTE.grid);
  drawObstacles(ctx, scene, viewport);

  if (rules.walls === "wrap") {
    drawGrid(ctx, viewport, rules.width, rules.height, 0.08, PALETTE.seam);
    return;
  }
  if (nextBounds) drawClosingArea(ctx, bounds, nextBounds);
  const wall = outline(bounds, WALL_WIDTH / 2);
  const outside = new Path2D(wall);
  outside.rect(left, top, right - left, bottom - top);
  ctx.fillStyle = PALETTE.outside;
  ctx.fill(outside, "evenodd");
  const deadly = rules.walls === "solid";
  if (deadly && !containsViewport(bounds, viewport)) drawHazard(ctx, outside, viewport);
  drawWall(ctx, wall, deadly ? PALETTE.deadlyWall : PALETTE.safeWall);
}

/** A view of all of a wrapping board would show each snake twice, so the copies around it fade. */
export function fadeCopies(
  ctx: CanvasRenderingContext2D,
  { bounds }: Scene,
  viewport: Viewport,
): void {
  const { left, top, right, bottom } = viewport;
  const around = outline(bounds, 0);
  around.rect(left, top, right - left, bottom - top);
  ctx.fillStyle = `${PALETTE.outside}e0`;
  ctx.fill(around, "evenodd");
  strokePath(ctx, outline(bounds, 0), WALL_WIDTH / 2, PALETTE.seam);
}

function containsViewport({ x, y, width, height }: Rect, viewport: Viewport): boolean {
  const [right, bottom] = [x + width - 1, y + height - 1];
  return (
    viewport.left > x && viewport.top > y && viewport.right < right && viewport.bottom < bottom
  );
}

/** The stripes show that a wall kills, also to those who cannot see that it is red. */
function drawHazard(
  ctx: CanvasRenderingContext2D,
  outside: Path2D,
  { left, top, right, bottom, scale }: Viewport,
): void {
  const gap = scale < MIN_DETAILED_SCALE ? STRIPE_GAPS.distant : STRIPE_GAPS.near;
  const stripes = new Path2D();
  const first = Math.floor((left + top) / gap) * gap;
  for (let sum = first; sum < right + bottom + gap; sum += gap) {
    stripes.moveTo(sum - top + gap, top - gap);
    stripes.lineTo(sum - bottom - gap, bottom + gap);
  }
  ctx.save();
  ctx.clip(outside, "evenodd");
  strokePath(ctx, stripes, gap / 3, PALETTE.hazard);
  ctx.restore();
}

/** Shades the area that the walls are about to close over. */
function drawClosingArea(ctx: CanvasRenderingContext2D, bounds: Rect, nextBounds: Rect): void {
  const nextWall = outline(nextBounds, 0);
  const closingArea = outline(bounds, 0);
  closingArea.addPath(nextWall);
  ctx.fillStyle = PALETTE.closingArea;
  ctx.fill(closingArea, "evenodd");
  ctx.setLineDash([0.5, 0.5]);
  strokePath(ctx, nextWall, WALL_WIDTH / 2, PALETTE.deadlyWall);
  ctx.setLineDash([]);
}

function drawWall(ctx: CanvasRenderingContext2D, wall: Path2D, colour: string): void {
  ctx.globalAlpha = 0.03;
  for (let layer = 1; layer <= GLOW_LAYERS; layer++) {
    strokePath(ctx, wall, WALL_WIDTH * (1 + layer), colour);
  }
  ctx.globalAlpha = 1;
  strokePath(ctx, wall, WALL_WIDTH, colour);
}

/** Each line is a rectangle, because a browser paints those much faster than one path of them all. */
function drawGrid(
  ctx: CanvasRenderingContext2D,
  { left, top, right, bottom }: Viewport,
  across: number,
  down: number,
  line: number,
  colour: string,
): void {
  ctx.fillStyle = colour;
  for (let x = Math.floor(left / across) * across - 0.5; x < right; x += across) {
    ctx.fillRect(x - line / 2, top, line, bottom - top);
  }
  for (let y = Math.floor(top / down) * down - 0.5; y < bottom; y += down) {
    ctx.fillRect(left, y - line / 2, right - left, line);
  }
}

function outline({ x, y, width, height }: Rect, margin: number): Path2D {
  const line = new Path2D();
  line.rect(x - 0.5 - margin, y - 0.5 - margin, width + 2 * margin, height + 2 * margin);
  return line;
}
