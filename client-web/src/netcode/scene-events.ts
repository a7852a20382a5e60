import { cellKey } from "../protocol/cell-key";
import type { SceneEvent, Viewer } from "../state/scene";
import type { Snapshot } from "../state/snapshot";
import { interpolateSnake } from "./interpolation";
import { MAX_STEPS_PER_TICK } from "./snake-pose";

/** Returns who ate and who died in the tick that led from one snapshot to the next. */
export function eventsBetween(before: Snapshot, after: Snapshot, viewer: Viewer): SceneEvent[] {
  const events: SceneEvent[] = [];
  const gone = new Set(before.food.map(cellKey));
  for (const cell of after.food) gone.delete(cellKey(cell));
  for (const eater of after.snakes.values()) {
    for (const at of eater.body.slice(0, MAX_STEPS_PER_TICK)) {
      if (!gone.delete(cellKey(at))) continue;
      const snake = interpolateSnake(eater, eater, 1, viewer);
      events.push({ type: "eat", at, snake, byOwn: false });
    }
  }
  for (const { id, at, by } of after.deaths) {
    const dead = before.snakes.get(id);
    if (!dead) continue;
    const snake = interpolateSnake(dead, dead, 1, viewer);
    events.push({ type: "death", at, snake, byOwn: by === viewer.ownId });
  }
  return events;
}
