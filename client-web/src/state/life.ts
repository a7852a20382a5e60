import type { Died, Snake, Won } from "../protocol/types";
import { StoredValue } from "../util/stored-value";

/** A life that ended because its seat was lost. Its score and time are the last that the page saw. */
export interface LostLife {
  readonly type: "lost";
  readonly tick: number;
  readonly score: number;
  readonly ticks: number;
  readonly replay?: undefined;
}

/** How a life ended. */
export type Outcome = Died | Won | LostLife;

/** What this tab shows if it comes back to a game without rounds, and its seat is gone. */
export const storedOutcome = new StoredValue<Outcome>("sessionStorage", "outcome");

/** The player's present or latest life, counted as the server counts it. */
export class Life {
  /** The greatest length so far. */
  score: number;
  /** How long the snake has been moving. */
  ticks: number;

  /** False while it is certain that the player has not steered, so that the life sets no score. */
  mayCount: boolean;

  /** `firstTick` is 0 for a life that began before the `welcome`, which says how far it has come. */
  constructor(
    readonly firstTick: number,
    private lastTick: number,
    soFar = { score: 0, ticks: 0 },
  ) {
    this.score = soFar.score;
    this.ticks = soFar.ticks;
    this.mayCount = firstTick === 0;
  }

  update(snake: Snake, tick: number): void {
    this.score = Math.max(this.score, snake.length);
    if (!snake.still) this.ticks += tick - this.lastTick;
    this.lastTick = tick;
  }

  asLost(): LostLife {
    return { type: "lost", tick: this.lastTick, score: this.score, ticks: this.ticks };
  }
}
