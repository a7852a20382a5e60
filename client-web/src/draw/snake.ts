import { between, distance, type Point } from "../world/geometry";
import type { Path, SceneSnake } from "../world/scene";
import { PALETTE, snakeColour } from "./palette";
import { disc, type Pen, stroke } from "./pen";

const BODY_WIDTH = 0.72;
const HEAD_RADIUS = 0.47;
const RIM = 0.07;

/** The player's own snake has a white rim and a halo, so it stands out without its colour too. */
export function drawSnake(pen: Pen, snake: SceneSnake): void {
  const line = rounded(snake.path);
  const [x, y] = snake.path[0];
  const colour = snakeColour(snake.id, snake.own);
  const rim = snake.own ? PALETTE.text : PALETTE.ink;

  if (snake.own) {
    pen.globalAlpha = 0.05 * snake.presence;
    for (const width of [1.9, 1.55, 1.2]) stroke(pen, line, width, colour);
  }
  pen.globalAlpha = snake.presence;
  stroke(pen, line, BODY_WIDTH + 2 * RIM, rim);
  disc(pen, x, y, HEAD_RADIUS + RIM, rim);
  stroke(pen, line, BODY_WIDTH, colour);
  stroke(pen, line, BODY_WIDTH / 2, "#ffffff24");
  pen.setLineDash([0, 0.7]);
  stroke(pen, line, 0.2, "#070a1440");
  pen.setLineDash([]);

  pen.translate(x, y);
  pen.rotate(snake.heading);
  disc(pen, 0, 0, HEAD_RADIUS, colour);
  for (const side of [-0.22, 0.22]) {
    disc(pen, 0.1, side, 0.2, "#070a1455");
    disc(pen, 0.1, side, 0.17, "#fff");
    disc(pen, 0.16, side, 0.1, PALETTE.ink);
  }
}

function rounded(path: Path): Path2D {
  const line = new Path2D();
  line.moveTo(...path[0]);
  for (const [index, point] of path.entries()) {
    const [before = point, after = point] = [path[index - 1], path[index + 1]];
    const isCorner = before[0] !== after[0] && before[1] !== after[1];
    if (isCorner) {
      line.lineTo(...halfACellToward(point, before));
      line.quadraticCurveTo(...point, ...halfACellToward(point, after));
    } else if (index === path.length - 1) {
      line.lineTo(...point);
    }
  }
  return line;
}

function halfACellToward(from: Point, to: Point): Point {
  return between(from, to, Math.min(1, 0.5 / distance(from, to)));
}
