import { Mirror } from "../../net/mirror";
import type { Cell, Delta } from "../../protocol/types";
import { type Snapshot, takeSnapshot } from "../../state/snapshot";
import type { Steps } from "../../util/slices";
import { ReplayError, type ReplayFile } from "./file";
import { Participants } from "./participants";

/** A longer replay spaces its keyframes further apart, so that their memory is bounded. */
const MAX_KEYFRAMES = 256;
const MIN_KEYFRAME_SPACING = 4096;
/** No snake has this id. */
export const NO_SNAKE = -1;

/** A mirror, and the frame that it applies next. */
interface Cursor {
  readonly mirror: Mirror;
  frame: number;
}

/** Gives the board at any frame of a replay. A frame is one delta, even if it skips ticks. */
export class ReplayIndex {
  readonly participants = new Participants();
  /**
   * The characters of text from one keyframe to the next. They measure the work of a seek better
   * than frames do, because a round begins with many snakes and ends with few.
   */
  private readonly spacing: number;
  private readonly keyframes: Cursor[] = [];
  private textUntilKeyframe = 0;
  /** This runs through the file once, ahead of playing. */
  private readonly reader: Cursor;
  private player: Cursor | undefined;
  /** The last two frames that were asked for, which is all that playing forward needs. */
  private cache: { frame: number; snapshot: Snapshot }[] = [];

  /** Reads only the first frame, so that playing can begin. `readAll` reads the others. */
  constructor(readonly file: ReplayFile) {
    if (file.deltas.length === 0) throw new ReplayError("empty");
    const size = file.deltas.reduce((sum, line) => sum + line.length, 0);
    this.spacing = Math.max(MIN_KEYFRAME_SPACING, size / MAX_KEYFRAMES);
    this.reader = { mirror: new Mirror(file.rules), frame: 0 };
    this.readFrame();
  }

  get lastFrame(): number {
    return this.file.deltas.length - 1;
  }

  /** No later frame can be shown yet. */
  get lastReadFrame(): number {
    return this.reader.frame - 1;
  }

  get isComplete(): boolean {
    return this.lastReadFrame === this.lastFrame;
  }

  /** Throws a `ReplayError` at a damaged frame. */
  *readAll(): Steps<void> {
    while (!this.isComplete) yield this.readFrame();
  }

  snapshotAt(frame: number): Snapshot {
    const cached = this.cache.find((it) => it.frame === frame);
    if (cached) return cached.snapshot;
    const keyframe = this.keyframes.filter((it) => it.frame <= frame).at(-1);
    if (!keyframe || frame > this.lastReadFrame) throw new RangeError(`There is no frame ${frame}`);
    if (!this.player || this.player.frame > frame || this.player.frame < keyframe.frame) {
      this.player = copyOf(keyframe);
    }
    const { player } = this;
    while (player.frame < frame) player.mirror.update(this.deltaAt(player.frame++));
    const state = player.mirror.apply(this.deltaAt(player.frame++));
    const snapshot = takeSnapshot(undefined, state, NO_SNAKE);
    this.cache = this.cache.filter((it) => Math.abs(it.frame - frame) === 1).slice(-1);
    this.cache.push({ frame, snapshot });
    return snapshot;
  }

  private deltaAt(frame: number): Delta {
    return JSON.parse(this.file.deltas[frame] ?? "");
  }

  private readFrame(): void {
    const { reader } = this;
    if (this.textUntilKeyframe <= 0) {
      this.keyframes.push(copyOf(reader));
      this.textUntilKeyframe = this.spacing;
    }
    this.textUntilKeyframe -= this.file.deltas[reader.frame]?.length ?? 0;
    try {
      const delta = this.deltaAt(reader.frame);
      if (!canBeDrawn(delta, reader.frame)) throw new RangeError("The frame cannot be drawn");
      reader.mirror.update(delta);
      this.participants.record(delta, reader.frame);
    } catch {
      throw new ReplayError("malformed");
    }
    reader.frame++;
  }
}

function copyOf({ mirror, frame }: Cursor): Cursor {
  return { mirror: mirror.copy(), frame };
}

function canBeDrawn(delta: Delta, frame: number): boolean {
  const { bounds, snakes = [], moves = [], food = [], deaths = [] } = delta;
  return (
    (bounds ? bounds.width > 0 : frame > 0) &&
    snakes.every(({ head, name }) => isCell(head) && typeof name === "string") &&
    moves.every((move) => (move[2] ?? 1) >= 1) &&
    food.every(isCell) &&
    deaths.every(({ at }) => isCell(at))
  );
}

function isCell(cell: Cell | undefined): boolean {
  return Number.isInteger(cell?.[0]) && Number.isInteger(cell?.[1]);
}
