import type { RoomMessage, Send } from "../protocol/messages";
import type { State, Welcome } from "../protocol/types";
import type { Scene, SceneEvent, Viewer } from "../state/scene";
import { takeSnapshot } from "../state/snapshot";
import { sceneOf } from "./interpolation";
import { KillCam } from "./kill-cam";
import { LocalPrediction } from "./local-prediction";
import { PredictedFood } from "./predicted-food";
import { eventsBetween } from "./scene-events";
import { MAX_BUFFER_MS, Timeline } from "./timeline";

/** The player's death gets no effect if it waited longer than this for a frame, as in a hidden tab. */
const MAX_DEATH_AGE_MS = 500;

/** The board as one player sees it after a `welcome`. It turns the server's messages into scenes. */
export class WorldView {
  readonly player: LocalPrediction;
  /** It shows the player's last death. */
  killCam: KillCam | undefined;
  private readonly viewer: Viewer;
  private readonly timeline: Timeline;
  private readonly food: PredictedFood;
  private undrawnDeath: { events: SceneEvent[]; at: number } | undefined;

  constructor({ rules, id, wait_ticks }: Welcome, send: Send) {
    this.viewer = { rules, ownId: id, waitTicks: wait_ticks };
    this.player = new LocalPrediction(this.viewer, send);
    this.timeline = new Timeline(this.viewer);
    this.food = new PredictedFood(rules.solo ? 0 : rules.tick_ms + MAX_BUFFER_MS);
  }

  onMessage(message: RoomMessage, now: number): void {
    this.player.onMessage(message, now);
    if (message.type === "state") this.onState(message, now);
  }

  /** The player's snake is drawn slightly in the future, and all else slightly in the past. */
  sceneAt(now: number): Scene | undefined {
    const { latest } = this.timeline;
    if (!latest) return undefined;
    const { solo } = this.viewer.rules;
    const past = solo ? sceneOf(latest, this.viewer) : this.timeline.sceneAt(now);
    if (!past) return undefined;

    const rivals = past.snakes.filter(({ own }) => !own);
    const events = past.events.filter(({ snake }) => !snake.own);
    const death = this.undrawnDeath;
    if (death && now - death.at < MAX_DEATH_AGE_MS) events.push(...death.events);
    this.undrawnDeath = undefined;

    const predicted = this.player.frameAt(now);
    const {
      eaten,
      remaining: food,
      hidden: eatenAhead,
    } = this.food.eat(past.food, predicted?.entered ?? [], now);
    if (predicted) {
      const { snake } = predicted;
      for (const at of eaten) events.push({ type: "eat", at, snake, byOwn: false });
      return {
        ...past,
        focus: snake.path[0],
        snakes: [...rivals, snake],
        food,
        events,
        eatenAhead,
        // The player's snake is drawn ahead, so its powers must not wait for the delayed scene.
        effects: latest.effects ?? [],
      };
    }
    if (solo || rivals.length === past.snakes.length) return { ...past, events };
    // The player has died, so their snake goes at once, although the delayed scene still has it.
    return { ...past, focus: latest.focus, snakes: rivals, food, events };
  }

  private onState(state: State, now: number): void {
    const { viewer, timeline } = this;
    const { solo } = viewer.rules;
    const before = timeline.latest;
    const after = takeSnapshot(before, state, viewer.ownId);
    const keepsLastPicture = solo && before && state.snakes.length === 0;
    if (!keepsLastPicture) timeline.add(after, now);

    if (!before || !after.deaths.some(({ id }) => id === viewer.ownId)) return;
    const events = eventsBetween(before, after, viewer).filter(({ snake }) => snake.own);
    this.undrawnDeath = { events, at: now };
    if (!solo) this.killCam = new KillCam(timeline.snapshots, viewer, now);
  }
}
