import type { Round, Standing } from "../net/protocol";
import type { Situation } from "../situation";
import { element, make } from "./dom";

const shown = new Map<string, Round | undefined>();

/** Fills the table `id`, which stays hidden until a round has been played. */
export function showStandings(id: string, { round, welcome }: Situation): void {
  if (shown.get(id) === round) return;
  shown.set(id, round);
  const table = element(id, HTMLTableElement);
  const head = make("tr", "");
  head.append(...["Standings", "Wins", "Kills", "Rounds"].map((title) => make("th", "", title)));
  const rows = round?.standings.map((standing) => row(standing, standing.id === welcome.id)) ?? [];
  table.replaceChildren(head, ...rows);
  table.hidden = !round?.standings.some(({ rounds }) => rounds > 0);
}

function row({ name, bot, wins, kills, rounds }: Standing, own: boolean): HTMLElement {
  const who = make("td", "");
  who.append(make("bdi", "name", name));
  if (bot) who.append(" ", make("span", "tag", "bot"));
  const line = make("tr", own ? "own" : "");
  line.append(who, ...[wins, kills, rounds].map((count) => make("td", "", String(count))));
  return line;
}
