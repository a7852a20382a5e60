import { t } from "../i18n/messages";
import { displayName } from "../i18n/names";
import { clamp } from "../state/geometry";
import type { SceneSnake } from "../state/scene";
import type { Box } from "./camera";
import { PALETTE } from "./palette";
import { colourOf } from "./skins";
import { teamLook } from "./teams";

// Sizes are in CSS pixels, so that a name can be read however small a cell is.
const HEIGHT = 20;
const MAX_WIDTH = 160;
const PADDING = 8;
const TAG_WIDTH = 24;
const FONT = "600 12px system-ui, sans-serif";
const TAG_FONT = "700 8px system-ui, sans-serif";

/** More would hide the game. A view of the whole board has space for everyone's. */
const MAX_LABELS = 14;
const FADE_MS = 160;

/** A snake, and the point just above its head. */
export interface Anchor {
  readonly snake: SceneSnake;
  readonly x: number;
  readonly y: number;
}

/** Returns the boxes that overlap no earlier one, and few enough to leave the game easy to see. */
export function withoutOverlaps<T extends Box>(boxes: readonly T[], max = MAX_LABELS): T[] {
  const kept: T[] = [];
  for (const box of boxes) {
    if (kept.length < max && !kept.some((other) => overlap(box, other))) kept.push(box);
  }
  return kept;
}

/** Draws names above heads. Where they overlap, the player's own wins, and a person's beats a bot's. */
export class Labels {
  private previous = new Map<number, { name: string; width: number; opacity: number }>();
  private drawnAt = 0;

  draw(
    ctx: CanvasRenderingContext2D,
    anchors: readonly Anchor[],
    screenWidth: number,
    now: number,
    showsAll: boolean,
  ): void {
    const fade = Math.max(0, now - this.drawnAt) / FADE_MS;
    this.drawnAt = now;
    ctx.font = FONT;
    ctx.textAlign = "left";
    ctx.textBaseline = "middle";

    const labels = [...anchors].sort(byPriority).map(({ snake, x, y }) => {
      const { id, team } = snake;
      const name = (team ? `${teamLook(team).symbol} ` : "") + displayName(snake.name);
      const before = this.previous.get(id);
      const width =
        before?.name === name ? before.width : Math.min(ctx.measureText(name).width, MAX_WIDTH);
      const fullWidth = width + 2 * PADDING + (snake.bot ? TAG_WIDTH : 0);
      const left = clamp(x - fullWidth / 2, 0, screenWidth - fullWidth);
      const box = { left, right: left + fullWidth, top: y - HEIGHT, bottom: y };
      return { ...box, snake, name, width, opacity: before?.opacity ?? 0 };
    });
    const shown = new Set(withoutOverlaps(labels, showsAll ? Infinity : MAX_LABELS));
    for (const label of labels.reverse()) {
      label.opacity = clamp(label.opacity + (shown.has(label) ? fade : -fade), 0, 1);
      ctx.globalAlpha = label.opacity * label.snake.visibility;
      if (label.opacity > 0) drawLabel(ctx, label.snake, label);
    }
    ctx.globalAlpha = 1;
    this.previous = new Map(labels.map((label) => [label.snake.id, label]));
  }
}

function drawLabel(
  ctx: CanvasRenderingContext2D,
  snake: SceneSnake,
  { left, right, top, name }: Box & { readonly name: string },
): void {
  const { own, bot, team } = snake;
  const middle = top + HEIGHT / 2;
  ctx.beginPath();
  ctx.roundRect(left, top + 1, right - left, HEIGHT - 2, HEIGHT / 2);
  if (own) {
    const centre = (left + right) / 2;
    ctx.moveTo(centre + 5, top + HEIGHT - 2);
    ctx.lineTo(centre, top + HEIGHT + 4);
    ctx.lineTo(centre - 5, top + HEIGHT - 2);
  }
  ctx.fillStyle = own ? "#fff" : `${PALETTE.outline}${team ? "d0" : "80"}`;
  ctx.fill();
  ctx.fillStyle = own ? PALETTE.outline : team ? colourOf(snake) : PALETTE.text;
  ctx.fillText(name, left + PADDING, middle + 0.5, MAX_WIDTH);
  if (!bot) return;
  ctx.font = TAG_FONT;
  ctx.fillStyle = own ? PALETTE.outline : PALETTE.safeWall;
  ctx.fillText(t("tag.botOnBoard"), right - PADDING - TAG_WIDTH + 5, middle + 1, TAG_WIDTH - 4);
  ctx.font = FONT;
}

function byPriority({ snake: a }: Anchor, { snake: b }: Anchor): number {
  return Number(b.own) - Number(a.own) || Number(a.bot) - Number(b.bot) || a.id - b.id;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
