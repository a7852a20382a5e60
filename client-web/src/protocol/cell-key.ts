import type { Cell } from "./types";

/** Returns a number that stands for a cell in a set or a map. */
export function cellKey(cell: Readonly<Cell>): number {
  return (cell[0] << 16) | cell[1];
}
