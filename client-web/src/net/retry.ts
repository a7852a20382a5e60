import { type Ending, STOPPING } from "./connection";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
/** About a minute and a half of trying: long enough for a server to restart. */
const MAX_RETRIES = 32;
/** The room ended; a limit on rate; a resume elsewhere; removal. */
const FINAL_CLOSE_CODES = new Set([1000, 1008, 4001, 4002]);

/** What the server said was wrong, when it is something that passes. */
export type Setback = "restart" | "fault" | "full";

export function setbackOf({ closeCode, refusal }: Ending): Setback | undefined {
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
  const delay = setback === "full" ? LONGEST_DELAY_MS : FIRST_DELAY_MS * 2 ** retries;
  return (Math.min(delay, LONGEST_DELAY_MS) * (1 + chance)) / 2;
}
