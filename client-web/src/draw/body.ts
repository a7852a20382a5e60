import type { Pose } from "../world/scene";
import { PALETTE } from "./palette";
import type { Marks } from "./patterns";
import { disc, fill, type Pen, stroke } from "./pen";
import { outlineOf, spineOf } from "./spine";

const HEAD_RADIUS = 0.5;

export interface Look {
  readonly colour: string;
  readonly marks: Marks;
  /** A white rim, which only the player's own snake has. */
  readonly own?: boolean;
  /** The strength of the light around it, from 0 to 1. */
  readonly glow?: number;
  /** Where the pupils point, in radians from straight ahead. */
  readonly gaze?: number;
  readonly blinking?: boolean;
  /** How far the tongue is out, from 0 to 1. */
  readonly tongue?: number;
  /** How much the head swells with a mouthful, from 0 to 1. */
  readonly gulp?: number;
}

/** Paints one snake, in cells. It leaves the pen turned and at the head. */
export function paintSnake(pen: Pen, { path, heading }: Pose, look: Look): void {
  const ribs = spineOf(path);
  const outline = outlineOf(ribs, 1);
  const [x, y] = path[0];
  const swell = 1 + 0.22 * (look.gulp ?? 0);
  const edge = (width: number, colour: string) => {
    stroke(pen, outline, 2 * width, colour);
    disc(pen, x, y, HEAD_RADIUS * swell + width, colour);
  };

  if (look.glow) {
    const alpha = pen.globalAlpha;
    pen.globalAlpha = alpha * look.glow * 0.16;
    for (const width of [0.58, 0.42, 0.28]) edge(width, look.colour);
    pen.globalAlpha = alpha;
  }
  if (look.own) edge(0.15, "#fff");
  edge(0.055, PALETTE.ink);
  fill(pen, outline, look.colour);
  fill(pen, outlineOf(ribs, 0.55), "#ffffff30");
  fill(pen, look.marks(ribs), `${PALETTE.ink}9c`);

  pen.translate(x, y);
  pen.rotate(heading);
  pen.scale(swell, swell);
  paintHead(pen, look);
}

function paintHead(pen: Pen, { colour, gaze = 0, blinking, tongue }: Look): void {
  if (tongue) {
    const fork = HEAD_RADIUS + 0.3 * tongue;
    const line = new Path2D(`M0 0H${fork}l.13 .1M${fork} 0l.13 -.1`);
    stroke(pen, line, 0.07, PALETTE.deadlyWall);
  }
  disc(pen, 0, 0, HEAD_RADIUS, colour);
  for (const side of [-0.24, 0.24]) {
    if (blinking) {
      stroke(pen, new Path2D(`M.1 ${side - 0.13}q.12 .13 0 .26`), 0.07, PALETTE.ink);
      continue;
    }
    disc(pen, 0.12, side, 0.235, `${PALETTE.ink}88`);
    disc(pen, 0.12, side, 0.205, "#fff");
    disc(pen, 0.12 + 0.08 * Math.cos(gaze), side + 0.08 * Math.sin(gaze), 0.12, PALETTE.ink);
  }
}
