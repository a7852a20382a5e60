import { formatNumber } from "../i18n/format";
import type { Leaders, Rules, Team, TeamStandings } from "../protocol/types";
import { teamNumbers } from "../render/teams";
import { describeTeam } from "./describe-match";
import { createElement, setText, setVisible } from "./dom";
import { KeyedList, type Row } from "./keyed-list";
import { paintTeam } from "./swatch";

interface TeamScore {
  readonly team: Team;
  readonly score: number;
}

/** One number for each team, side by side. The teams keep their places. */
export class TeamScores {
  private readonly list: KeyedList<TeamScore>;

  constructor(private readonly element: HTMLElement) {
    this.list = new KeyedList<TeamScore>(element, ({ team }) => team, createScore);
  }

  showWins(rules: Rules, standings: TeamStandings | undefined): void {
    this.show(rules, (team) => standings?.find((it) => it.team === team)?.wins);
  }

  showLengths(rules: Rules, leaders: Leaders | undefined): void {
    this.show(rules, (team) => leaders?.teams?.find((it) => it.team === team)?.length);
  }

  private show({ teams }: Rules, scoreOf: (team: Team) => number | undefined): void {
    setVisible(this.element, teams !== undefined);
    this.list.update(teamNumbers(teams).map((team) => ({ team, score: scoreOf(team) ?? 0 })));
  }
}

function createScore({ team }: TeamScore): Row<TeamScore> {
  const element = createElement("p", "team-score");
  const number = createElement("strong");
  element.append(createElement("span", "", describeTeam(team)), " ", number);
  paintTeam(element, team);
  return { element, update: ({ score }) => setText(number, formatNumber(score)) };
}
