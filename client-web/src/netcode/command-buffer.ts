import { cellKey } from "../protocol/cell-key";
import type { Send } from "../protocol/messages";
import type { Direction, Round, State } from "../protocol/types";
import type { Viewer } from "../state/scene";
import {
  acceptsTurn,
  type Prediction,
  type PredictionContext,
  predict,
  type Stamp,
  type StampedTurn,
} from "./predictor";

/** Sends the player's commands, and applies the unacknowledged ones on top of the latest update. */
export class CommandBuffer {
  private state: State | undefined;
  private seq = 0;
  private pendingTurns: (StampedTurn & { readonly seq: number })[] = [];
  /** A boost carries no `seq`, because while it waited it would delay the `ack` of later turns. */
  private boosts: { readonly on: boolean; readonly tick: number }[] = [];
  private startTick: number | undefined;
  /** The turn that starts or resumes a one-player game. */
  private startSeq = 0;
  /** While a new snake in an arena waits for a turn, the tick in which it will move. */
  private waitEndTick: number | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly send: Send,
  ) {}

  onRound({ phase, until }: Round): void {
    this.startTick = phase === "countdown" && until ? until + 1 : undefined;
  }

  onState(state: State): void {
    this.state = state;
    // After a change of the settings, the server may still get a turn from the game before.
    this.seq = Math.max(this.seq, state.ack);
    this.pendingTurns = this.pendingTurns.filter(({ seq }) => seq > state.ack);
    this.boosts = this.boosts.filter((_, i, all) => (all[i + 1]?.tick ?? Infinity) > state.tick);
    if (this.viewer.rules.solo && this.hasHandledStart(state)) this.startTick = undefined;
    this.followWait(state);
    const died = state.deaths?.some(({ id }) => id === this.viewer.ownId);
    if (this.predictAt(state.tick) && !died) return;
    this.pendingTurns = [];
    this.boosts = [];
    if (this.viewer.rules.solo) this.startTick = undefined;
  }

  /** Returns the player's snake at `tick`, or at the last update if that is later, unless dead. */
  predictAt(tick: number): Prediction | undefined {
    const { state } = this;
    const snake = state?.snakes.find(({ id }) => id === this.viewer.ownId);
    if (!state || !snake) return undefined;
    const context: PredictionContext = {
      rules: this.viewer.rules,
      bounds: state.bounds,
      obstacles: state.obstacles ?? this.viewer.rules.obstacles,
      pickups: state.pickups,
      startTick: this.waitEndTick ?? this.startTick,
      boostHeld: (at) => this.boosts.filter((boost) => boost.tick <= at).at(-1)?.on ?? false,
    };
    const turns = this.pendingTurns;
    const confirmed = { tick: state.tick, snake, fuel: state.fuel ?? 0, turns, entered: [] };
    const dash = state.effects?.find(({ id, kind }) => id === snake.id && kind === "dash");
    return predict(
      dash ? { ...confirmed, dashUntil: state.tick + dash.ticks } : confirmed,
      tick,
      context,
    );
  }

  /** Sends a turn for `stamp`, unless the server would drop it on getting it after `arrivalTick`. */
  turn(dir: Direction, stamp: Stamp, arrivalTick: number): void {
    const onArrival = this.predictAt(arrivalTick);
    if (!onArrival) return;
    const { rules } = this.viewer;
    // In a one-player game any turn starts the snake, even one that the server does not queue.
    const starts = onArrival.snake.still && rules.solo && this.startTick === undefined;
    const accepted = acceptsTurn(onArrival, dir, rules);
    const endsWait = this.waitEndTick !== undefined && stamp.tick < this.waitEndTick;
    if (!starts && !endsWait && !accepted) return;
    if (endsWait) this.waitEndTick = stamp.tick;
    const turn = { dir, ...stamp, seq: ++this.seq };
    if (starts) {
      this.startTick = stamp.tick;
      this.startSeq = turn.seq;
    }
    if (accepted) this.pendingTurns = [...this.pendingTurns, turn];
    this.send({ type: "turn", ...turn });
  }

  /**
   * Holds or releases boost from `tick` on. A snake with no fuel releases it until the server has
   * confirmed any food on its way. Otherwise the server would spend that food on extra steps that
   * the player was not shown.
   */
  setBoost(held: boolean, tick: number): void {
    if (!this.viewer.rules.boost) return;
    const before = this.predictAt(tick - 1);
    if (!before) return;
    const on = held && (before.fuel > 0 || !this.mayEatBefore(tick));
    if (on === (this.boosts.at(-1)?.on ?? false)) return;
    this.boosts.push({ on, tick });
    this.send({ type: "boost", on, tick });
  }

  private followWait({ tick, snakes }: State): void {
    const { rules, ownId, waitTicks } = this.viewer;
    if (rules.solo || rules.round_based || !waitTicks) return;
    const waits = snakes.find(({ id }) => id === ownId)?.still;
    this.waitEndTick = waits ? (this.waitEndTick ?? tick + waitTicks) : undefined;
  }

  /** From then on, a snake that lies still is paused, or the server has dropped its start. */
  private hasHandledStart({ tick, ack }: State): boolean {
    return ack >= this.startSeq && tick >= (this.startTick ?? 0);
  }

  private mayEatBefore(endTick: number): boolean {
    if (!this.state) return false;
    const entered = new Set<number>();
    for (let tick = this.state.tick + 1; tick < endTick; tick++) {
      for (const cell of this.predictAt(tick)?.entered ?? []) entered.add(cellKey(cell));
    }
    return this.state.food.some((cell) => entered.has(cellKey(cell)));
  }
}
