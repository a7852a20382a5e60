import { Timeline } from "../../../client-web/src/netcode/timeline";
import { WorldView } from "../../../client-web/src/netcode/world-view";
import { DIRECTION_OFFSETS } from "../../../client-web/src/protocol/directions";
import { takeSnapshot } from "../../../client-web/src/state/snapshot";
import { cellOf, TurnScorer } from "./turn-scorer.js";

export const FRAME_MS = 16;
const PAUSE_MS = 200;
const FOOD_REACH = 10;

const sidesOf = (dir) => (DIRECTION_OFFSETS[dir][0] ? ["up", "down"] : ["left", "right"]);

/** Uses the client's own modules, connected as the page connects them. */
function predictingClient(welcome, send) {
  const view = new WorldView(welcome, send);
  return {
    onMessage: (message, now) => view.onMessage(message, now),
    sceneAt: (now) => view.sceneAt(now),
    turn: (dir, now) => view.player.turn(dir, now),
    boost: (now) => view.player.setBoost(true, now),
  };
}

/** A client to compare with. It draws its own snake like a rival, and does not stamp its turns. */
function plainClient({ rules, id }, send) {
  const timeline = new Timeline({ rules, ownId: id });
  return {
    onMessage(message, now) {
      if (message.type === "state") timeline.add(takeSnapshot(timeline.latest, message, id), now);
    },
    sceneAt: (now) => timeline.sceneAt(now),
    turn: (dir) => send({ type: "turn", dir }),
    boost: () => send({ type: "boost", on: true }),
  };
}

/** Steers by the drawn scene, toward food or at random. It needs a board that wraps. */
export class SimulatedPlayer {
  #heading;
  #pausesUntil = 0;
  #spawnRequested = false;

  constructor(welcome, send, { predicts, boosts, seeksPickups = false, random }) {
    Object.assign(this, { welcome, send, boosts, seeksPickups, random });
    this.client = (predicts ? predictingClient : plainClient)(welcome, send);
    this.scorer = new TurnScorer(welcome);
  }

  onMessage(message, now) {
    this.client.onMessage(message, now);
    if (message.type !== "state") return;
    this.scorer.onState(message);
    const snake = message.snakes.find(({ id }) => id === this.welcome.id);
    if (snake && !this.#heading) {
      this.#pausesUntil = now + 2 * PAUSE_MS;
      if (this.boosts) this.client.boost(now);
    }
    if (!snake && !this.#spawnRequested) this.send({ type: "spawn" });
    this.#spawnRequested = !snake;
    this.#heading = snake && (this.#heading ?? snake.dir);
  }

  /** A key comes at the worst time: when the frame that it answers is about to be replaced. */
  frame(now) {
    const own = this.scene?.snakes.find((snake) => snake.own);
    const dir = own && this.#heading && now >= this.#pausesUntil && this.#choose(own);
    if (dir) {
      this.scorer.onKeyPress(dir, own);
      this.client.turn(dir, now);
      this.#heading = dir;
      this.#pausesUntil = now + PAUSE_MS;
    }
    this.scene = this.client.sceneAt(now);
  }

  #choose(own) {
    const [x, y] = cellOf(own.path[0], this.welcome.rules);
    const pickups = this.seeksPickups ? this.scene.food.filter(({ power }) => power) : [];
    if (pickups.length > 0) return this.#turnToward(pickups, [x, y]);
    const leadsToFood = (dir) =>
      this.scene.food.some(({ at }) => {
        const [dx, dy] = DIRECTION_OFFSETS[dir];
        const far = (at[0] - x) * dx + (at[1] - y) * dy;
        return far > 0 && far <= FOOD_REACH && at[0] === x + far * dx && at[1] === y + far * dy;
      });
    const chance = this.random();
    if (chance > 0.4 || leadsToFood(this.#heading)) return undefined;
    const sides = sidesOf(this.#heading);
    return chance < 0.05 ? sides[Math.floor(this.random() * 2)] : sides.find(leadsToFood);
  }

  /** Keeps straight on until it is level with the nearest of `food`, and then turns to it. */
  #turnToward(food, [x, y]) {
    const distance = ({ at }) => Math.abs(at[0] - x) + Math.abs(at[1] - y);
    const { at } = food.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const ahead = (dir) =>
      (at[0] - x) * DIRECTION_OFFSETS[dir][0] + (at[1] - y) * DIRECTION_OFFSETS[dir][1];
    if (ahead(this.#heading) > 0) return undefined;
    const [one, other] = sidesOf(this.#heading);
    return ahead(one) > 0 ? one : other;
  }
}
