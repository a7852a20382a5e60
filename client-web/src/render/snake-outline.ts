import { distance, lerp } from "../state/geometry";
import type { Path } from "../state/scene";

const SECTIONS_PER_CELL = 4;
const BODY_RADIUS = 0.39;
const TIP_RADIUS = 0.13;
const TAPER_CELLS = 3;

/** A cut across a body: its middle, the unit vector across it, and half its width. */
export interface CrossSection {
  readonly x: number;
  readonly y: number;
  readonly acrossX: number;
  readonly acrossY: number;
  readonly radius: number;
}

// Every snake is measured in every frame, so all of them share this memory and make no garbage.
const xs: number[] = [];
const ys: number[] = [];
const sections: { -readonly [Field in keyof CrossSection]: number }[] = [];

/**
 * Returns sections at even steps from the head to the tip, so a pattern moves with its snake.
 * The next call overwrites them.
 */
export function crossSectionsOf(path: Path): CrossSection[] {
  const { last, length } = sample(path);
  const taper = Math.min(TAPER_CELLS, length * 0.6);
  let acrossX = 0;
  let acrossY = 1;
  for (let index = 0; index <= last; index++) {
    const reach = Math.min(2, index, last - index);
    const ahead = Math.max(0, index - 2);
    const behind = Math.min(last, index + 2);
    const dx = (xs[behind] ?? 0) - (xs[ahead] ?? 0);
    const dy = (ys[behind] ?? 0) - (ys[ahead] ?? 0);
    const span = Math.sqrt(dx * dx + dy * dy);
    if (span > 0) {
      acrossX = -dy / span;
      acrossY = dx / span;
    }
    const thinning = taper > 0 ? Math.max(0, 1 - (length - index / SECTIONS_PER_CELL) / taper) : 0;
    const section = sections[index] ?? { x: 0, y: 0, acrossX, acrossY, radius: 0 };
    section.x = mean(xs, index, reach);
    section.y = mean(ys, index, reach);
    section.acrossX = acrossX;
    section.acrossY = acrossY;
    section.radius = lerp(BODY_RADIUS, TIP_RADIUS, Math.min(1, thinning * thinning));
    sections[index] = section;
  }
  return sections.slice(0, last + 1);
}

/** Returns the sections that shape the outline: its ends, its bends, and one a cell where it thins. */
export function outlineSections(all: readonly CrossSection[]): CrossSection[] {
  return all.filter((section, index) => {
    const ahead = index > 0 ? all[index - 1] : undefined;
    const behind = index < all.length - 1 ? all[index + 1] : undefined;
    if (!ahead || !behind || !isParallel(section, ahead) || !isParallel(section, behind))
      return true;
    const thins = behind.radius < section.radius;
    return thins && (ahead.radius === section.radius || index % SECTIONS_PER_CELL === 0);
  });
}

/** Traces the edge of a body, at `width` times its real width. The head covers the open end. */
export function traceOutline(
  line: CanvasPath,
  outline: readonly CrossSection[],
  width: number,
): void {
  const tip = outline.at(-1);
  if (!tip) return;
  for (const section of outline) lineToSide(line, section, width);
  // This curve is close to a half circle, and much quicker than an arc.
  const dx = tip.acrossX * tip.radius * width;
  const dy = tip.acrossY * tip.radius * width;
  const farX = tip.x + (4 / 3) * dy;
  const farY = tip.y - (4 / 3) * dx;
  line.bezierCurveTo(farX + dx, farY + dy, farX - dx, farY - dy, tip.x - dx, tip.y - dy);
  for (let index = outline.length - 2; index >= 0; index--) {
    lineToSide(line, outline[index] ?? tip, -width);
  }
}

function lineToSide(line: CanvasPath, section: CrossSection, side: number): void {
  line.lineTo(
    section.x + section.acrossX * section.radius * side,
    section.y + section.acrossY * section.radius * side,
  );
}

function isParallel(section: CrossSection, other: CrossSection): boolean {
  return section.acrossX === other.acrossX && section.acrossY === other.acrossY;
}

/** Fills `xs` and `ys` with points at even steps along a path, up to the index `last`. */
function sample(path: Path): { last: number; length: number } {
  let from = path[0];
  xs[0] = from[0];
  ys[0] = from[1];
  let last = 1;
  let length = 0;
  for (const to of path) {
    const step = distance(from, to);
    for (; last / SECTIONS_PER_CELL < length + step; last++) {
      const fraction = (last / SECTIONS_PER_CELL - length) / step;
      xs[last] = lerp(from[0], to[0], fraction);
      ys[last] = lerp(from[1], to[1], fraction);
    }
    length += step;
    from = to;
  }
  xs[last] = from[0];
  ys[last] = from[1];
  return { last, length };
}

/** Averaging the points over a cell's length rounds the body's corners. */
function mean(values: readonly number[], middle: number, reach: number): number {
  if (reach === 0) return values[middle] ?? 0;
  let sum = 0;
  for (let index = middle - reach; index < middle + reach; index++) {
    sum += (values[index] ?? 0) + (values[index + 1] ?? 0);
  }
  return sum / (4 * reach);
}
