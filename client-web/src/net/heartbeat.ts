import type { Pong } from "../protocol/types";

/** The page promises the server a message every 500 ms. This leaves time for a late timer. */
export const PING_MS = 400;
/** From this time on, a message triggers the ping. With the slowest usual ticks it is still in time. */
const PING_DUE_MS = 350;
/**
 * A pong that comes with an update spares the server a packet, and sets the clock just as well. Only
 * the round trip needs a prompt one, so that is asked for this often.
 */
const PROMPT_PING_MS = 2000;

// Silence is counted in beats of the timer and not in seconds, because a tab that was asleep or
// busy has read nothing, and must not conclude that the server is gone.
const BEATS_UNTIL_SILENT = 4;
const BEATS_UNTIL_DEAD = 25;
/** After `checkAlive`, the connection is given up sooner. */
const BEATS_UNTIL_DEAD_AFTER_CHECK = 10;

export interface HeartbeatListener {
  sendPing(t: number, unhurried: boolean): void;
  /** The server has gone silent, or answers promptly again. */
  onSilenceChanged(silent: boolean): void;
  onDead(): void;
}

/** Pings the server, and notices when it stops answering. A browser can take minutes to do that. */
export class Heartbeat {
  private timer = setInterval(() => this.beat(), PING_MS);
  private lastPingAt = performance.now();
  private lastPromptPingAt = -Infinity;
  private missedBeats = 0;
  private beatsLeft = BEATS_UNTIL_DEAD;
  private silent = false;
  /** Pings from before this time were stuck on the way. It is infinite until a silence ends. */
  private freshSince = 0;

  constructor(private readonly listener: HeartbeatListener) {}

  /** Call this for every message from the server. */
  onMessage(): void {
    this.missedBeats = 0;
    this.beatsLeft = BEATS_UNTIL_DEAD;
    if (this.freshSince === Infinity) {
      this.freshSince = Math.floor(performance.now());
      this.ping();
    }
    // A hidden tab's timers run once a second or less, but its messages still come on time.
    if (performance.now() - this.lastPingAt < PING_DUE_MS) return;
    clearInterval(this.timer);
    this.timer = setInterval(() => this.beat(), PING_MS);
    this.ping(!this.silent && performance.now() - this.lastPromptPingAt < PROMPT_PING_MS);
  }

  /**
   * Returns whether the pong shows the network as it is now. The first such pong ends a silence,
   * because everything that was stuck on the way has arrived before it.
   */
  acceptPong({ t }: Pong): boolean {
    if (t < this.freshSince) return false;
    this.setSilent(false);
    return true;
  }

  /** Pings now, and waits a shorter time than usual for the server to answer. */
  checkAlive(): void {
    this.beatsLeft = Math.min(this.beatsLeft, BEATS_UNTIL_DEAD_AFTER_CHECK);
    this.ping();
  }

  ping(unhurried = false): void {
    this.lastPingAt = performance.now();
    if (!unhurried) this.lastPromptPingAt = this.lastPingAt;
    this.listener.sendPing(Math.round(this.lastPingAt), unhurried);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    if (this.beatsLeft-- === 0) {
      this.listener.onDead();
      return;
    }
    if (++this.missedBeats === BEATS_UNTIL_SILENT) {
      this.freshSince = Infinity;
      this.setSilent(true);
    }
    this.ping();
  }

  private setSilent(silent: boolean): void {
    if (silent === this.silent) return;
    this.silent = silent;
    this.listener.onSilenceChanged(silent);
  }
}
