import type { Pong } from "../protocol/types";

/** A delay this far from the others is a stall, not jitter. */
const STALL_MS = 100;
const MAX_SAMPLES = 24;
/** A key press responds to the last frame drawn, and then takes a moment to be sent. */
const INPUT_DELAY_MS = 25;
/** The drawn time may run fast or slow by this fraction, unnoticed, to reach a new estimate. */
const MAX_SLEW_RATE = 0.1;

/** The range of the latest delays. Each includes the same unknown offset between two clocks. */
export class DelayEstimator {
  private samples: number[] = [];
  min = 0;
  /** The worst delay to expect: the worst seen, apart from stalls, plus a share of the spread. */
  max = 0;

  get hasSamples(): boolean {
    return this.samples.length > 0;
  }

  add(delay: number): void {
    // Nothing can arrive early, so the older samples came from a stall or from before a clock jump.
    if (delay <= this.min - STALL_MS) this.samples = [];
    this.samples = [...this.samples.slice(1 - MAX_SAMPLES), delay];
    const sorted = [...this.samples].sort((a, b) => a - b);
    const median = sorted[(sorted.length - 1) >> 1] ?? delay;
    const worst = Math.max(...sorted.filter((sample) => sample < median + STALL_MS));
    this.min = Math.min(...sorted.filter((sample) => sample > median - STALL_MS));
    this.max = worst + (worst - this.min) / 4;
  }
}

/** A number of milliseconds that moves gradually to its target, or jumps if that is far away. */
export class SlewLimiter {
  private last: { value: number; at: number } | undefined;

  toward(target: number, now: number): number {
    const { value, at } = this.last ?? { value: target, at: now };
    const gap = target - value;
    const step = Math.min(Math.abs(gap), Math.max(0, now - at) * MAX_SLEW_RATE);
    this.last = {
      value: Math.abs(gap) > STALL_MS ? target : value + Math.sign(gap) * step,
      at: now,
    };
    return this.last.value;
  }
}

/**
 * Estimates the server's time, in ticks, at which a command sent now will arrive. Each pong says
 * when its ping arrived, so the estimate holds even if the two directions have different delays.
 */
export class ServerClock {
  private readonly delays = new DelayEstimator();
  private slew = new SlewLimiter();
  /** The offset to use until the first pong. */
  private offsetFromUpdates = 0;
  roundTripMs: number | undefined;

  constructor(private readonly tickMs: number) {}

  onUpdate(tick: number, now: number): void {
    this.offsetFromUpdates = tick * this.tickMs - now;
  }

  onPong(pong: Pong, now: number): void {
    if (!this.delays.hasSamples) this.slew = new SlewLimiter();
    this.delays.add(pong.tick * this.tickMs + pong.elapsed_ms - pong.t);
    if (pong.unhurried) return;
    const trip = now - pong.t;
    const average = this.roundTripMs ?? trip;
    this.roundTripMs = trip < average - STALL_MS ? trip : average + (trip - average) / 4;
  }

  earliestArrival(now: number): number {
    const delay = this.delays.hasSamples ? this.delays.min : this.offsetFromUpdates;
    return (now + delay) / this.tickMs;
  }

  /** This estimate advances smoothly, so it can drive the animation. */
  latestArrival(now: number): number {
    const delay = this.delays.hasSamples ? this.delays.max : this.offsetFromUpdates;
    return (now + this.slew.toward(delay + INPUT_DELAY_MS, now)) / this.tickMs;
  }
}
