import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import { type MatchTable, type Placing, placingsOf } from "../../state/placings";
import { describeTeam } from "../describe-match";
import { createElement, setVisible } from "../dom";
import { paintTeam } from "../swatch";

const STEPS = 3;

/** The best three teams or players of a match, on their steps. */
export class Podium {
  private shown: MatchTable | undefined;

  constructor(private readonly element: HTMLElement) {}

  update(table: MatchTable | undefined): void {
    setVisible(this.element, table !== undefined);
    if (!table || table === this.shown) return;
    this.shown = table;
    this.element.replaceChildren(...placingsOf(table).slice(0, STEPS).map(createStep));
  }
}

function createStep({ place, team, names, wins, points }: Placing): HTMLElement {
  const step = createElement("li");
  step.dataset.place = String(place);
  step.append(createElement("bdi", "name", team ? describeTeam(team) : displayName(names.join())));
  if (team) {
    paintTeam(step, team);
    step
      .appendChild(createElement("small", "members"))
      .append(...names.map((name) => createElement("bdi", "name", displayName(name))));
  }
  const block = step.appendChild(createElement("div"));
  block.append(
    createElement("strong", "", t("match.place", { place })),
    createElement("small", "", t("match.wins", { count: wins })),
    createElement("small", "", t("match.points", { count: points })),
  );
  return step;
}
