/** An update this far from when it was due means a stall, not jitter. */
const STALL_MS = 70;
/** How much of each update's earliness or lateness the clock takes on. */
const TRUST = 0.05;

/** A steady estimate of when each tick's update arrives, made from their unsteady arrivals. */
export class Clock {
  private tickZero: number | undefined;

  constructor(private readonly tickMs: number) {}

  observe(tick: number, now: number): void {
    const sample = now - tick * this.tickMs;
    const known = this.tickZero ?? sample;
    this.tickZero = Math.abs(sample - known) > STALL_MS ? sample : known + (sample - known) * TRUST;
  }

  /** The tick, with its fraction, whose update is due at `now`. */
  tickAt(now: number): number {
    return (now - (this.tickZero ?? now)) / this.tickMs;
  }
}
