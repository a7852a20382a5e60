import { fillDot, withDots } from "./canvas";
import { PALETTE } from "./palette";

const HEAD_RADIUS = 0.5;
/** How far a swollen head reaches with its tongue out, in cells. */
export const HEAD_REACH = 1.2;
/** Where the eyes lie: ahead of the middle of the head, and to each side. */
const EYES_AHEAD = 0.12;
const EYES_ASIDE = 0.24;
/** The circles of an eye, from the bottom up. The pupil travels toward what the snake looks at. */
const EYE_LAYERS = [
  { colour: PALETTE.outline, radius: 0.235, travel: 0 },
  { colour: "#fff", radius: 0.205, travel: 0 },
  { colour: PALETTE.outline, radius: 0.12, travel: 0.08 },
];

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

export interface Head {
  readonly x: number;
  readonly y: number;
  /** The vectors along which it faces and looks. Both are `size` long. */
  readonly aheadX: number;
  readonly aheadY: number;
  readonly gazeX: number;
  readonly gazeY: number;
  /** How many times its usual size it is. */
  readonly size: number;
  readonly style: HeadStyle;
}

export function headRadius({ swelling = 0 }: HeadStyle): number {
  return HEAD_RADIUS * (1 + 0.22 * swelling);
}

export function headAt(x: number, y: number, heading: number, style: HeadStyle): Head {
  const size = headRadius(style) / HEAD_RADIUS;
  const gaze = heading + (style.gaze ?? 0);
  return {
    x,
    y,
    aheadX: size * Math.cos(heading),
    aheadY: size * Math.sin(heading),
    gazeX: size * Math.cos(gaze),
    gazeY: size * Math.sin(gaze),
    size,
    style,
  };
}

/** Draws all the heads a layer at a time, because a change of colour costs as much as a circle. */
export function drawHeads(ctx: CanvasRenderingContext2D, heads: readonly Head[]): void {
  strokeOnHeads(ctx, heads, PALETTE.deadlyWall, traceTongue);
  withDots(ctx, () => {
    for (const { x, y, size, style } of heads) {
      ctx.fillStyle = style.colour;
      fillDot(ctx, x, y, HEAD_RADIUS * size);
    }
    for (const { colour, radius, travel } of EYE_LAYERS) {
      ctx.fillStyle = colour;
      for (const head of heads) if (!head.style.blinking) fillEyes(ctx, head, radius, travel);
    }
  });
  strokeOnHeads(ctx, heads, PALETTE.outline, traceEyelids);
}

function fillEyes(ctx: CanvasRenderingContext2D, head: Head, radius: number, travel: number): void {
  const { aheadX, aheadY, size } = head;
  const x = head.x + EYES_AHEAD * aheadX + travel * head.gazeX;
  const y = head.y + EYES_AHEAD * aheadY + travel * head.gazeY;
  fillDot(ctx, x - EYES_ASIDE * aheadY, y + EYES_ASIDE * aheadX, radius * size);
  fillDot(ctx, x + EYES_ASIDE * aheadY, y - EYES_ASIDE * aheadX, radius * size);
}

function strokeOnHeads(
  ctx: CanvasRenderingContext2D,
  heads: readonly Head[],
  colour: string,
  trace: (line: CanvasPath, head: Head) => void,
): void {
  ctx.beginPath();
  for (const head of heads) trace(ctx, head);
  ctx.lineWidth = 0.07;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

function pointOn({ x, y, aheadX, aheadY }: Head, ahead: number, aside: number): [number, number] {
  return [x + ahead * aheadX - aside * aheadY, y + ahead * aheadY + aside * aheadX];
}

function traceTongue(line: CanvasPath, head: Head): void {
  if (!head.style.tongue) return;
  const fork = HEAD_RADIUS + 0.3 * head.style.tongue;
  line.moveTo(head.x, head.y);
  line.lineTo(...pointOn(head, fork, 0));
  line.moveTo(...pointOn(head, fork + 0.13, 0.1));
  line.lineTo(...pointOn(head, fork, 0));
  line.lineTo(...pointOn(head, fork + 0.13, -0.1));
}

function traceEyelids(line: CanvasPath, head: Head): void {
  if (!head.style.blinking) return;
  for (const side of [-EYES_ASIDE, EYES_ASIDE]) {
    line.moveTo(...pointOn(head, 0.1, side - 0.13));
    line.quadraticCurveTo(...pointOn(head, 0.22, side), ...pointOn(head, 0.1, side + 0.13));
  }
}
