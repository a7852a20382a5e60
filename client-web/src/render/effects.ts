import { clamp, type Point } from "../state/geometry";
import type { SceneEvent } from "../state/scene";
import { fillDot, strokeRing, withDots } from "./canvas";
import { foodColour } from "./food";
import { colourOf } from "./skins";
import { boxAround, type VisibleCopies } from "./wrapping";

const DURATION_MS = { eat: 320, death: 750 };
const MAX_EFFECTS = 48;
/** The most points along a dead snake's body that throw sparks. */
const MAX_BURSTS = 24;
/** A smaller spark cannot be seen. */
const MIN_SPARK_RADIUS = 0.025;
const GOLDEN_ANGLE = 2.4;
/** How many sparks each point throws, and how far they fly and their radius, in cells. */
const SPARKS = {
  eat: { sparks: 6, reach: 1.4, size: 0.14 },
  death: { sparks: 4, reach: 1.9, size: 0.3 },
};
/** Where each spark of an effect flies to, as a part of the effect's reach. */
const FLIGHTS = Array.from({ length: MAX_BURSTS * SPARKS.death.sparks }, (_, spark): Point => {
  const radius = 0.7 + 0.3 * Math.sin(spark * 7);
  return [radius * Math.cos(spark * GOLDEN_ANGLE), radius * Math.sin(spark * GOLDEN_ANGLE)];
});
const NO_FLIGHT: Point = [0, 0];

/** The furthest that any effect reaches from its points, in cells. */
export const EFFECT_REACH = 3.5;

export interface Effect {
  readonly event: SceneEvent;
  readonly points: readonly Point[];
  readonly startedAt: number;
}

/** Keeps the short animations of eating and dying until they have finished. */
export class Effects {
  active: readonly Effect[] = [];

  advance(events: readonly SceneEvent[], now: number): void {
    const started = events.map((event) => ({ event, points: pointsOf(event), startedAt: now }));
    const unfinished = this.active.filter((effect) => progressOf(effect, now) < 1);
    this.active = [...unfinished, ...started].slice(-MAX_EFFECTS);
  }

  /** Returns how much a snake's head swells after eating, from 0 to 1. */
  swelling(id: number, now: number): number {
    let most = 0;
    for (const effect of this.active) {
      const { type, snake } = effect.event;
      if (type !== "eat" || snake.id !== id) continue;
      most = Math.max(most, Math.sin(Math.PI * progressOf(effect, now)));
    }
    return most;
  }
}

export function drawEffects(
  ctx: CanvasRenderingContext2D,
  effects: readonly Effect[],
  copies: VisibleCopies,
  now: number,
): void {
  withDots(ctx, () => {
    for (const effect of effects) {
      const reach = effect.event.type === "eat" ? SPARKS.eat.reach + SPARKS.eat.size : EFFECT_REACH;
      for (const offset of copies.ofBox(boxAround(effect.points, reach))) {
        drawEffect(ctx, effect, offset, progressOf(effect, now));
      }
    }
  });
}

function drawEffect(
  ctx: CanvasRenderingContext2D,
  { event, points }: Effect,
  offset: Point,
  progress: number,
): void {
  const spread = 1 - (1 - progress) ** 3;
  const isEating = event.type === "eat";
  const colour = isEating ? foodColour(event.at) : colourOf(event.snake);
  const { sparks, reach, size } = SPARKS[event.type];
  const radius = size * (1 - progress);
  if (radius < MIN_SPARK_RADIUS) return;

  ctx.fillStyle = colour;
  let spark = 0;
  for (const point of points) {
    for (const end = spark + sparks; spark < end; spark++) {
      const flight = FLIGHTS[spark] ?? NO_FLIGHT;
      const x = offset[0] + point[0] + reach * spread * flight[0];
      const y = offset[1] + point[1] + reach * spread * flight[1];
      fillDot(ctx, x, y, radius);
    }
  }

  const middle = points[0] ?? event.at;
  const ring = spread * (isEating ? 1 : EFFECT_REACH - size);
  ctx.strokeStyle = colour;
  ctx.globalAlpha = 1 - progress;
  strokeRing(ctx, offset[0] + middle[0], offset[1] + middle[1], ring, 0.7 * radius);
  ctx.globalAlpha = 1;
}

function pointsOf({ type, at, snake: { path } }: SceneEvent): readonly Point[] {
  if (type === "eat") return [at];
  const every = Math.ceil(path.length / MAX_BURSTS);
  return path.filter((_, index) => index % every === 0);
}

/** Returns how much of the effect has played, from 0 to 1. */
function progressOf({ event, startedAt }: Effect, now: number): number {
  return clamp((now - startedAt) / DURATION_MS[event.type], 0, 1);
}
