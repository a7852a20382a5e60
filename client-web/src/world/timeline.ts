import { blend, type Viewpoint } from "./blend";
import { Clock } from "./clock";
import { clamp } from "./geometry";
import type { Scene } from "./scene";
import type { Snapshot } from "./snapshot";

/** How late an update may be before the picture has to wait for it. */
const JITTER_MS = 25;
/** The most snapshots kept, so that a hidden tab has no backlog to play. */
const KEPT = 8;

/** Turns the snapshots of a live game into a scene for any instant. The caller passes the time. */
export class Timeline {
  private snapshots: Snapshot[] = [];
  private readonly clock: Clock;
  private shownTick = 0;

  constructor(private readonly viewer: Viewpoint) {
    this.clock = new Clock(viewer.rules.tick_ms);
  }

  get latest(): Snapshot | undefined {
    return this.snapshots.at(-1);
  }

  add(snapshot: Snapshot, now: number): void {
    const follows = this.latest?.tick === snapshot.tick - 1;
    this.snapshots = [...(follows ? this.snapshots.slice(1 - KEPT) : []), snapshot];
    this.clock.observe(snapshot.tick, now);
  }

  /** The picture glides toward an update during the tick after it arrives, and never runs back. */
  sceneAt(now: number): Scene | undefined {
    const [oldest] = this.snapshots;
    const { latest } = this;
    if (!oldest || !latest) return undefined;

    const due = this.clock.tickAt(now - JITTER_MS) - 1;
    this.shownTick = clamp(Math.max(due, this.shownTick), oldest.tick, latest.tick);
    const index = Math.ceil(this.shownTick) - oldest.tick;
    const after = this.snapshots[index] ?? latest;
    const before = this.snapshots[index - 1] ?? after;
    return blend(before, after, 1 - (after.tick - this.shownTick), this.viewer);
  }
}
