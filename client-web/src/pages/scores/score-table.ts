import { formatDateTime, formatNumber, formatPastTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import { type Score, scoreReplayUrl } from "../../net/urls";
import type { LeaderboardEntry, Period } from "../../protocol/types";
import { byId, createElement, setVisible } from "../../ui/dom";

/** The rows of one leaderboard. They never change while shown, so each board gets new ones. */
export class ScoreTable {
  private readonly table = byId("score-table");
  private readonly body = byId("score-rows");

  private entries: readonly LeaderboardEntry[] = [];

  /** `onWatch` is called as the visitor leaves for a row's replay. */
  constructor(onWatch: (row: Score) => void) {
    this.body.addEventListener("click", ({ target }) => {
      const row = target instanceof HTMLAnchorElement ? target.closest("tr") : null;
      const entry = row && this.entries[row.sectionRowIndex];
      if (entry) onWatch(entry);
    });
  }

  show(entries: readonly LeaderboardEntry[], period: Period): void {
    this.entries = entries;
    this.body.replaceChildren(...entries.map((entry) => createRow(entry, period)));
    setVisible(this.table, entries.length > 0);
  }

  /** Scrolls to a row, if it is still on the board, and gives the focus to its link. */
  goTo({ name, score }: Score): void {
    const row =
      this.body.children[this.entries.findIndex((it) => it.name === name && it.score === score)];
    row?.scrollIntoView({ block: "center" });
    row?.querySelector("a")?.focus({ preventScroll: true });
  }
}

function createRow(entry: LeaderboardEntry, period: Period): HTMLElement {
  const { rank, name, score, at, replay, own } = entry;
  const player = createElement("div");
  player.append(createElement("bdi", "name", displayName(name)));
  if (own) player.append(createElement("span", "tag", t("tag.you")));
  const link = replay
    ? createReplayLink(name, scoreReplayUrl(location.href, replay, period, entry))
    : "";
  const row = createElement("tr", own ? "own" : "");
  for (const content of [String(rank), player, formatNumber(score), createTime(at), link]) {
    row.insertCell().append(content);
  }
  return row;
}

function createTime(at: string): HTMLElement {
  const date = new Date(at);
  const time = createElement("time", "", formatPastTime(date, new Date()));
  return Object.assign(time, { dateTime: at, title: formatDateTime(date) });
}

function createReplayLink(name: string, url: string): HTMLElement {
  const link = createElement("a", "watch");
  link.href = url;
  link.setAttribute("aria-label", t("scores.watchReplay", { name: displayName(name) }));
  return link;
}
