import { isolate } from "../../i18n/format";
import { replayFromText } from "../../net/codes";
import { replayUrl } from "../../net/urls";
import { type AdminScore, type AdminScores, MODES } from "../../protocol/types";
import { byId, createElement, createRowButton, onSubmit } from "../../ui/dom";
import { countOf, createLink, createRow, Label, type Tab, type TabContext } from "./tab";

/** This many of the longest names fit into the body of one request. */
const NAMES_PER_REQUEST = 20;

/** The leaderboards, from which scores and replays can be removed. */
export class BoardsTab implements Tab {
  readonly isLive = false;
  private readonly mode = byId("board-mode", HTMLSelectElement);
  private readonly period = byId("board-period", HTMLSelectElement);
  private readonly selectAll = byId("board-all", HTMLInputElement);
  private rows = new Map<HTMLInputElement, AdminScore>();
  /** The board that the rows are of. Until the first answer, the server chooses the mode. */
  private board = { mode: "", period: "all" };

  constructor(private readonly page: TabContext) {
    this.mode.append(...MODES.map((mode) => new Option(mode)));
    this.mode.value = "";
    for (const select of [this.mode, this.period]) select.onchange = () => page.refresh();
    this.selectAll.addEventListener("change", () => {
      for (const box of this.rows.keys()) box.checked = this.selectAll.checked;
      this.onSelectionChanged();
    });
    byId("board-remove").addEventListener("click", () => this.remove(this.selected));
    byId("board-block").addEventListener("click", () => this.blockNames(this.selected));
    const replay = byId("replay-id", HTMLInputElement);
    onSubmit(byId("replay-form", HTMLFormElement), async () => {
      if (await this.deleteReplay(replayFromText(replay.value) ?? replay.value)) replay.value = "";
    });
  }

  async refresh(): Promise<void> {
    const query = { mode: this.mode.value, period: this.period.value };
    const { mode, period, scores } = await this.page.api.get<AdminScores>("scores", query);
    if (query.mode !== this.mode.value || query.period !== this.period.value) return;
    this.board = { mode, period };
    this.mode.value = mode;
    this.rows = new Map();
    byId("board-rows").replaceChildren(...scores.map((score) => this.createScoreRow(score)));
    this.onSelectionChanged();
  }

  private get selected(): AdminScore[] {
    return [...this.rows].filter(([box]) => box.checked).map(([, score]) => score);
  }

  private onSelectionChanged(): void {
    const count = this.selected.length;
    this.selectAll.checked = count > 0 && count === this.rows.size;
    for (const id of ["board-remove", "board-block"]) byId(id, HTMLButtonElement).disabled = !count;
  }

  private createScoreRow(score: AdminScore): HTMLElement {
    const box = Object.assign(createElement("input"), { type: "checkbox" });
    box.addEventListener("change", () => this.onSelectionChanged());
    this.rows.set(box, score);
    const label = new Label();
    label.show(score.name, `#${score.rank}`, `score ${score.score}`);
    const choice = createElement("label", "check grows");
    choice.append(box, label.element);
    const remove = createRowButton("Remove", () => this.remove([score]));
    const { replay } = score;
    if (!replay) return createRow(choice, remove);
    const watch = createLink("Replay", replayUrl(location.href, replay));
    const deleteReplay = createRowButton("Delete replay", () => this.deleteReplay(replay));
    const actions = createElement("div", "actions");
    actions.append(watch, deleteReplay, remove);
    return createRow(choice, actions);
  }

  private remove(scores: AdminScore[]): void {
    const what =
      scores.length > 1 ? countOf(scores.length, "score") : `the score of ${who(scores)}`;
    if (!confirm(`Remove ${what} for good?`)) return;
    const body = { ...this.board, ids: scores.map(({ id }) => id) };
    this.page.report(this.page.api.post("scores/remove", body), `Removed ${what}.`);
  }

  private blockNames(scores: AdminScore[]): void {
    if (!confirm(`Block ${who(scores)}? All their scores are removed for good.`)) return;
    const names = scores.map(({ name }) => name);
    const requests = [];
    while (names.length > 0) {
      requests.push(this.page.api.post("names", { block: names.splice(0, NAMES_PER_REQUEST) }));
    }
    this.page.report(Promise.all(requests), `Blocked ${who(scores)}.`);
  }

  private async deleteReplay(id: string): Promise<boolean> {
    if (!confirm("Delete this replay for good?")) return false;
    return this.page.report(this.page.api.post("replays/remove", { id }), "Deleted the replay.");
  }
}

function who([first, ...others]: AdminScore[]): string {
  return first && others.length === 0 ? isolate(first.name) : countOf(1 + others.length, "name");
}
