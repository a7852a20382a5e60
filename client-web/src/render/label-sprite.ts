import { t } from "../i18n/messages";
import { displayName } from "../i18n/names";
import type { SceneSnake } from "../state/scene";
import { PALETTE } from "./palette";
import { colourOf } from "./skins";
import { teamLook } from "./teams";

// Sizes are in CSS pixels, so that a name can be read however small a cell is.
export const HEIGHT = 20;
/** The player's own label has a pointer of this length. */
export const POINTER = 4;
const MAX_WIDTH = 160;
const PADDING = 8;
const TAG_WIDTH = 24;
const FONT = "600 12px system-ui, sans-serif";
const TAG_FONT = "700 8px system-ui, sans-serif";

/** The picture of one snake's label. Text is slow to draw, so it is painted once, when it first shows. */
export class LabelSprite {
  readonly width: number;
  private readonly text: string;
  private readonly pictures: { up?: HTMLCanvasElement; down?: HTMLCanvasElement } = {};

  /** `pixel` is the size of a CSS pixel on the canvas. */
  constructor(
    ctx: CanvasRenderingContext2D,
    private readonly snake: SceneSnake,
    private readonly pixel: number,
  ) {
    const { name, team, bot } = snake;
    this.text = (team ? `${teamLook(team).symbol} ` : "") + displayName(name);
    ctx.font = FONT;
    const textWidth = Math.min(ctx.measureText(this.text).width, MAX_WIDTH);
    this.width = textWidth + 2 * PADDING + (bot ? TAG_WIDTH : 0);
  }

  get isPainted(): boolean {
    return Boolean(this.pictures.down ?? this.pictures.up);
  }

  /** Whether a new sprite would look the same. */
  shows({ name, team, bot, own }: SceneSnake, pixel: number): boolean {
    const snake = this.snake;
    const sameSnake =
      name === snake.name && team === snake.team && bot === snake.bot && own === snake.own;
    return sameSnake && pixel === this.pixel;
  }

  /** Draws on whole pixels, so that the text stays sharp. The canvas must have no transform. */
  draw(ctx: CanvasRenderingContext2D, left: number, top: number, isBelowHead: boolean): void {
    const pointer = isBelowHead && this.snake.own ? "up" : "down";
    const picture = this.pictures[pointer] ?? this.paint(pointer);
    this.pictures[pointer] = picture;
    const { pixel } = this;
    ctx.drawImage(picture, Math.round(left * pixel), Math.round((top - POINTER) * pixel));
  }

  private paint(pointer: "up" | "down"): HTMLCanvasElement {
    const { width, pixel, snake } = this;
    const { own, bot, team } = snake;
    const picture = document.createElement("canvas");
    picture.width = Math.ceil(width * pixel);
    picture.height = Math.ceil((HEIGHT + 2 * POINTER) * pixel);
    const ctx = picture.getContext("2d");
    if (!ctx) return picture;
    ctx.setTransform(pixel, 0, 0, pixel, 0, (POINTER + HEIGHT / 2) * pixel);

    const radius = HEIGHT / 2 - 1;
    ctx.arc(width - radius, 0, radius, -Math.PI / 2, Math.PI / 2);
    ctx.arc(radius, 0, radius, Math.PI / 2, -Math.PI / 2);
    ctx.closePath();
    if (own) {
      // The pointer runs clockwise, like the label's outline, so that their overlap is filled.
      const side = pointer === "up" ? -1 : 1;
      const base = side * (HEIGHT / 2 - 2);
      ctx.moveTo(width / 2 + side * 5, base);
      ctx.lineTo(width / 2, side * (HEIGHT / 2 + POINTER));
      ctx.lineTo(width / 2 - side * 5, base);
    }
    ctx.fillStyle = own ? "#fff" : `${PALETTE.outline}${team ? "d0" : "80"}`;
    ctx.fill();

    ctx.font = FONT;
    ctx.textAlign = "left";
    ctx.textBaseline = "middle";
    ctx.fillStyle = own ? PALETTE.outline : team ? colourOf(snake) : PALETTE.text;
    ctx.fillText(this.text, PADDING, 0.5, MAX_WIDTH);
    if (!bot) return picture;
    ctx.font = TAG_FONT;
    ctx.fillStyle = own ? PALETTE.outline : PALETTE.safeWall;
    ctx.fillText(t("tag.botOnBoard"), width - PADDING - TAG_WIDTH + 5, 1, TAG_WIDTH - 4);
    return picture;
  }
}
