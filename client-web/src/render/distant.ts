import type { Scene, SceneSnake } from "../state/scene";
import { fillCircle } from "./canvas";
import { foodColour } from "./food";
import { drawPickup } from "./powers";
import { colourOf } from "./skins";
import type { VisibleCopies } from "./wrapping";

/** With fewer pixels to a cell, the grid, eyes and patterns are too small to see. */
export const MIN_DETAILED_SCALE = 4;

/** Draws food as specks and snakes as lines, for a view of a huge board. `pixel` is in cells. */
export function drawFromAfar(
  ctx: CanvasRenderingContext2D,
  { food, snakes }: Scene,
  copies: VisibleCopies,
  pixel: number,
): void {
  for (const { at, power, visibility } of food) {
    const side = 0.55 * visibility;
    ctx.fillStyle = foodColour(at);
    for (const offset of copies.ofPoint(at, 1)) {
      const x = at[0] + offset[0];
      const y = at[1] + offset[1];
      if (power) drawPickup(ctx, power, [x, y]);
      else ctx.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }
  const width = Math.max(0.7, pixel);
  for (const snake of snakes) {
    ctx.globalAlpha = snake.visibility;
    copies.draw(ctx, snake.path, 2 * width, () => drawLine(ctx, snake, width));
  }
  ctx.globalAlpha = 1;
}

function drawLine(ctx: CanvasRenderingContext2D, snake: SceneSnake, width: number): void {
  const { path, own } = snake;
  const colour = colourOf(snake);
  ctx.beginPath();
  path.forEach((point, index) => {
    const ahead = index > 0 ? path[index - 1] : undefined;
    const behind = path.at(index + 1);
    const isOnStraight = (axis: 0 | 1) =>
      ahead?.[axis] === point[axis] && behind?.[axis] === point[axis];
    if (!isOnStraight(0) && !isOnStraight(1)) ctx.lineTo(point[0], point[1]);
  });
  if (own) {
    ctx.lineWidth = 2 * width;
    ctx.strokeStyle = "#fff";
    ctx.stroke();
  }
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke();
  fillCircle(ctx, path[0][0], path[0][1], Math.max(1, width), colour);
}
