import { t } from "../../i18n/messages";
import type { Configure, Rules, Settings } from "../../protocol/types";
import type { RoomState } from "../../state/room-state";
import { seatsTaken } from "../../state/seats";
import type { Cards } from "../cards";
import { describeHttpError } from "../describe-error";
import { byId, onSubmit, setText } from "../dom";
import {
  changeFor,
  choicesOf,
  DEFAULT_CHOICES,
  type GameChoices,
  settingsFor,
} from "./room-settings";
import { SettingsForm } from "./settings-form";

export interface NewGameListener {
  /** Creates the room and enters it, or rejects with an `HttpError`. */
  host(settings: Settings): Promise<void>;
  /** `change` is absent if the host has changed nothing. */
  configure(change: Configure | undefined): void;
}

/** The form for a new private game. In a room, it changes the settings instead. */
export class NewGameCard {
  readonly element = byId("new-game", HTMLFormElement);
  private readonly fields = new SettingsForm();
  private readonly title = byId("new-game-title");
  private readonly note = byId("board-size");
  private readonly error = byId("new-game-error");
  private readonly submitButton = byId("create", HTMLButtonElement);
  private lastChoices = DEFAULT_CHOICES;
  /** Absent while the form is for a new game. */
  private edited: { rules: Rules; choices: GameChoices; room: RoomState } | undefined;

  constructor(
    private readonly cards: Cards,
    private readonly listener: NewGameListener,
  ) {
    this.element.addEventListener("input", () => {
      setText(this.error, "");
      this.showNote();
    });
    // The browser can point at a wrong number only if its field is not folded away.
    const unfold = ({ target }: Event) =>
      (target as Element).closest("details")?.toggleAttribute("open", true);
    this.element.addEventListener("invalid", unfold, { capture: true });
    onSubmit(this.element, () => this.submit());
  }

  show(): void {
    this.edited = undefined;
    this.prepare(this.lastChoices);
    this.cards.show(this.element);
  }

  /** Fills the form with a room's settings as it opens. */
  update(room: RoomState): void {
    if (!this.element.hidden) return;
    const { welcome, roster } = room;
    const choices = choicesOf(welcome.rules, roster?.public ?? false);
    this.edited = { rules: welcome.rules, choices, room };
    this.prepare(choices, roster && seatsTaken(roster));
  }

  showError(text: string): void {
    setText(this.error, text);
  }

  private prepare(choices: GameChoices, minPlayers?: number): void {
    this.fields.fill(choices, minPlayers);
    setText(this.title, t(this.edited ? "settings.title" : "action.newGame"));
    setText(this.submitButton, t(this.edited ? "settings.save" : "newGame.create"));
    setText(this.error, "");
    this.submitButton.disabled = false;
    this.showNote();
  }

  private async submit(): Promise<void> {
    const choices = this.fields.read();
    setText(this.error, "");
    if (this.edited) {
      const isSame = JSON.stringify(choices) === JSON.stringify(this.edited.choices);
      const change = isSame ? undefined : changeFor(choices, this.edited.rules);
      return this.listener.configure(change);
    }
    this.lastChoices = choices;
    this.submitButton.disabled = true;
    try {
      await this.listener.host(settingsFor(choices));
    } catch (error) {
      setText(this.error, describeHttpError(error));
      this.submitButton.disabled = false;
    }
  }

  private showNote(): void {
    const choices = this.fields.read();
    const { edited } = this;
    const settings = edited ? changeFor(choices, edited.rules) : settingsFor(choices);
    const notes = [
      t("newGame.boardSize", { width: Number(settings.width), height: Number(settings.height) }),
    ];
    const changesContest = (["wins", "rounds", "teams"] as const).some(
      (it) => settings[it] !== edited?.choices[it],
    );
    if (edited?.room.round?.number && (changesContest || edited.room.finished))
      notes.push(t("settings.freshTable"));
    setText(this.note, this.element.checkValidity() ? notes.join(" ") : "");
  }
}
