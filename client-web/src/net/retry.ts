import { CLOSE_CODES } from "../protocol/close-codes";
import type { Disconnect } from "./connection";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
/** A proxy takes a second or two to notice a dead node, so this many tries come without backoff. */
const QUICK_RETRIES = 10;
/** This many tries take about two minutes. After them, the tries are rarer. */
const EAGER_RETRIES = 42;
const RARE_DELAY_MS = 10_000;
/** Without a limit, nodes that disagree could redirect a player in a loop. */
const MAX_REDIRECTS = 3;
const FINAL_CLOSE_CODES = new Set<number | undefined>([
  CLOSE_CODES.normal,
  CLOSE_CODES.rateLimited,
  CLOSE_CODES.replaced,
  CLOSE_CODES.removed,
]);

/** A temporary problem that the server gave as its reason for ending a connection. */
export type DisconnectReason = "restart" | "fault" | "full" | "moved";

export function disconnectReason({ closeCode, error }: Disconnect): DisconnectReason | undefined {
  if (error?.code === "moved") return "moved";
  if (closeCode === CLOSE_CODES.stopping) return "restart";
  if (closeCode === CLOSE_CODES.fault) return "fault";
  if (closeCode === CLOSE_CODES.serverFull || error?.code === "server_full") return "full";
  return undefined;
}

/** Whether the server ended the connection for good, so that the page must not reconnect. */
export function isFinal(disconnect: Disconnect): boolean {
  if (disconnectReason(disconnect)) return false;
  return disconnect.error !== undefined || FINAL_CLOSE_CODES.has(disconnect.closeCode);
}

/**
 * Returns the wait before the next try. It is `undefined`, to give up, only for a server that keeps
 * failing. `jitter`, from 0 to 1, spreads out the players of a server that has just come back. A
 * full server gets no quick tries.
 */
export function retryDelay(
  retries: number,
  jitter: number,
  reason?: DisconnectReason,
): number | undefined {
  const spread = (delay: number) => (delay * (1 + jitter)) / 2;
  if (retries >= EAGER_RETRIES) return reason === "fault" ? undefined : spread(RARE_DELAY_MS);
  const doublings = reason ? retries : Math.max(Math.min(retries, 1), retries - QUICK_RETRIES);
  const delay = reason === "full" ? LONGEST_DELAY_MS : FIRST_DELAY_MS * 2 ** doublings;
  return spread(Math.min(delay, LONGEST_DELAY_MS));
}

/** Counts the failed tries to connect, and remembers why they fail. */
export class Backoff {
  reason: DisconnectReason | undefined;
  private retries = 0;

  /** Returns the wait after `disconnect`, as `retryDelay` does. */
  next(disconnect: Disconnect, jitter: number): number | undefined {
    // A server that said that it is restarting explains the next tries too, but not for ever.
    const stillHolds = this.reason === "restart" && this.retries < QUICK_RETRIES;
    this.reason = disconnectReason(disconnect) ?? (stillHolds ? this.reason : undefined);
    return retryDelay(this.retries++, jitter, this.reason);
  }

  forgetReason(): void {
    this.reason = undefined;
  }

  reset(): void {
    this.retries = 0;
    this.forgetReason();
  }
}

/** Limits how many times in a row a client follows a redirect to another node. */
export class RedirectLimiter {
  private count = 0;

  /** Returns the room to connect to at once, if `disconnect` is a redirect within the limit. */
  follow({ error }: Disconnect): string | undefined {
    if (error?.code === "moved" && this.count++ < MAX_REDIRECTS) return error.room;
    this.reset();
    return undefined;
  }

  reset(): void {
    this.count = 0;
  }
}
