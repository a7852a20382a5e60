import { t } from "../../i18n/messages";
import { fetchLeaderboard } from "../../net/http";
import { siteTitle } from "../../net/site";
import { type LeaderboardQuery, type Score, scoreFromUrl, scoresUrl } from "../../net/urls";
import { type LeaderboardEntry, MODES, type Mode } from "../../protocol/types";
import type { Cards } from "../../ui/cards";
import { describeHttpError } from "../../ui/describe-error";
import { describeMode } from "../../ui/describe-match";
import { byId, createElement, setText, setVisible } from "../../ui/dom";
import { ScoreTable } from "./score-table";

/** The page at `?scores`, which shows one leaderboard at a time. */
export class ScoresPage {
  private readonly switches = byId("score-switches", HTMLFormElement);
  private readonly note = byId("scores-note");
  private readonly retryButton = byId("scores-retry");
  private readonly table = new ScoreTable((row) => this.setAddress(row));
  /** The latest request. An answer to any other has come too late. */
  private query: LeaderboardQuery = {};

  constructor(private readonly cards: Cards) {
    byId("score-modes").append(...MODES.map(createModeSwitch));
    this.switches.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.load({ ...this.query, [target.name]: target.value });
    });
    this.retryButton.addEventListener("click", () => this.load({ ...this.query }));
  }

  open(query: LeaderboardQuery): void {
    document.title = t("scores.pageTitle", { title: siteTitle() });
    this.cards.show(byId("scores"));
    this.load(query, scoreFromUrl(location.href));
  }

  private async load(query: LeaderboardQuery, row?: Score): Promise<void> {
    this.query = query;
    this.setAddress(row);
    this.setSwitches({ period: "all", ...query });
    this.show([], t("scores.loading"));
    try {
      const { mode, period, scores } = await fetchLeaderboard(query);
      if (this.query !== query) return;
      this.setSwitches({ mode });
      const emptyNote = t(`scores.empty.${period}`, { mode: describeMode(mode) });
      this.show(scores, scores.length > 0 ? "" : emptyNote);
      if (row) this.table.goTo(row);
    } catch (error) {
      if (this.query !== query) return;
      this.show([], t("scores.failed", { reason: describeHttpError(error) }));
      setVisible(this.retryButton, true);
    }
  }

  /** The browser's Back button returns to this address, and so to the row. */
  private setAddress(row: Score | undefined): void {
    history.replaceState(null, "", scoresUrl(location.href, this.query, row));
  }

  private show(entries: readonly LeaderboardEntry[], note: string): void {
    this.table.show(entries, this.query.period ?? "all");
    setVisible(this.retryButton, false);
    setText(this.note, note);
  }

  private setSwitches(query: LeaderboardQuery): void {
    for (const [name, value] of Object.entries(query)) {
      const group = this.switches.elements.namedItem(name);
      if (group instanceof RadioNodeList) group.value = value;
    }
  }
}

function createModeSwitch(mode: Mode): HTMLElement {
  const label = createElement("label", "", describeMode(mode));
  const radio = Object.assign(createElement("input"), { type: "radio", name: "mode", value: mode });
  label.prepend(radio);
  return label;
}
