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
const PAINTED_PER_FRAME = 1;
const MEASURED_PER_FRAME = 8;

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
    return this.clearBox(left, y - rise - HEIGHT, width) ?? this.clearBox(left, y + rise, width);
  }

  private clearBox(left: number, top: number, width: number): Box | undefined {
    const box = { left, right: left + width, top, bottom: top + HEIGHT };
    return overlapsAny(box, this.sights) ? undefined : box;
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

/** The space for one frame's labels. It takes few enough to leave the game easy to see. */
export class LabelSpace {
  private readonly taken: Box[] = [];

  constructor(private readonly max = MAX_LABELS) {}

  get isFull(): boolean {
    return this.taken.length >= this.max;
  }

  /** Takes the box, unless it overlaps an earlier one. */
  claim(box: Box): boolean {
    if (this.isFull || overlapsAny(box, this.taken)) return false;
    this.taken.push(box);
    return true;
  }
}

interface Label {
  readonly sprite: LabelSprite;
  readonly box: Box;
  readonly anchor: Anchor;
  readonly opacity: number;
}

/** Draws names above heads. Where they overlap, the player's own wins, and a person's beats a bot's. */
export class Labels {
  private readonly sprites = new Map<number, LabelSprite>();
  /** Only the labels that showed in the last frame have one. */
  private readonly opacities = new Map<number, number>();
  private drawnAt = 0;
  /** How many more names this frame may measure. */
  private toMeasure = 0;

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
    if (this.sprites.size > anchors.length + SPARE_SPRITES) this.forgetHidden();

    const placer = new LabelPlacer(anchors, cell, screenWidth);
    const space = new LabelSpace(showsAll ? Infinity : MAX_LABELS);
    const labels: Label[] = [];
    let toPaint = PAINTED_PER_FRAME;
    this.toMeasure = MEASURED_PER_FRAME;
    for (const anchor of [...anchors].sort(byPriority)) {
      const before = this.opacities.get(anchor.snake.id) ?? 0;
      if (before === 0 && space.isFull) continue;
      const sprite = this.spriteOf(ctx, anchor.snake, pixel);
      const box = sprite && placer.place(anchor, sprite.width);
      if (!box) continue;
      const isShown = space.claim(box) && (sprite.isPainted || toPaint-- > 0);
      const opacity = Math.min(1, before + (isShown ? fade : -fade));
      if (opacity > 0) labels.push({ sprite, box, anchor, opacity });
    }
    this.show(ctx, labels.reverse());
  }

  private forgetHidden(): void {
    for (const id of this.sprites.keys()) if (!this.opacities.has(id)) this.sprites.delete(id);
  }

  private show(ctx: CanvasRenderingContext2D, labels: readonly Label[]): void {
    this.opacities.clear();
    ctx.resetTransform();
    for (const { sprite, box, anchor, opacity } of labels) {
      this.opacities.set(anchor.snake.id, opacity);
      ctx.globalAlpha = opacity * anchor.snake.visibility;
      sprite.draw(ctx, box.left, box.top, box.top > anchor.y);
    }
    ctx.globalAlpha = 1;
  }

  private spriteOf(
    ctx: CanvasRenderingContext2D,
    snake: SceneSnake,
    pixel: number,
  ): LabelSprite | undefined {
    const kept = this.sprites.get(snake.id);
    if (kept?.shows(snake, pixel)) return kept;
    if (this.toMeasure-- <= 0) return undefined;
    const sprite = new LabelSprite(ctx, snake, pixel);
    this.sprites.set(snake.id, sprite);
    return sprite;
  }
}

function byPriority({ snake: a }: Anchor, { snake: b }: Anchor): number {
  return Number(b.own) - Number(a.own) || Number(a.bot) - Number(b.bot) || a.id - b.id;
}

function overlapsAny(a: Box, others: readonly Box[]): boolean {
  return others.some(
    (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
  );
}
