import type { Pose } from "../state/scene";
import { fillDot, withDots } from "./canvas";
import { PALETTE } from "./palette";

const HEAD_RADIUS = 0.5;
/** Where the eyes lie: ahead of the middle of the head, and to each side. */
const EYES_AHEAD = 0.12;
const EYE_SIDES = [-0.24, 0.24];
const PUPIL_TRAVEL = 0.08;

export interface HeadStyle {
  readonly colour: string;
  /** Where the pupils point, in radians from straight ahead. */
  readonly gaze?: number;
  readonly blinking?: boolean;
  /** How far the tongue is out, from 0 to 1. */
  readonly tongue?: number;
  /** How much the head swells after eating, from 0 to 1. */
  readonly swelling?: number;
}

export function headRadius({ swelling = 0 }: HeadStyle): number {
  return HEAD_RADIUS * (1 + 0.22 * swelling);
}

/** Most heads are only circles, which need no transform and are quicker to draw than a sprite. */
export function drawHead(ctx: CanvasRenderingContext2D, pose: Pose, style: HeadStyle): void {
  const { colour, gaze = 0, blinking, tongue } = style;
  const { path, heading } = pose;
  const x = path[0][0];
  const y = path[0][1];
  const size = headRadius(style) / HEAD_RADIUS;
  const cos = size * Math.cos(heading);
  const sin = size * Math.sin(heading);
  const strokeOnHead = (lineColour: string, trace: () => void) => {
    ctx.save();
    ctx.transform(cos, sin, -sin, cos, x, y);
    ctx.beginPath();
    trace();
    ctx.lineWidth = 0.07;
    ctx.strokeStyle = lineColour;
    ctx.stroke();
    ctx.restore();
  };

  if (tongue) strokeOnHead(PALETTE.deadlyWall, () => traceTongue(ctx, tongue));
  withDots(ctx, () => {
    ctx.fillStyle = colour;
    fillDot(ctx, x, y, HEAD_RADIUS * size);
    if (blinking) return;
    const pupilX = size * PUPIL_TRAVEL * Math.cos(heading + gaze);
    const pupilY = size * PUPIL_TRAVEL * Math.sin(heading + gaze);
    ctx.fillStyle = PALETTE.outline;
    for (const side of EYE_SIDES) {
      const eyeX = x + EYES_AHEAD * cos - side * sin;
      const eyeY = y + EYES_AHEAD * sin + side * cos;
      fillDot(ctx, eyeX, eyeY, 0.235 * size);
      ctx.fillStyle = "#fff";
      fillDot(ctx, eyeX, eyeY, 0.205 * size);
      ctx.fillStyle = PALETTE.outline;
      fillDot(ctx, eyeX + pupilX, eyeY + pupilY, 0.12 * size);
    }
  });
  if (blinking) strokeOnHead(PALETTE.outline, () => traceEyelids(ctx));
}

function traceTongue(line: CanvasPath, tongue: number): void {
  const fork = HEAD_RADIUS + 0.3 * tongue;
  line.moveTo(0, 0);
  line.lineTo(fork, 0);
  line.lineTo(fork + 0.13, 0.1);
  line.moveTo(fork, 0);
  line.lineTo(fork + 0.13, -0.1);
}

function traceEyelids(line: CanvasPath): void {
  for (const side of EYE_SIDES) {
    line.moveTo(0.1, side - 0.13);
    line.quadraticCurveTo(0.22, side, 0.1, side + 0.13);
  }
}
