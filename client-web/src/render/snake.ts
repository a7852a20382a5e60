import type { Scene, SceneSnake } from "../state/scene";
import { fillDot, withDots } from "./canvas";
import { EFFECT_REACH } from "./effects";
import { skinOf, styleOf } from "./skins";
import { bodyReach, drawSnakeBody, type SnakeStyle } from "./snake-body";
import { drawHeads, HEAD_REACH, type Head, headAt } from "./snake-head";
import type { VisibleCopies } from "./wrapping";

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

/** Draws the player's own snake last, so that it is on top. Without a `time`, there are no sparks. */
export function drawSnakes(
  ctx: CanvasRenderingContext2D,
  snakes: readonly SceneSnake[],
  styleFor: (snake: SceneSnake) => SnakeStyle,
  copies: VisibleCopies,
  time: number | undefined,
): void {
  const drawTogether = (group: readonly SceneSnake[], visibility: number) => {
    const heads: Head[] = [];
    ctx.globalAlpha = visibility;
    for (const snake of group) {
      const { path, heading } = snake;
      const style = styleFor(snake);
      if (snake.boosting && time !== undefined) {
        copies.draw(ctx, path.slice(-1), EFFECT_REACH, () =>
          drawBoostSparks(ctx, snake, style.colour, time),
        );
      }
      copies.draw(ctx, path, bodyReach(style), () => drawSnakeBody(ctx, path, style));
      for (const offset of copies.ofPoint(path[0], HEAD_REACH)) {
        heads.push(headAt(path[0][0] + offset[0], path[0][1] + offset[1], heading, style));
      }
    }
    drawHeads(ctx, heads);
  };

  const rivals = snakes.filter(({ own }) => !own);
  // All that appear in one tick are equally visible, and so are all that disappear.
  for (const visibility of new Set(rivals.map((it) => it.visibility))) {
    drawTogether(
      rivals.filter((it) => it.visibility === visibility),
      visibility,
    );
  }
  for (const snake of snakes) if (snake.own) drawTogether([snake], snake.visibility);
  ctx.globalAlpha = 1;
}

/** Draws the sparks that fly from a boosting snake's tail. */
function drawBoostSparks(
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
