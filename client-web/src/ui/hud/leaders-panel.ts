import { formatNumber } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import type { Leader } from "../../protocol/types";
import type { RoomState } from "../../state/room-state";
import { byId, createElement, setChildren, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";
import { Panel } from "../panel";
import { Swatch } from "../swatch";
import { TeamScores } from "../team-scores";

interface ListedLeader extends Leader {
  /** From 1. It is 0 for a snake that has dropped out of the list while the rows stand still. */
  readonly rank: number;
  readonly own: boolean;
  readonly followed: boolean;
}

/** The longest snakes. Someone without a snake can pick one to watch. */
export class LeadersPanel extends Panel {
  private readonly picker = byId("picker", HTMLFieldSetElement);
  private readonly teams = new TeamScores(byId("leader-teams"));
  private readonly list: KeyedList<ListedLeader>;
  private listed: readonly Leader[] = [];
  /** While a pointer is over the list the rows keep their places, so a click hits what it aims at. */
  private pointedAt = false;

  constructor(onPick: (id: number) => void) {
    super("leaders");
    const createRow = ({ id }: Leader) => createLeaderRow(() => onPick(id));
    this.list = new KeyedList<ListedLeader>(byId("leader-rows"), ({ id }) => id, createRow);
    for (const type of ["pointerenter", "pointerleave"]) {
      this.element.addEventListener(type, () => {
        this.pointedAt = type === "pointerenter";
      });
    }
  }

  update(room: RoomState): void {
    const { status, leaders, welcome, solo, round, state, shared } = room;
    const isContest = !solo && (!round || round.phase === "playing");
    const latest = leaders?.leaders ?? [];
    const mayPick = (status === "watching" || status === "over") && !shared;
    setVisible(this.element, isContest && latest.length > 0);
    this.picker.disabled = !mayPick;
    this.element.classList.toggle("pickable", mayPick);
    this.teams.showLengths(welcome.rules, leaders);

    if (!this.pointedAt || !mayPick || this.element.hidden) this.listed = latest;
    const rows = this.listed.map((leader) => {
      const rank = latest.findIndex(({ id }) => id === leader.id) + 1;
      const followed = mayPick && leader.id === state?.watching;
      return { ...(latest[rank - 1] ?? leader), rank, own: room.isLocal(leader.id), followed };
    });
    this.list.update(rows);
  }
}

function createLeaderRow(onClick: () => void): Row<ListedLeader> {
  const element = createElement("li");
  const button = element.appendChild(createElement("button"));
  button.addEventListener("click", onClick);
  const swatch = new Swatch();
  const name = createElement("bdi", "name");
  const botTag = createElement("span", "tag", t("tag.bot"));
  const length = createElement("span", "length");
  let shown = "";
  return {
    element,
    update(leader) {
      // This runs for every message, and a row changes about once a second.
      const content = JSON.stringify(leader);
      if (content === shown) return;
      shown = content;
      element.classList.toggle("own", leader.own);
      element.classList.toggle("followed", leader.followed);
      button.setAttribute("aria-current", String(leader.followed));
      button.dataset.rank = leader.rank ? String(leader.rank) : "–";
      swatch.update(leader);
      setText(name, displayName(leader.name));
      setText(length, formatNumber(leader.length));
      setChildren(button, [swatch.element, name, leader.bot === true && botTag, length]);
    },
  };
}
