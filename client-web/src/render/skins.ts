import type { Skin, Team } from "../protocol/types";
import type { Path } from "../state/scene";
import { bands, chevrons, diamonds, plain, spots, stripe } from "./patterns";
import { drawSnakeBody, type SnakeStyle } from "./snake-body";
import { drawHeads, headAt } from "./snake-head";
import { teamLook } from "./teams";

export const COLOURS = [
  { name: "lime", hex: "#a8f552" },
  { name: "mint", hex: "#3fe0a0" },
  { name: "aqua", hex: "#3fdcec" },
  { name: "sky", hex: "#4cb0ff" },
  { name: "indigo", hex: "#8090ff" },
  { name: "violet", hex: "#b485ff" },
  { name: "orchid", hex: "#ea78f0" },
  { name: "pink", hex: "#ff86b4" },
  { name: "coral", hex: "#ff6a62" },
  { name: "orange", hex: "#ff9a45" },
  { name: "gold", hex: "#ffd84d" },
  { name: "silver", hex: "#bcc8e0" },
] as const;

export const PATTERNS = [
  { name: "plain", trace: plain },
  { name: "bands", trace: bands },
  { name: "spots", trace: spots },
  { name: "stripe", trace: stripe },
  { name: "chevrons", trace: chevrons },
  { name: "diamonds", trace: diamonds },
] as const;

export interface SkinnedSnake {
  readonly id: number;
  readonly skin?: Skin | undefined;
  readonly team?: Team | undefined;
}

/**
 * Returns the team's skin, the chosen one, or else one made from the id. Any 72 ids in a row get
 * different skins, and successive ids differ in both colour and pattern.
 */
export function skinOf({ id, skin, team }: SkinnedSnake): Skin {
  if (team) return [...teamLook(team).skin];
  const cycle = Math.floor(id / COLOURS.length);
  return skin ?? [(id * 5) % COLOURS.length, (id + cycle) % PATTERNS.length];
}

/** Looks up a skin's two numbers. One that is out of range gives the first choice. */
export function skinParts([colour, pattern]: Skin) {
  return { colour: COLOURS[colour] ?? COLOURS[0], pattern: PATTERNS[pattern] ?? PATTERNS[0] };
}

export function styleOf(skin: Skin): SnakeStyle {
  const { colour, pattern } = skinParts(skin);
  return { colour: colour.hex, pattern: pattern.trace };
}

export function colourOf(snake: SkinnedSnake): string {
  return styleOf(skinOf(snake)).colour;
}

/** Draws a snake in `skin`, as long as the canvas has room for. */
export function drawSkinPreview(canvas: HTMLCanvasElement, skin: Skin): void {
  const ctx = canvas.getContext("2d");
  if (!ctx) return;
  const scale = Math.min(canvas.height / 1.7, canvas.width / 4.5);
  const length = canvas.width / scale - 1.4;
  const wave = (back: number) => [-back, 0.25 * Math.sin(back * 1.6) * Math.min(1, back)] as const;
  const body = Array.from({ length: Math.floor(length * 8) }, (_, index) => wave((index + 1) / 8));
  const path: Path = [wave(0), ...body];
  ctx.resetTransform();
  ctx.clearRect(0, 0, canvas.width, canvas.height);
  ctx.setTransform(scale, 0, 0, scale, canvas.width - scale, canvas.height / 2);
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
  const style = { ...styleOf(skin), tongue: 0.8 };
  drawSnakeBody(ctx, path, style);
  drawHeads(ctx, [headAt(...path[0], 0, style)]);
}
