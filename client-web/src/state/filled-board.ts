import { contains, nearestCopy, type Point } from "./geometry";
import type { Scene, SceneSnake } from "./scene";

/**
 * Returns the picture of a one-player game that has been won, given its last scene. The server
 * removes the snake as it eats the last food, so no update shows that move or the growth from it.
 */
export function withBoardFilled(scene: Scene): Scene {
  const cells = openCells(scene);
  const snake = scene.snakes[0] ?? standInAt(cells[0] ?? scene.focus);
  const [neck] = snake.path;
  const [food] = scene.food;
  const head = food ? nearestCopy(food.at, neck, scene.rules) : neck;
  const heading = food ? Math.atan2(head[1] - neck[1], head[0] - neck[0]) : snake.heading;
  const filled = { ...snake, heading, path: [head, ...snake.path, ...cells] as const };
  return { ...scene, snakes: [filled], food: [] };
}

/** A page that is reloaded after the win has never seen the snake. */
function standInAt(head: Point): SceneSnake {
  return {
    id: 0,
    name: "",
    bot: false,
    own: true,
    skin: undefined,
    team: undefined,
    boosting: false,
    visibility: 1,
    path: [head],
    heading: 0,
  };
}

function openCells({ rules: { width, height }, obstacles }: Scene): Point[] {
  const all = Array.from(
    { length: width * height },
    (_, index): Point => [index % width, Math.floor(index / width)],
  );
  return all.filter((cell) => !obstacles.some((rect) => contains(rect, cell)));
}
