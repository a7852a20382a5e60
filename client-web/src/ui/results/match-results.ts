import { t } from "../../i18n/messages";
import { replayUrl } from "../../net/urls";
import type { FinishedGame, Room } from "../../protocol/types";
import { championOf, type MatchTable } from "../../state/placings";
import { describeChampion, describeWinner } from "../describe-match";
import { createElement, setText } from "../dom";
import { paintTeam } from "../swatch";
import { Podium } from "./podium";
import { StandingsTable } from "./standings-table";

/** A finished match: who won, the podium, the table, and each round's replay. */
export class MatchResults {
  private readonly title = createElement("h2");
  private readonly podium: Podium;
  private readonly standings: StandingsTable;
  private readonly rounds = createElement("ol", "round-links");

  constructor(parent: HTMLElement) {
    const steps = createElement("ol", "podium");
    const table = createElement("table");
    this.podium = new Podium(steps);
    this.standings = new StandingsTable(table);
    this.rounds.setAttribute("aria-label", t("match.replays"));
    const [first, second] = [createElement("div"), createElement("div")];
    first.append(steps);
    second.append(table, this.rounds);
    parent.append(this.title);
    parent.appendChild(createElement("div", "columns")).append(first, second);
  }

  update(
    table: MatchTable,
    isOwn: (id: number) => boolean,
    { isContest = false, isOver = true } = {},
  ): void {
    setText(this.title, isOver ? describeChampion(table) : t("standings.title"));
    paintTeam(this.title, championOf(table)?.team);
    this.podium.update(table);
    this.standings.update(table.standings, isOwn, isContest);
  }

  /** Lists the replays of the room's last finished match, or none. */
  showReplays(room: Room | undefined): void {
    const finished = (room?.last_match ?? room)?.match;
    const games = room?.replays.filter(({ match }) => match === finished) ?? [];
    this.rounds.replaceChildren(...games.map(createRoundLink));
  }
}

function createRoundLink({ id, round: number = 0, winner }: FinishedGame): HTMLElement {
  const outcome = winner ? describeWinner(winner) : t("match.draw");
  const link = createElement("a", "small");
  link.append(createElement("span", "name", t("match.replay", { number, outcome })));
  link.href = replayUrl(location.href, id);
  link.target = "_blank";
  const item = createElement("li");
  item.append(link);
  return item;
}
