import type { Point } from "../world/geometry";
import type { Scene } from "../world/scene";
import { Camera, frameAround } from "./camera";
import { drawFloor } from "./floor";
import { drawFood } from "./food";
import { drawLabel } from "./label";
import type { Pen } from "./pen";
import { boxAround, repeats } from "./repeats";
import { drawSnake } from "./snake";
import { drawTiles, TILE_LOOKS } from "./tiles";

/** How far a label may reach from its head, in cells. */
const LABEL_REACH = 8;

/** Draws scenes on a canvas. Everything it calls draws in cells, except the tiles. */
export class Stage {
  private readonly pen: Pen;
  private readonly camera = new Camera();

  constructor(canvas: HTMLCanvasElement) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("This browser cannot draw on a canvas");
    this.pen = pen;
  }

  draw(scene: Scene, now: number): void {
    this.matchScreen();
    const look = TILE_LOOKS.get(scene.rules.mode);
    if (look) drawTiles(this.pen, scene, look);
    else this.drawArena(scene, now);
  }

  clear(): void {
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, this.pen.canvas.width, this.pen.canvas.height);
  }

  private drawArena(scene: Scene, now: number): void {
    const pen = this.pen;
    const centre = this.camera.follow(scene.focus, scene.rules, now);
    const frame = frameAround(centre, pen.canvas.width, pen.canvas.height);
    const { scale } = frame;
    pen.setTransform(scale, 0, 0, scale, -frame.left * scale, -frame.top * scale);
    pen.lineCap = "round";
    pen.lineJoin = "round";

    const whereSeen = (points: readonly Point[], margin: number, draw: () => void) => {
      for (const offset of repeats(boxAround(points, margin), frame, scene.rules)) {
        pen.save();
        pen.translate(...offset);
        draw();
        pen.restore();
      }
    };
    const snakes = [...scene.snakes].sort((a, b) => Number(a.own) - Number(b.own));
    drawFloor(pen, scene, frame);
    for (const food of scene.food) whereSeen([food.at], 0.5, () => drawFood(pen, food));
    for (const snake of snakes) whereSeen(snake.path, 1, () => drawSnake(pen, snake));
    for (const snake of snakes) {
      whereSeen([snake.path[0]], LABEL_REACH, () =>
        drawLabel(pen, snake, scale / devicePixelRatio),
      );
    }
  }

  /** Checked each frame, since no event tells of a window moving to a denser screen. */
  private matchScreen(): void {
    const { canvas } = this.pen;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }
}
