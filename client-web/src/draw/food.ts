import type { Point } from "../world/geometry";
import type { SceneFood } from "../world/scene";
import { PALETTE } from "./palette";
import { disc, type Pen } from "./pen";

const GLOW_PIXELS = 64;
const glows = new Map<string, HTMLCanvasElement>();

export function foodColour([x, y]: Point): string {
  return PALETTE.food[(x + 2 * y) % PALETTE.food.length] ?? PALETTE.food[0];
}

/** Each piece breathes in its own time, or rests if there is no `time`. */
export function drawFood(pen: Pen, { at, presence }: SceneFood, time: number | undefined): void {
  const [x, y] = at;
  const colour = foodColour(at);
  const breath = time === undefined ? 0 : Math.sin(time / 320 + x * 1.7 + y * 2.9);
  const size = Math.max(0, presence) * (1 + 0.12 * breath);
  pen.drawImage(glowOf(colour), x - 0.8 * size, y - 0.8 * size, 1.6 * size, 1.6 * size);
  disc(pen, x, y, 0.23 * size, colour);
  disc(pen, x - 0.06 * size, y - 0.07 * size, 0.08 * size, "#ffffffc0");
}

function glowOf(colour: string): HTMLCanvasElement {
  const known = glows.get(colour);
  if (known) return known;
  const glow = document.createElement("canvas");
  glow.width = glow.height = GLOW_PIXELS;
  const pen = glow.getContext("2d");
  if (pen) {
    const middle = GLOW_PIXELS / 2;
    const light = pen.createRadialGradient(middle, middle, 0, middle, middle, middle);
    light.addColorStop(0.2, `${colour}66`);
    light.addColorStop(0.55, `${colour}1c`);
    light.addColorStop(1, `${colour}00`);
    pen.fillStyle = light;
    pen.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
  }
  glows.set(colour, glow);
  return glow;
}
