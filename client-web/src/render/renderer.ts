import type { Scene, SceneSnake } from "../state/scene";
import { reducedMotionQuery } from "../util/reduced-motion";
import { type Box, Camera, type Screen, type Viewport } from "./camera";
import { drawFromAfar, MIN_DETAILED_SCALE } from "./distant";
import { drawEffects, Effects } from "./effects";
import { drawFloor, fadeCopies } from "./floor";
import { drawFog, knownArea } from "./fog";
import { FoodSprites } from "./food";
import { type Anchor, Labels } from "./labels";
import { Overview } from "./overview";
import { drawBadges } from "./powers";
import { animatedStyle, drawSnakes, staticStyle } from "./snake";
import { drawTiles } from "./tiles";
import { VisibleCopies } from "./wrapping";

/** Draws scenes on a canvas. Tiles and labels are measured in pixels, and all else in cells. */
export class Renderer {
  /** How many times their usual size the names are drawn. */
  nameScale = 1;
  private readonly ctx: CanvasRenderingContext2D;
  private readonly camera = new Camera();
  private readonly overview = new Overview();
  private readonly effects = new Effects();
  private readonly sprites = new FoodSprites();
  private readonly labels = new Labels();
  private readonly reducedMotion = reducedMotionQuery();

  constructor(canvas: HTMLCanvasElement) {
    const ctx = canvas.getContext("2d");
    if (!ctx) throw new Error("This browser cannot draw on a canvas");
    this.ctx = ctx;
  }

  /** `clearArea` is the part of the canvas that no panel covers, in CSS pixels. */
  draw(scene: Scene, now: number, clearArea?: Box): void {
    this.fitToScreen();
    const screen = screenOf(this.ctx.canvas, clearArea);
    if (scene.rules.solo) drawTiles(this.ctx, scene, screen.clear);
    else this.drawSmooth(scene, screen, now);
  }

  clear(): void {
    this.ctx.resetTransform();
    this.ctx.clearRect(0, 0, this.ctx.canvas.width, this.ctx.canvas.height);
  }

  private drawSmooth(scene: Scene, screen: Screen, now: number): void {
    const ctx = this.ctx;
    const viewport = scene.overview
      ? this.overview.viewport(scene.bounds, screen, now)
      : this.camera.viewport(scene.focus, scene.rules, screen, now);
    const { scale } = viewport;
    ctx.setTransform(scale, 0, 0, scale, -viewport.left * scale, -viewport.top * scale);
    ctx.lineCap = "round";
    ctx.lineJoin = "round";
    drawFloor(ctx, scene, viewport);
    this.drawObjects(scene, viewport, now);
    if (scene.overview && scene.rules.walls === "wrap") fadeCopies(ctx, scene, viewport);
    const known = scene.overview ? undefined : knownArea(scene.focus, scene.rules);
    if (known) drawFog(ctx, known, viewport);
    this.drawNames(scene, viewport, known, now);
  }

  private drawObjects(scene: Scene, viewport: Viewport, now: number): void {
    const ctx = this.ctx;
    const reducedMotion = this.reducedMotion.matches;
    const copies = new VisibleCopies(viewport, scene.rules);
    this.effects.advance(reducedMotion ? [] : scene.events, now);
    if (viewport.scale < MIN_DETAILED_SCALE) drawFromAfar(ctx, scene, copies, 1 / viewport.scale);
    else this.drawInDetail(scene, copies, viewport.scale, reducedMotion ? undefined : now);
    drawEffects(ctx, this.effects.active, copies, now);
  }

  /** Without a `time`, nothing is animated. */
  private drawInDetail(
    scene: Scene,
    copies: VisibleCopies,
    scale: number,
    time: number | undefined,
  ): void {
    const ctx = this.ctx;
    this.sprites.setScale(Math.ceil(scale));
    this.sprites.draw(ctx, scene.food, copies, time);
    const styleOf = (snake: SceneSnake) =>
      time === undefined
        ? staticStyle(snake)
        : animatedStyle(snake, scene, this.effects.swelling(snake.id, time), time);
    drawSnakes(ctx, scene.snakes, styleOf, copies, time);
    if (scene.effects.length === 0) return;
    for (const { id, path } of scene.snakes) {
      const powers = scene.effects.filter((it) => it.id === id).map(({ kind }) => kind);
      copies.draw(ctx, [path[0]], 1 + powers.length, () => drawBadges(ctx, powers, path[0]));
    }
  }

  private drawNames(
    { snakes, rules, overview }: Scene,
    viewport: Viewport,
    known: Box | undefined,
    now: number,
  ): void {
    const pixel = devicePixelRatio * this.nameScale;
    const cell = viewport.scale / pixel;
    const board = {
      ...viewport,
      left: 0,
      top: 0,
      right: rules.width - 1,
      bottom: rules.height - 1,
    };
    const named =
      overview && rules.walls === "wrap" ? board : intersection(viewport, known ?? viewport);
    const copies = new VisibleCopies(named, rules);
    const anchors: Anchor[] = [];
    for (const snake of snakes) {
      const head = snake.path[0];
      for (const offset of copies.ofPoint(head, 0.5)) {
        const x = (head[0] + offset[0] - viewport.left) * cell;
        anchors.push({ snake, x, y: (head[1] + offset[1] - viewport.top) * cell });
      }
    }
    this.labels.draw(this.ctx, anchors, cell, pixel, now, overview);
  }

  /** This runs every frame, because no event reports that a window has moved to a denser screen. */
  private fitToScreen(): void {
    const { canvas } = this.ctx;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }
}

function screenOf({ width, height }: HTMLCanvasElement, clearArea: Box | undefined): Screen {
  if (!clearArea)
    return { width, height, clear: { left: 0, top: 0, right: width, bottom: height } };
  const { left, top, right, bottom } = clearArea;
  const ratio = devicePixelRatio;
  const clear = {
    left: left * ratio,
    top: top * ratio,
    right: right * ratio,
    bottom: bottom * ratio,
  };
  return { width, height, clear };
}

function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}
