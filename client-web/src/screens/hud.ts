import { snakeColour } from "../draw/palette";
import type { Leader, Leaders } from "../net/protocol";
import { element, make, reveal, write } from "./dom";

export function showScore(score: number): void {
  write("score", String(score));
  reveal("standing", true);
}

export function showLeaders({ leaders, snakes, rank }: Leaders, own: number): void {
  const rows = leaders.map((leader) => leaderRow(leader, leader.id === own));
  element("leader-rows", HTMLOListElement).replaceChildren(...rows);
  reveal("leaders", rows.length > 0);
  write("rank", rank ? `Rank ${rank} of ${snakes}` : "");
}

export function hideHud(): void {
  reveal("standing", false);
  reveal("leaders", false);
  write("rank", "");
}

function leaderRow(leader: Leader, own: boolean): HTMLElement {
  const swatch = make("span", "swatch");
  swatch.style.background = snakeColour(leader.id, own);
  const row = make("li", own ? "own" : "");
  row.append(swatch, make("bdi", "name", leader.name));
  if (leader.bot) row.append(make("span", "bot", "bot"));
  row.append(make("span", "length", String(leader.length)));
  return row;
}
