import type { SceneSnake } from "../world/scene";
import { PALETTE, snakeColour } from "./palette";
import type { Pen } from "./pen";

// These sizes are in the label's own units, since browsers lay out a font under 1px badly.
const FONT_SIZE = 13;
const MAX_WIDTH = 180;
const TAG_WIDTH = 26;
const UNITS_A_CELL = 30;

/** The name above a head, with a tag on a bot's. It keeps a readable size however small a cell is. */
export function drawLabel(pen: Pen, snake: SceneSnake, cssPixelsACell: number): void {
  const [x, y] = snake.path[0];
  const unit = 1 / Math.min(UNITS_A_CELL, cssPixelsACell * 1.15);
  pen.translate(x, y - 0.6);
  pen.scale(unit, unit);
  pen.translate(0, -FONT_SIZE);
  pen.globalAlpha = snake.presence;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.font = `${snake.bot ? 500 : 700} ${FONT_SIZE}px system-ui, sans-serif`;

  const width = Math.min(pen.measureText(snake.name).width, MAX_WIDTH);
  const middle = snake.bot ? -TAG_WIDTH / 2 : 0;
  pen.lineWidth = 4;
  pen.strokeStyle = PALETTE.ink;
  pen.strokeText(snake.name, middle, 0, MAX_WIDTH);
  pen.fillStyle = snake.own ? snakeColour(snake.id, true) : PALETTE.text;
  pen.fillText(snake.name, middle, 0, MAX_WIDTH);
  if (snake.bot) drawBotTag(pen, middle + width / 2 + 4);
}

function drawBotTag(pen: Pen, left: number): void {
  pen.fillStyle = PALETTE.seam;
  pen.beginPath();
  pen.roundRect(left, -7, TAG_WIDTH, 13, 4);
  pen.fill();
  pen.font = "700 8px system-ui, sans-serif";
  pen.fillStyle = PALETTE.text;
  pen.fillText("BOT", left + TAG_WIDTH / 2, 0);
}
