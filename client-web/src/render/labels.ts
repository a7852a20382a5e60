import { t } from "../i18n/messages";
import { displayName } from "../i18n/names";
import { clamp } from "../state/geometry";
import type { SceneSnake } from "../state/scene";
import { type Box, SIGHT_CELLS } from "./camera";
import { PALETTE } from "./palette";
import { colourOf } from "./skins";
import { teamLook } from "./teams";

// Sizes are in CSS pixels, so that a name can be read however small a cell is.
const HEIGHT = 20;
const MAX_WIDTH = 160;
const PADDING = 8;
const TAG_WIDTH = 24;
/** The player's own label has a pointer of this length. */
const POINTER = 4;
const FONT = "600 12px system-ui, sans-serif";
const TAG_FONT = "700 8px system-ui, sans-serif";

/** How far from the middle of a head its label begins, in cells. */
const RISE = 0.95;

/** More would hide the game. A view of the whole board has space for everyone's. */
const MAX_LABELS = 14;
const FADE_MS = 160;

/** A snake, and the middle of its head. */
export interface Anchor {
  readonly snake: SceneSnake;
  readonly x: number;
  readonly y: number;
}

/** Places labels so that they cover neither the head of a player at this device, nor the cells ahead. */
export class LabelPlacer {
  private readonly sights: readonly Box[];

  /** `cell` is the size of a cell. */
  constructor(
    anchors: readonly Anchor[],
    private readonly cell: number,
    private readonly screenWidth: number,
  ) {
    this.sights = anchors.filter(({ snake }) => snake.own).map((it) => sightOf(it, cell));
  }

  /** A label goes above its head, or else below it, or else nowhere. */
  place({ x, y }: Anchor, width: number): Box | undefined {
    const rise = Math.max(RISE * this.cell, this.cell / 2 + POINTER);
    const left = clamp(x - width / 2, 0, this.screenWidth - width);
    return [y - rise - HEIGHT, y + rise]
      .map((top) => ({ left, right: left + width, top, bottom: top + HEIGHT }))
      .find((box) => !this.sights.some((sight) => overlap(box, sight)));
  }
}

function sightOf({ snake, x, y }: Anchor, cell: number): Box {
  const quarter = (Math.round(snake.heading / (Math.PI / 2)) * Math.PI) / 2;
  const [dx, dy] = [Math.round(Math.cos(quarter)), Math.round(Math.sin(quarter))];
  const [endX, endY] = [x + dx * SIGHT_CELLS * cell, y + dy * SIGHT_CELLS * cell];
  return {
    left: Math.min(x, endX) - cell / 2,
    top: Math.min(y, endY) - cell / 2,
    right: Math.max(x, endX) + cell / 2,
    bottom: Math.max(y, endY) + cell / 2,
  };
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
    cell: number,
    screenWidth: number,
    now: number,
    showsAll: boolean,
  ): void {
    const fade = Math.max(0, now - this.drawnAt) / FADE_MS;
    this.drawnAt = now;
    ctx.font = FONT;
    ctx.textAlign = "left";
    ctx.textBaseline = "middle";

    const placer = new LabelPlacer(anchors, cell, screenWidth);
    const labels = [...anchors].sort(byPriority).flatMap((anchor) => {
      const { snake } = anchor;
      const { id, team } = snake;
      const name = (team ? `${teamLook(team).symbol} ` : "") + displayName(snake.name);
      const before = this.previous.get(id);
      const width =
        before?.name === name ? before.width : Math.min(ctx.measureText(name).width, MAX_WIDTH);
      const fullWidth = width + 2 * PADDING + (snake.bot ? TAG_WIDTH : 0);
      const box = placer.place(anchor, fullWidth);
      if (!box) return [];
      const isBelow = box.top > anchor.y;
      return { ...box, snake, name, width, isBelow, opacity: before?.opacity ?? 0 };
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
  { left, right, top, name, isBelow }: Box & { readonly name: string; readonly isBelow: boolean },
): void {
  const { own, bot, team } = snake;
  const middle = top + HEIGHT / 2;
  const radius = HEIGHT / 2 - 1;
  ctx.beginPath();
  ctx.arc(right - radius, middle, radius, -Math.PI / 2, Math.PI / 2);
  ctx.arc(left + radius, middle, radius, Math.PI / 2, -Math.PI / 2);
  ctx.closePath();
  if (own) {
    const centre = (left + right) / 2;
    // The pointer runs clockwise, like the label's outline, so that their overlap is filled.
    const side = isBelow ? -1 : 1;
    const base = middle + side * (HEIGHT / 2 - 2);
    ctx.moveTo(centre + side * 5, base);
    ctx.lineTo(centre, middle + side * (HEIGHT / 2 + POINTER));
    ctx.lineTo(centre - side * 5, base);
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
