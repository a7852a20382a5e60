import type { SceneFood } from "../world/scene";
import { PALETTE } from "./palette";
import { disc, type Pen } from "./pen";

export function drawFood(pen: Pen, { at: [x, y], presence }: SceneFood): void {
  const colour = PALETTE.food[(x + 2 * y) % PALETTE.food.length] ?? PALETTE.food[0];
  pen.globalAlpha = 0.08;
  disc(pen, x, y, 0.5 * presence, colour);
  disc(pen, x, y, 0.36 * presence, colour);
  pen.globalAlpha = 1;
  disc(pen, x, y, 0.23 * presence, colour);
}
