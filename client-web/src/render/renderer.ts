import type { Point } from "../state/geometry";
import type { Scene } from "../state/scene";
import { reducedMotionQuery } from "../util/reduced-motion";
import { type Box, Camera, type Screen, type Viewport } from "./camera";
import { drawEffect, EFFECT_REACH, Effects, reachOf } from "./effects";
import { drawFloor, fadeCopies } from "./floor";
import { drawFog, knownArea } from "./fog";
import { FoodSprites } from "./food";
import { type Anchor, Labels } from "./labels";
import { Overview } from "./overview";
import { drawBadges, drawPickup } from "./powers";
import { animatedStyle, drawBoostSparks, drawSnake, staticStyle } from "./snake";
import { drawTiles } from "./tiles";
import { boxAround, visibleOffsets } from "./wrapping";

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
    const drawWhereVisible = (points: readonly Point[], margin: number, draw: () => void) => {
      for (const offset of visibleOffsets(boxAround(points, margin), viewport, scene.rules)) {
        const x = offset[0];
        const y = offset[1];
        if (x || y) ctx.translate(x, y);
        draw();
        if (x || y) ctx.translate(-x, -y);
      }
    };

    this.effects.advance(reducedMotion ? [] : scene.events, now);
    this.sprites.setScale(Math.ceil(viewport.scale));
    const pulseTime = reducedMotion ? undefined : now;
    for (const food of scene.food) {
      drawWhereVisible([food.at], 1, () => {
        if (food.power) drawPickup(ctx, food.power, food.at);
        else this.sprites.draw(ctx, food, pulseTime);
      });
    }
    for (const snake of [...scene.snakes].sort((a, b) => Number(a.own) - Number(b.own))) {
      const swelling = this.effects.swelling(snake.id, now);
      const style = reducedMotion ? staticStyle(snake) : animatedStyle(snake, scene, swelling, now);
      if (snake.boosting && !reducedMotion) {
        const tail = snake.path.slice(-1);
        drawWhereVisible(tail, EFFECT_REACH, () => drawBoostSparks(ctx, snake, style.colour, now));
      }
      drawWhereVisible(snake.path, 1.2, () => {
        drawSnake(ctx, snake, style);
        if (scene.effects.length === 0) return;
        const powers = scene.effects.filter(({ id }) => id === snake.id).map(({ kind }) => kind);
        drawBadges(ctx, powers, snake.path[0]);
      });
    }
    for (const effect of this.effects.active) {
      drawWhereVisible(effect.points, reachOf(effect), () => drawEffect(ctx, effect, now));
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
    const anchors: Anchor[] = [];
    for (const snake of snakes) {
      const head = snake.path[0];
      for (const offset of visibleOffsets(boxAround([head], 0.5), named, rules)) {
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
