import type { Scene, SceneSnake } from "../state/scene";
import { fillDot, withDots } from "./canvas";
import { skinOf, styleOf } from "./skins";
import { drawSnakeBody, type SnakeStyle } from "./snake-body";

/** How far away a snake notices food, in cells. */
const GAZE_RANGE = 5;
const BLINK = { every: 4300, lasts: 130 };
const FLICK = { every: 2900, lasts: 320 };
const BOOST_SPARKS = 9;
const SPARK_MS = 380;

/** The player's own snake has a white rim and a halo, so it stands out in any skin. */
export function staticStyle(snake: SceneSnake): SnakeStyle {
  const glow = snake.boosting ? 1 : snake.own ? 0.4 : 0;
  const { colour, pattern } = styleOf(skinOf(snake));
  return { colour, pattern, own: snake.own, glow };
}

/** Adds animation: the snake looks at the nearest food, blinks and flicks its tongue. */
export function animatedStyle(
  snake: SceneSnake,
  scene: Scene,
  swelling: number,
  now: number,
): SnakeStyle {
  const time = Math.floor(now) + snake.id * 977;
  const flick = (time % FLICK.every) / FLICK.lasts;
  const { colour, pattern, own = false, glow = 0 } = staticStyle(snake);
  return {
    colour,
    pattern,
    own,
    glow,
    gaze: gazeOf(snake, scene),
    blinking: time % BLINK.every < BLINK.lasts,
    tongue: flick < 1 ? Math.sin(flick * Math.PI) : 0,
    swelling,
  };
}

export function drawSnake(
  ctx: CanvasRenderingContext2D,
  snake: SceneSnake,
  style: SnakeStyle,
): void {
  ctx.globalAlpha = snake.visibility;
  drawSnakeBody(ctx, snake, style);
  ctx.globalAlpha = 1;
}

/** Draws the sparks that fly from a boosting snake's tail. */
export function drawBoostSparks(
  ctx: CanvasRenderingContext2D,
  { path }: SceneSnake,
  colour: string,
  now: number,
): void {
  const [x, y] = path.at(-1) ?? path[0];
  const [fromX, fromY] = path.at(-3) ?? path[0];
  const away = Math.atan2(y - fromY, x - fromX);
  withDots(ctx, () => {
    for (let spark = 0; spark < BOOST_SPARKS; spark++) {
      const age = (now / SPARK_MS + spark / BOOST_SPARKS) % 1;
      const angle = away + 0.3 * Math.sin(spark * 2.4);
      ctx.fillStyle = spark % 3 ? colour : "#fff";
      fillDot(ctx, x + Math.cos(angle) * age * 3, y + Math.sin(angle) * age * 3, 0.17 * (1 - age));
    }
  });
}

function gazeOf({ path, heading }: SceneSnake, { food, rules }: Scene): number {
  const head = path[0];
  const width = rules.walls === "wrap" ? rules.width : Infinity;
  const height = rules.walls === "wrap" ? rules.height : Infinity;
  let gaze = 0;
  let nearestSquared = GAZE_RANGE * GAZE_RANGE;
  for (const { at } of food) {
    const dx = shorterWay(at[0] - head[0], width);
    if (dx * dx >= nearestSquared) continue;
    const dy = shorterWay(at[1] - head[1], height);
    if (dx * dx + dy * dy >= nearestSquared) continue;
    nearestSquared = dx * dx + dy * dy;
    gaze = Math.atan2(dy, dx) - heading;
  }
  return gaze;
}

/** On a board that wraps after `side` cells, the way over the edge may be the shorter one. */
function shorterWay(gap: number, side: number): number {
  return 2 * Math.abs(gap) > side ? gap - Math.sign(gap) * side : gap;
}
