import { type Ending, STOPPING } from "./connection";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
/** A proxy takes a second or two to notice a dead node. So many tries come quickly, to outlast that. */
const BRISK_RETRIES = 10;
/** A minute and a half or two of trying: long enough for a server to restart. */
const MAX_RETRIES = 42;
/** Nodes that disagree could pass a player round for ever. */
const MAX_MOVES = 3;
/** The room ended; a limit on rate; a resume elsewhere; removal. */
const FINAL_CLOSE_CODES = new Set([1000, 1008, 4001, 4002]);

/** What the server said was wrong, when it is something that passes. */
export type Setback = "restart" | "fault" | "full" | "moved";

export function setbackOf({ closeCode, refusal }: Ending): Setback | undefined {
  if (refusal?.code === "moved") return "moved";
  if (closeCode === STOPPING) return "restart";
  if (closeCode === 1011) return "fault";
  if (closeCode === 1013 || refusal?.code === "server_full") return "full";
  return undefined;
}

/** Whether the server meant this ending, so that coming back unasked would be wrong. */
export function isFinal(ending: Ending): boolean {
  if (setbackOf(ending)) return false;
  return ending.refusal !== undefined || FINAL_CLOSE_CODES.has(ending.closeCode ?? 0);
}

/**
 * The wait before the next try, or nothing once it is time to give up. `chance`, from 0 to 1,
 * spreads out the players of a server that has just come back. A full one gets the longest wait
 * from the first.
 */
export function retryDelay(retries: number, chance: number, setback?: Setback): number | undefined {
  if (retries >= MAX_RETRIES) return undefined;
  const doublings = setback ? retries : Math.max(Math.min(retries, 1), retries - BRISK_RETRIES);
  const delay = setback === "full" ? LONGEST_DELAY_MS : FIRST_DELAY_MS * 2 ** doublings;
  return (Math.min(delay, LONGEST_DELAY_MS) * (1 + chance)) / 2;
}

/** Counts the times in a row that a client is sent to another node. */
export class Moves {
  private count = 0;

  /** The room to go to at once, if `ending` names one and there have not been too many. */
  follow({ refusal }: Ending): string | undefined {
    if (refusal?.code === "moved" && this.count++ < MAX_MOVES) return refusal.room;
    this.settle();
    return undefined;
  }

  settle(): void {
    this.count = 0;
  }
}
