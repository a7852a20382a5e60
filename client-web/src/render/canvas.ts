export function fillCircle(
  ctx: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

const DOT_SCALE = 1024;

/**
 * Lets `draw` fill many circles with `fillDot`. Chromium has a way to fill a circle that is five times
 * quicker, but only for a radius of 1 or more. So this shrinks the canvas's unit meanwhile.
 */
export function withDots(ctx: CanvasRenderingContext2D, draw: () => void): void {
  ctx.scale(1 / DOT_SCALE, 1 / DOT_SCALE);
  draw();
  ctx.scale(DOT_SCALE, DOT_SCALE);
}

/** Strokes a circle in the current colour. It may be called only within `withDots`. */
export function strokeRing(
  ctx: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  width: number,
): void {
  ctx.lineWidth = width * DOT_SCALE;
  ctx.beginPath();
  ctx.arc(x * DOT_SCALE, y * DOT_SCALE, radius * DOT_SCALE, 0, 2 * Math.PI);
  ctx.stroke();
}

/** Fills a circle in the current colour. It may be called only within `withDots`. */
export function fillDot(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x * DOT_SCALE, y * DOT_SCALE, radius * DOT_SCALE, 0, 2 * Math.PI);
  ctx.fill();
}

export function strokePath(
  ctx: CanvasRenderingContext2D,
  line: Path2D,
  width: number,
  colour: string,
): void {
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke(line);
}

/** Adds a circle to a path, without a line from the path's last point. */
export function traceCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Starts a new path, lets `trace` add to it, and fills it. */
export function fillTraced(ctx: CanvasRenderingContext2D, colour: string, trace: () => void): void {
  ctx.beginPath();
  trace();
  ctx.fillStyle = colour;
  ctx.fill();
}
