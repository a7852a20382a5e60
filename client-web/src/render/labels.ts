import { clamp } from "../state/geometry";
import type { SceneSnake } from "../state/scene";
import { type Box, SIGHT_CELLS } from "./camera";
import { HEIGHT, LabelSprite, POINTER } from "./label-sprite";

/** How far from the middle of a head its label begins, in cells. */
const RISE = 0.95;

/** More would hide the game. A view of the whole board has space for everyone's. */
const MAX_LABELS = 14;
const FADE_MS = 160;
/** How many sprites are kept of snakes that are out of view, because most of those come back. */
const SPARE_SPRITES = 100;
/** Painting a sprite takes about a millisecond, so a crowd's labels appear over several frames. */
const NEW_LABELS_PER_FRAME = 2;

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
  private readonly sprites = new Map<number, LabelSprite>();
  /** Only the labels that showed in the last frame have one. */
  private opacities = new Map<number, number>();
  private drawnAt = 0;

  /** Anchors and `cell` are in CSS pixels, and `pixel` is the size of one on the canvas. */
  draw(
    ctx: CanvasRenderingContext2D,
    anchors: readonly Anchor[],
    cell: number,
    pixel: number,
    now: number,
    showsAll: boolean,
  ): void {
    const fade = Math.max(0, now - this.drawnAt) / FADE_MS;
    this.drawnAt = now;
    const screenWidth = ctx.canvas.width / pixel;
    if (this.sprites.size > anchors.length + SPARE_SPRITES) this.sprites.clear();

    const placer = new LabelPlacer(anchors, cell, screenWidth);
    const labels = [...anchors].sort(byPriority).flatMap((anchor) => {
      const { snake } = anchor;
      const sprite = this.spriteOf(ctx, snake, pixel);
      const box = placer.place(anchor, sprite.width);
      if (!box) return [];
      const { left, top, right, bottom } = box;
      return { left, top, right, bottom, snake, sprite, isBelow: top > anchor.y };
    });
    const shown = new Set(withoutOverlaps(labels, showsAll ? Infinity : MAX_LABELS));
    const unpainted = [...shown].filter(({ sprite }) => !sprite.isPainted);
    for (const label of unpainted.slice(NEW_LABELS_PER_FRAME)) shown.delete(label);
    const before = this.opacities;
    this.opacities = new Map();
    ctx.resetTransform();
    for (const label of labels.reverse()) {
      const { id, visibility } = label.snake;
      const opacity = Math.min(1, (before.get(id) ?? 0) + (shown.has(label) ? fade : -fade));
      if (opacity <= 0) continue;
      this.opacities.set(id, opacity);
      ctx.globalAlpha = opacity * visibility;
      label.sprite.draw(ctx, label.left, label.top, label.isBelow);
    }
    ctx.globalAlpha = 1;
  }

  private spriteOf(ctx: CanvasRenderingContext2D, snake: SceneSnake, pixel: number): LabelSprite {
    const kept = this.sprites.get(snake.id);
    if (kept?.shows(snake, pixel)) return kept;
    const sprite = new LabelSprite(ctx, snake, pixel);
    this.sprites.set(snake.id, sprite);
    return sprite;
  }
}

function byPriority({ snake: a }: Anchor, { snake: b }: Anchor): number {
  return Number(b.own) - Number(a.own) || Number(a.bot) - Number(b.bot) || a.id - b.id;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
