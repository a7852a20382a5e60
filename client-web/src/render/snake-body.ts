import type { Path } from "../state/scene";
import { fillTraced, traceCircle } from "./canvas";
import { PALETTE } from "./palette";
import { type PatternTracer, plain } from "./patterns";
import { type HeadStyle, headRadius } from "./snake-head";
import { crossSectionsOf, outlineSections, traceOutline } from "./snake-outline";

const OUTLINE_WIDTH = 0.055;
const GLOW_WIDTHS = [0.58, 0.42, 0.28];

export interface SnakeStyle extends HeadStyle {
  readonly pattern: PatternTracer;
  /** A white rim, which only the player's own snake has. */
  readonly own?: boolean;
  /** The strength of the light around it, from 0 to 1. */
  readonly glow?: number;
}

/** Returns how far from its path a snake's body and the light around it reach, in cells. */
export function bodyReach(style: SnakeStyle): number {
  return headRadius(style) + (style.glow ? Math.max(...GLOW_WIDTHS) : OUTLINE_WIDTH);
}

/** Draws all but the face, in cells. It uses no `Path2D`, as that is slow to make each frame. */
export function drawSnakeBody(ctx: CanvasRenderingContext2D, path: Path, style: SnakeStyle): void {
  const head = path[0];
  const sections = crossSectionsOf(path);
  const outline = outlineSections(sections);

  ctx.beginPath();
  traceOutline(ctx, outline, 1);
  traceCircle(ctx, head[0], head[1], headRadius(style));
  strokeHalo(ctx, style);
  strokeEdge(ctx, OUTLINE_WIDTH, PALETTE.outline);
  ctx.fillStyle = style.colour;
  ctx.fill();
  fillTraced(ctx, "#ffffff30", () => traceOutline(ctx, outline, 0.55));
  if (style.pattern !== plain) fillTraced(ctx, PALETTE.marks, () => style.pattern(ctx, sections));
}

function strokeHalo(ctx: CanvasRenderingContext2D, { glow, own, colour }: SnakeStyle): void {
  if (glow) {
    const alpha = ctx.globalAlpha;
    ctx.globalAlpha = alpha * glow * 0.16;
    for (const width of GLOW_WIDTHS) strokeEdge(ctx, width, colour);
    ctx.globalAlpha = alpha;
  }
  if (own) strokeEdge(ctx, 0.15, "#fff");
}

function strokeEdge(ctx: CanvasRenderingContext2D, width: number, colour: string): void {
  ctx.lineWidth = 2 * width;
  ctx.strokeStyle = colour;
  ctx.stroke();
}
