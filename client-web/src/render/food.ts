import type { Point } from "../state/geometry";
import type { SceneFood } from "../state/scene";
import { fillCircle } from "./canvas";
import { PALETTE } from "./palette";
import { drawPickup } from "./powers";
import type { VisibleCopies } from "./wrapping";

/** The distance from the middle of a piece to the edge of its glow, in cells. */
const GLOW_RADIUS = 0.8;

export function foodColour(at: Point): string {
  return PALETTE.food[(at[0] + 2 * at[1]) % PALETTE.food.length] ?? PALETTE.food[0];
}

/** Draws food from one sprite for each colour, made at the screen's scale so that it is sharp. */
export class FoodSprites {
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private pixelsPerCell = 1;

  setScale(pixelsPerCell: number): void {
    if (pixelsPerCell !== this.pixelsPerCell) this.sprites.clear();
    this.pixelsPerCell = pixelsPerCell;
  }

  /** Each piece pulses with a phase of its own. Without a `time`, it does not pulse. */
  draw(
    ctx: CanvasRenderingContext2D,
    food: readonly SceneFood[],
    copies: VisibleCopies,
    time: number | undefined,
  ): void {
    for (const { at, power, visibility } of food) {
      const pulse = time === undefined ? 0 : Math.sin(time / 320 + at[0] * 1.7 + at[1] * 2.9);
      const radius = GLOW_RADIUS * visibility * (1 + 0.12 * pulse);
      for (const offset of copies.ofPoint(at, GLOW_RADIUS)) {
        const x = at[0] + offset[0];
        const y = at[1] + offset[1];
        if (power) drawPickup(ctx, power, [x, y]);
        else ctx.drawImage(this.spriteAt(at), x - radius, y - radius, 2 * radius, 2 * radius);
      }
    }
  }

  private spriteAt(at: Point): HTMLCanvasElement {
    const colour = foodColour(at);
    const kept = this.sprites.get(colour);
    if (kept) return kept;
    const sprite = createSprite(colour, this.pixelsPerCell);
    this.sprites.set(colour, sprite);
    return sprite;
  }
}

function createSprite(colour: string, pixelsPerCell: number): HTMLCanvasElement {
  const sprite = document.createElement("canvas");
  const half = Math.ceil(1.25 * GLOW_RADIUS * pixelsPerCell);
  sprite.width = sprite.height = 2 * half;
  const ctx = sprite.getContext("2d");
  if (!ctx) return sprite;
  ctx.setTransform(half / GLOW_RADIUS, 0, 0, half / GLOW_RADIUS, half, half);
  const glow = ctx.createRadialGradient(0, 0, 0, 0, 0, GLOW_RADIUS);
  glow.addColorStop(0.2, `${colour}66`);
  glow.addColorStop(0.55, `${colour}1c`);
  glow.addColorStop(1, `${colour}00`);
  ctx.fillStyle = glow;
  ctx.fillRect(-GLOW_RADIUS, -GLOW_RADIUS, 2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
  fillCircle(ctx, 0, 0, 0.24, colour);
  fillCircle(ctx, -0.06, -0.07, 0.08, "#ffffffc0");
  return sprite;
}
