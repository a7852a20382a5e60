import { cellKey } from "../protocol/cell-key";
import type { Cell, Snake } from "../protocol/types";
import { distance, lerpPoint, nearestCopy } from "../state/geometry";
import type { Scene, SceneFood, SceneSnake, Viewer } from "../state/scene";
import type { Snapshot } from "../state/snapshot";
import { interpolatePose, MAX_STEPS_PER_TICK, stepsTaken } from "./snake-pose";

/** Returns the scene at a `fraction`, from 0 to 1, of the way between two successive ticks. */
export function interpolateScene(
  before: Snapshot,
  after: Snapshot,
  fraction: number,
  viewer: Viewer,
): Scene {
  const from = nearestCopy(before.focus, after.focus, viewer.rules);
  const jumped = distance(from, after.focus) > MAX_STEPS_PER_TICK;
  return {
    rules: viewer.rules,
    bounds: after.bounds,
    nextBounds: after.nextBounds,
    obstacles: after.obstacles ?? viewer.rules.obstacles ?? [],
    effects: after.effects ?? [],
    focus: jumped ? after.focus : lerpPoint(from, after.focus, fraction),
    snakes: interpolateSnakes(before, after, fraction, viewer),
    food: interpolateFood(before, after, fraction),
    events: [],
    killCam: false,
    overview: false,
  };
}

/** Returns the scene of exactly one tick. */
export function sceneOf(snapshot: Snapshot, viewer: Viewer): Scene {
  return interpolateScene(snapshot, snapshot, 1, viewer);
}

/** Returns one snake at a `fraction` of the way through a tick. */
export function interpolateSnake(
  from: Snake,
  to: Snake,
  fraction: number,
  viewer: Viewer,
  visibility = 1,
): SceneSnake {
  const { path, heading } = interpolatePose(from, to, fraction, viewer.rules);
  return {
    path,
    heading,
    id: to.id,
    name: to.name,
    bot: to.bot ?? false,
    own: to.id === viewer.ownId,
    skin: to.skin,
    team: to.team,
    boosting: stepsTaken(from, to, viewer.rules) === MAX_STEPS_PER_TICK,
    visibility,
  };
}

function interpolateSnakes(before: Snapshot, after: Snapshot, fraction: number, viewer: Viewer) {
  const snakes: SceneSnake[] = [];
  const add = (from: Snake, to: Snake, visibility: number) =>
    snakes.push(interpolateSnake(from, to, fraction, viewer, visibility));

  // A player keeps their id after a death, so the same id in both snapshots may be two lives.
  const died = new Set(before === after ? [] : after.deaths.map((death) => death.id));
  for (const snake of before.snakes.values()) {
    const next = after.snakes.get(snake.id);
    if (next && !died.has(snake.id)) add(snake, next, 1);
    else if (fraction < 1) add(snake, snake, 1 - fraction);
  }
  for (const snake of after.snakes.values()) {
    if (!before.snakes.has(snake.id) || died.has(snake.id)) add(snake, snake, fraction);
  }
  return snakes;
}

function interpolateFood(before: Snapshot, after: Snapshot, fraction: number): SceneFood[] {
  const gone = new Map<number, Cell>();
  for (const at of before.food) gone.set(cellKey(at), at);
  const food: SceneFood[] = after.food.map((at) => ({
    at,
    visibility: gone.delete(cellKey(at)) ? 1 : fraction,
  }));
  for (const at of gone.values()) food.push({ at, visibility: 1 - fraction });

  const pickups = [...(before.pickups ?? []), ...(after.pickups ?? [])];
  if (pickups.length === 0) return food;
  const powers = new Map(pickups.map(({ at, kind }) => [cellKey(at), kind]));
  return food.map((each) => {
    const power = powers.get(cellKey(each.at));
    return power ? { ...each, power } : each;
  });
}
