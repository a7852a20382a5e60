import type { Score } from "../../net/urls";
import { interpolateScene, sceneOf } from "../../netcode/interpolation";
import { eventsBetween } from "../../netcode/scene-events";
import { withBoardFilled } from "../../state/filled-board";
import { clamp, type Point } from "../../state/geometry";
import type { Scene, SceneEvent, Viewer } from "../../state/scene";
import { NO_SNAKE, type ReplayIndex } from "./replay-index";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A longer gap between two pictures means that the tab was hidden, and the replay waits for it. */
const MAX_GAP_MS = 250;
/** How long the view stays on the crash of the snake that it follows, in the game's time. */
const CRASH_MS = 1500;

/** Plays a replay. It holds the position, the speed and the snake that the view follows. */
export class Playback {
  playing = false;
  speed = 1;
  /** While a finger or the mouse is on the slider, playing waits. */
  scrubbing = false;
  /** A snake's id, or `undefined` for the whole board. */
  private followed: number | undefined;
  /** The score whose player is followed, until the viewer chooses for themselves. */
  private score: Score | undefined;
  /** In frames. While playing, it can lie between two. A seek can put it past what has been read. */
  private position = 0;
  private drawnAt: number | undefined;

  constructor(
    readonly index: ReplayIndex,
    score?: Score,
  ) {
    this.score = score;
  }

  get following(): number | undefined {
    return this.followed;
  }

  set following(id: number | undefined) {
    this.followed = id;
    this.score = undefined;
  }

  get solo(): boolean {
    return this.index.file.rules.solo;
  }

  get frame(): number {
    return Math.round(this.position);
  }

  get atEnd(): boolean {
    return this.position === this.index.lastFrame;
  }

  secondsAt(frame: number): number {
    return (frame * this.tickMs) / 1000;
  }

  /** Plays or pauses. At the end, it plays again from the start. */
  toggle(): void {
    this.playing = !this.playing;
    this.seek(this.playing && this.atEnd ? 0 : this.frame);
  }

  seek(frame: number): void {
    this.position = clamp(Math.round(frame), 0, this.index.lastFrame);
  }

  step(frames: number): void {
    this.playing = false;
    this.seek(this.frame + frames);
  }

  skip(seconds: number): void {
    this.seek(this.frame + Math.sign(seconds) * Math.ceil(Math.abs(seconds) / this.secondsAt(1)));
  }

  changeSpeed(step: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + step] ?? this.speed;
  }

  /** Follows the next snake that is alive now. After the last comes the whole board. */
  followNext(): void {
    if (this.solo) return;
    const alive = this.index.snapshotAt(Math.min(this.frame, this.index.lastReadFrame)).snakes;
    const ids = Array.from(this.index.participants.players, ({ id }) => id).filter((id) =>
      alive.has(id),
    );
    this.following = ids[ids.indexOf(this.following ?? NO_SNAKE) + 1];
  }

  /** Returns nothing while the file has not been read as far as the position. */
  sceneAt(now: number): Scene | undefined {
    const gap = clamp(now - (this.drawnAt ?? now), 0, MAX_GAP_MS);
    this.drawnAt = now;
    if (this.position > this.index.lastReadFrame) return undefined;
    this.followScorer();
    const from = this.frame;
    if (this.playing && !this.scrubbing) {
      const reached = this.position + (gap * this.speed) / this.tickMs;
      this.position = Math.min(reached, this.index.lastReadFrame);
      this.playing = !this.atEnd;
    }
    return this.solo ? this.soloScene() : this.smoothScene(this.eventsSince(from));
  }

  /** Only the whole file settles which of two namesakes set the score. */
  private followScorer(): void {
    if (!this.score) return;
    this.followed = this.index.participants.scorer(this.score.name, this.score.score)?.id;
    if (this.index.isComplete) this.score = undefined;
  }

  private get tickMs(): number {
    return this.index.file.rules.tick_ms;
  }

  private get viewer(): Viewer {
    return { rules: this.index.file.rules, ownId: this.following ?? NO_SNAKE };
  }

  /** As in the live game, the snake moves a whole cell at a time, and a crash keeps its picture. */
  private soloScene(): Scene {
    const { frame } = this;
    const current = this.index.snapshotAt(frame);
    const hasCrashed = current.snakes.size === 0 && frame > 0;
    const shown = hasCrashed ? this.index.snapshotAt(frame - 1) : current;
    const scene = { ...sceneOf(shown, this.viewer), overview: true };
    return hasCrashed && this.index.file.end.outcome === "won" ? withBoardFilled(scene) : scene;
  }

  private smoothScene(events: SceneEvent[]): Scene {
    const frame = Math.ceil(this.position);
    const before = this.index.snapshotAt(Math.max(0, frame - 1));
    const after = this.index.snapshotAt(frame);
    const scene = interpolateScene(before, after, 1 - (frame - this.position), this.viewer);
    const focus = scene.snakes.find(({ own }) => own)?.path[0] ?? this.recentCrash();
    return { ...scene, events, focus: focus ?? scene.focus, overview: !focus };
  }

  private eventsSince(from: number): SceneEvent[] {
    const events: SceneEvent[] = [];
    for (let frame = from; frame < this.frame; frame++) {
      const before = this.index.snapshotAt(frame);
      events.push(...eventsBetween(before, this.index.snapshotAt(frame + 1), this.viewer));
    }
    return events;
  }

  /** Returns where the followed snake died, if that was a moment ago. */
  private recentCrash(): Point | undefined {
    const death = this.index.participants.byId.get(this.viewer.ownId)?.death;
    const sinceMs = death ? (this.position - death.frame) * this.tickMs : -1;
    return sinceMs >= 0 && sinceMs < CRASH_MS ? death?.at : undefined;
  }
}
