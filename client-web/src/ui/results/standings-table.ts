import { formatNumber } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import type { Standings } from "../../protocol/types";
import { OTHERS_ID } from "../../state/placings";
import { createElement, setChildren, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";
import { Swatch } from "../swatch";

const COLUMNS = ["wins", "points", "kills", "rounds", "timeouts"] as const;
const CONTEST_COLUMNS = ["points", "wins", "kills", "rounds", "timeouts"] as const;
type Column = (typeof COLUMNS)[number];

interface ListedStanding {
  readonly standing: Standings[number];
  readonly own: boolean;
  readonly tagged: boolean;
  readonly columns: readonly Column[];
}

/** Each player's results. The table stays hidden until a round has been played. */
export class StandingsTable {
  private readonly header: HTMLElement;
  private readonly list: KeyedList<ListedStanding>;
  private listed: Standings | undefined;

  constructor(private readonly table: HTMLTableElement) {
    this.header = table.createTHead().insertRow();
    this.list = new KeyedList(table.createTBody(), (it) => it.standing.id, createStandingRow);
  }

  /** In a contest points decide, and rows have no tags, because all are bots that leave at its end. */
  update(latest: Standings | undefined, isOwn: (id: number) => boolean, isContest = false): void {
    if (latest === this.listed) return;
    this.listed = latest;
    const standings = latest ?? [];
    const anyTimeouts = standings.some(({ timeouts }) => timeouts > 0);
    const order = isContest ? CONTEST_COLUMNS : COLUMNS;
    const columns = order.filter((column) => column !== "timeouts" || anyTimeouts);
    const titleOf = (name: Column | "title") => createElement("th", name, t(`standings.${name}`));
    this.header.replaceChildren(titleOf("title"), ...columns.map(titleOf));
    this.list.update(
      standings.map((it) => ({ standing: it, own: isOwn(it.id), tagged: !isContest, columns })),
    );
    const anyPlayed = standings.some(({ rounds }) => rounds > 0);
    setVisible(this.table, anyPlayed);
  }
}

function createStandingRow(): Row<ListedStanding> {
  const element = createElement("tr");
  const nameCell = createElement("td");
  const player = nameCell.appendChild(createElement("div", "player"));
  const name = createElement("bdi", "name");
  const swatch = new Swatch();
  const botTag = createElement("span", "tag", t("tag.bot"));
  const goneTag = createElement("span", "tag", t("tag.gone"));
  const cells = COLUMNS.map((column) => ({ column, cell: createElement("td", column) }));
  return {
    element,
    update({ standing, own, tagged, columns }) {
      element.classList.toggle("own", own);
      element.classList.toggle("gone", tagged && standing.gone);
      const isOthers = standing.id === OTHERS_ID;
      setText(name, isOthers ? t("standings.others") : displayName(standing.name));
      swatch.update(standing);
      setChildren(player, [
        standing.team !== undefined && swatch.element,
        name,
        tagged && standing.bot && botTag,
        tagged && standing.gone && !isOthers && goneTag,
      ]);
      for (const { column, cell } of cells) setText(cell, formatNumber(standing[column]));
      const shown = columns.flatMap((column) => cells.filter((it) => it.column === column));
      setChildren(element, [nameCell, ...shown.map(({ cell }) => cell)]);
    },
  };
}
