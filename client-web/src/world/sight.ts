import { isSolo } from "../modes";
import type { News } from "../net/connection";
import type { State } from "../net/mirror";
import { blend, type Viewpoint } from "./blend";
import type { Scene } from "./scene";
import { takeSnapshot } from "./snapshot";
import { Timeline } from "./timeline";

/** What a connection sees of the board: messages go in, and scenes come out. */
export class Sight {
  private seen: { viewer: Viewpoint; timeline: Timeline } | undefined;

  hear(message: News, now: number): void {
    if (message.type === "welcome") {
      const viewer = { rules: message.rules, own: message.id };
      this.seen = { viewer, timeline: new Timeline(viewer) };
    } else if (message.type === "state") {
      this.update(message, now);
    }
  }

  sceneAt(now: number): Scene | undefined {
    if (!this.seen) return undefined;
    const { viewer, timeline } = this.seen;
    if (!isSolo(viewer.rules.mode)) return timeline.sceneAt(now);
    return timeline.latest && blend(timeline.latest, timeline.latest, 1, viewer);
  }

  private update(state: State, now: number): void {
    if (!this.seen) return;
    const { viewer, timeline } = this.seen;
    const keepsLastPicture = isSolo(viewer.rules.mode) && state.snakes.length === 0;
    if (keepsLastPicture && timeline.latest) return;
    timeline.add(takeSnapshot(timeline.latest, state, viewer.own), now);
  }
}
