import { cellKey } from "../protocol/cell-key";
import type { Scene } from "../state/scene";

/** Adds another player at this device to a scene: their snake as they predict it, and its events. */
export function withLocalPlayer(scene: Scene, theirs: Scene, id: number): Scene {
  const snake = theirs.snakes.find((it) => it.id === id);
  const eaten = new Set(theirs.eatenAhead?.map(cellKey));
  return {
    ...scene,
    snakes: [...scene.snakes.filter((it) => it.id !== id), ...(snake ? [snake] : [])],
    food: scene.food.filter(({ at }) => !eaten.has(cellKey(at))),
    events: [
      ...scene.events.filter((it) => it.snake.id !== id),
      ...theirs.events.filter((it) => it.snake.id === id),
    ],
  };
}
