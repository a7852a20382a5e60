import { contains, nearestCopy, type Point } from "./geometry";
import type { Scene } from "./scene";

/**
 * Returns the picture of a one-player game that has been won, given its last scene. The server
 * removes the snake as it eats the last food, so no update shows that move or the growth from it.
 */
export function withBoardFilled(scene: Scene): Scene {
  const [snake] = scene.snakes;
  if (!snake) return scene;
  const [neck] = snake.path;
  const [food] = scene.food;
  const head = food ? nearestCopy(food.at, neck, scene.rules) : neck;
  const heading = food ? Math.atan2(head[1] - neck[1], head[0] - neck[0]) : snake.heading;
  const filled = { ...snake, heading, path: [head, ...snake.path, ...openCells(scene)] as const };
  return { ...scene, snakes: [filled], food: [] };
}

function openCells({ rules: { width, height }, obstacles }: Scene): Point[] {
  const all = Array.from(
    { length: width * height },
    (_, index): Point => [index % width, Math.floor(index / width)],
  );
  return all.filter((cell) => !obstacles.some((rect) => contains(rect, cell)));
}
