import type { Ending } from "./connection";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;
/** About a minute and a half of trying: long enough for a server to restart. */
const MAX_RETRIES = 32;
/** The room ended; a limit on rate; a resume elsewhere; removal. */
const FINAL_CLOSE_CODES = new Set([1000, 1008, 4001, 4002]);

/** Whether the server meant this ending, so that coming back unasked would be wrong. */
export function isFinal({ closeCode, refusal }: Ending): boolean {
  return refusal !== undefined || FINAL_CLOSE_CODES.has(closeCode ?? 0);
}

/**
 * The wait before the next try, or nothing once it is time to give up. `chance`, from 0 to 1,
 * spreads out the players of a server that has just come back.
 */
export function retryDelay(retries: number, chance: number): number | undefined {
  if (retries >= MAX_RETRIES) return undefined;
  return (Math.min(FIRST_DELAY_MS * 2 ** retries, LONGEST_DELAY_MS) * (1 + chance)) / 2;
}
