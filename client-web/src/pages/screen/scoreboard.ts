import { formatNumber } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import { siteTitle } from "../../net/site";
import type { Skin, Team } from "../../protocol/types";
import { OTHERS_ID } from "../../state/placings";
import type { RoomState } from "../../state/room-state";
import { describeRound } from "../../ui/describe";
import { describeSettings } from "../../ui/describe-match";
import { byId, createElement, setChildren, setText, setVisible } from "../../ui/dom";
import { KeyedList, type Row } from "../../ui/keyed-list";
import { Panel } from "../../ui/panel";
import { Swatch } from "../../ui/swatch";
import { TeamScores } from "../../ui/team-scores";
import { JoinCode } from "./join-code";

const MAX_ROWS = 12;
/** The QR code takes the place of the other rows. */
const ROWS_BESIDE_CODE = 6;

interface Entry {
  readonly id: number;
  readonly name: string;
  readonly skin?: Skin | undefined;
  readonly team?: Team | undefined;
  readonly numbers: readonly number[];
  readonly out?: boolean;
}

/** The big screen's column of live standings. */
export class Scoreboard extends Panel {
  private readonly title = byId("screen-title");
  private readonly settings = byId("screen-settings");
  private readonly teams = new TeamScores(byId("screen-teams"));
  private readonly table = byId("screen-table", HTMLTableElement);
  private readonly header = this.table.createTHead().insertRow();
  private readonly rows = new KeyedList<Entry>(this.table.createTBody(), ({ id }) => id, createRow);
  private readonly joinCode = new JoinCode(byId("screen-small-code"));

  constructor() {
    super("screen-scoreboard");
  }

  update(room: RoomState): void {
    const { round, welcome, leaders, finished } = room;
    setVisible(this.element, true);
    setText(this.title, round?.number ? describeRound(room) : siteTitle());
    setText(this.settings, describeSettings(welcome.rules));
    if (round) this.teams.showWins(welcome.rules, round.team_standings);
    else this.teams.showLengths(welcome.rules, leaders);

    // In a lobby, the stage has a larger code.
    const showsCode = !round || round.phase === "result" || finished;
    this.joinCode.update(room, showsCode);
    const entries = round ? standingsOf(room) : leadersOf(room);
    const columns = round ? (["wins", "points"] as const) : (["length"] as const);
    const titles = ["", ...columns.map((column) => t(`standings.${column}`))];
    if (this.header.textContent !== titles.join("")) {
      this.header.replaceChildren(
        ...titles.map((text) => createElement(text ? "th" : "td", "", text)),
      );
    }
    this.rows.update(entries.slice(0, showsCode ? ROWS_BESIDE_CODE : MAX_ROWS));
    setVisible(this.table, entries.length > 0);
  }
}

function standingsOf(room: RoomState): Entry[] {
  const { round, state } = room;
  const alive = new Set(state?.snakes.map(({ id }) => id));
  return (round?.standings ?? []).map((row) => ({
    ...row,
    name: row.id === OTHERS_ID ? t("standings.others") : row.name,
    skin: room.member(row.id)?.skin,
    numbers: [row.wins, row.points],
    out: row.gone || (round?.phase === "playing" && !alive.has(row.id)),
  }));
}

function leadersOf({ leaders }: RoomState): Entry[] {
  return (leaders?.leaders ?? []).map((leader) => ({ ...leader, numbers: [leader.length] }));
}

function createRow(): Row<Entry> {
  const element = createElement("tr");
  const nameCell = createElement("td");
  const swatch = new Swatch();
  const name = createElement("bdi", "name");
  nameCell.appendChild(createElement("div", "player")).append(swatch.element, name);
  const cells = [createElement("td"), createElement("td")];
  return {
    element,
    update(entry) {
      element.classList.toggle("out", entry.out === true);
      swatch.update(entry);
      setText(name, displayName(entry.name));
      for (const [index, cell] of cells.entries())
        setText(cell, formatNumber(entry.numbers[index] ?? 0));
      setChildren(element, [nameCell, ...cells.slice(0, entry.numbers.length)]);
    },
  };
}
