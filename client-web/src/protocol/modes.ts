import { MODES, type Mode, type Rules } from "./types";

/** Rules that are sure to hold the mode's traits, which only a stored replay can lack. */
export type GameRules = Rules & Required<Pick<Rules, "solo" | "round_based">>;

/** The tick time of arena and royale. It stands in for a lockstep room's, which is not fixed. */
export const USUAL_TICK_MS = 100;

export function isMode(name: string): name is Mode {
  return MODES.some((mode) => mode === name);
}
