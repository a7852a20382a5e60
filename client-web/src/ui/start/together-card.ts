import { t } from "../../i18n/messages";
import { CONTROLS, isControls } from "../../input/controls";
import { roomFromText } from "../../net/codes";
import type { LocalPlayer } from "../../net/join-params";
import { StoredValue } from "../../util/stored-value";
import type { Cards } from "../cards";
import { describeHttpError } from "../describe-error";
import { byId, createElement, onSubmit, setText, setVisible } from "../dom";

const MAX_PLAYERS = 4;

const storedPlayers = new StoredValue<readonly LocalPlayer[]>("localStorage", "local-players");

export interface TogetherListener {
  /** Makes a room for the players and enters it, or rejects with an `HttpError`. */
  host(players: readonly LocalPlayer[]): Promise<void>;
  /** Without a `room`, it is quick play. */
  join(players: readonly LocalPlayer[], room?: string): void;
}

/** The form for up to four players who share this device. */
export class TogetherCard {
  private readonly form = byId("together", HTMLFormElement);
  private readonly count = byId("together-count", HTMLSelectElement);
  private readonly code = byId("together-code", HTMLInputElement);
  private readonly startButton = byId("together-start", HTMLButtonElement);
  private readonly error = byId("together-error");
  private readonly rows = Array.from({ length: MAX_PLAYERS }, (_, slot) => createPlayerRow(slot));

  constructor(
    private readonly cards: Cards,
    private readonly listener: TogetherListener,
  ) {
    byId("together-players").append(...this.rows.map(({ element }) => element));
    this.form.addEventListener("input", ({ target }) => this.onInput(target));
    onSubmit(this.form, () => this.submit());
    byId("together-public").addEventListener("click", () => listener.join(this.commitPlayers()));
  }

  /** `room` is the one that the players were invited to, if any. */
  show(firstName: string, room = ""): void {
    const stored = storedPlayers.get() ?? [];
    this.count.value = String(Math.max(2, stored.length));
    for (const [slot, { name, controls }] of this.rows.entries()) {
      const player = stored[slot];
      name.value = (slot === 0 && firstName) || (player?.name ?? "");
      if (isControls(player?.controls)) controls.value = player.controls;
    }
    this.code.value = room;
    this.startButton.disabled = false;
    setText(this.error, "");
    this.onInput(null);
    this.cards.show(this.form);
  }

  private onInput(changed: EventTarget | null): void {
    // Whoever had the controls that were just chosen gets some that are free.
    const selects = this.rows.map(({ controls }) => controls);
    const taken = new Set(selects.filter((it) => it === changed).map(({ value }) => value));
    for (const select of selects.filter((it) => it !== changed)) {
      const isFree = (id: string) => selects.every(({ value }) => value !== id);
      if (taken.has(select.value)) select.value = CONTROLS.find(isFree) ?? select.value;
      taken.add(select.value);
    }
    for (const [slot, { element }] of this.rows.entries())
      setVisible(element, slot < Number(this.count.value));
    setText(
      this.startButton,
      t(roomFromText(this.code.value) ? "start.joinInvited" : "newGame.create"),
    );
  }

  private async submit(): Promise<void> {
    const room = roomFromText(this.code.value);
    if (room) return this.listener.join(this.commitPlayers(), room);
    this.startButton.disabled = true;
    try {
      await this.listener.host(this.commitPlayers());
    } catch (error) {
      setText(this.error, describeHttpError(error));
      this.startButton.disabled = false;
    }
  }

  private commitPlayers(): LocalPlayer[] {
    const players = this.rows
      .slice(0, Number(this.count.value))
      .map(({ name, controls }) => ({ name: name.value, controls: controls.value }));
    storedPlayers.set(players);
    return players;
  }
}

function createPlayerRow(slot: number) {
  const number = slot + 1;
  const name = Object.assign(createElement("input"), {
    placeholder: t("together.player", { number }),
    maxLength: 80,
    dir: "auto",
    spellcheck: false,
  });
  name.setAttribute("aria-label", t("together.name", { number }));
  const controls = createElement("select");
  controls.setAttribute("aria-label", t("together.controls", { number }));
  controls.append(...CONTROLS.map((id) => new Option(t(`controls.${id}`), id)));
  controls.selectedIndex = slot;
  const element = createElement("div", "row");
  element.append(name, controls);
  return { element, name, controls };
}
