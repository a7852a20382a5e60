import type { Situation } from "../situation";
import { element, reveal, write } from "./dom";
import { describeRanking } from "./words";

/** Where a score can count, the line `id` keeps its room while empty, so that nothing moves later. */
export function showRanking(id: string, { ranking, welcome, spectator }: Situation): void {
  reveal(id, !welcome.hosted && !spectator);
  write(id, ranking ? describeRanking(ranking) : "");
  const record = Boolean(ranking?.all.record || ranking?.day.record);
  element(id, HTMLElement).classList.toggle("record", record);
}
