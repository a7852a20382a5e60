import { formatNumber } from "../i18n/format";
import type { Leaders, Rules, Team, TeamStandings } from "../protocol/types";
import { colourOf, type SkinnedSnake } from "../render/skins";
import { teamLook, teamNumbers } from "../render/teams";
import { describeTeam } from "./describe-match";
import { createElement, setText, setVisible } from "./dom";
import { KeyedList, type Row } from "./keyed-list";

/** Gives an element the team's colour, if there is a team, which the styles use as `--team`. */
export function paintTeam(element: HTMLElement, team: Team | undefined): void {
  element.style.setProperty("--team", team ? colourOf({ id: 0, team }) : null);
}

/** The mark beside a name: the symbol of the snake's team, or else a dot of its colour. */
export class Swatch {
  readonly element = createElement("span", "swatch");

  update(snake: SkinnedSnake): void {
    const { element } = this;
    element.style.color = colourOf(snake);
    element.classList.toggle("symbol", snake.team !== undefined);
    setText(element, snake.team ? teamLook(snake.team).symbol : "");
  }
}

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
