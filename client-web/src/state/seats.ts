import type { Roster } from "../protocol/types";

/** Counts the players' seats, including one that is held for the room's maker. */
export function seatsTaken({ players, seat_held }: Roster): number {
  return players.length + (seat_held ? 1 : 0);
}
