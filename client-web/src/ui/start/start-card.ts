import { isolate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { replayFromText, roomFromText } from "../../net/codes";
import { storedName } from "../../net/identity";
import type { JoinTarget } from "../../net/join-params";
import { replayUrl, roomFromUrl } from "../../net/urls";
import { MODES, type Mode, type Room } from "../../protocol/types";
import type { Cards } from "../cards";
import { describeMode, describeSettings } from "../describe-match";
import { byId, createElement, onSubmit, setText, setVisible } from "../dom";
import { PublicRoomList } from "./public-room-list";

/** The mode that a server plays unless it is told otherwise. */
const DEFAULT_MODE: Mode = "arena";

/** The first page: a name, Play, and the other ways into a game. */
export class StartCard {
  readonly rooms: PublicRoomList;
  private readonly element = byId("start");
  private readonly tagline = byId("tagline");
  private readonly invitedTo = byId("invited-to");
  private readonly name = byId("name", HTMLInputElement);
  private readonly code = byId("code", HTMLInputElement);
  private readonly playButton = byId("play");
  private readonly choices = byId("choices");
  private readonly declineButton = byId("decline");
  private readonly modeButtons: ReadonlyMap<Mode, HTMLElement>;

  constructor(
    private readonly cards: Cards,
    join: (target: JoinTarget) => void,
  ) {
    this.rooms = new PublicRoomList(join);
    this.name.value = storedName.get() ?? "";
    // The language menu and the link to the scores both load another page.
    this.name.addEventListener("change", () => this.commitName());
    onSubmit(byId("play-form", HTMLFormElement), () => join({ room: roomFromUrl(location.href) }));
    byId("watch").addEventListener("click", () => {
      join({ room: roomFromUrl(location.href), spectate: true });
    });
    onSubmit(byId("code-form", HTMLFormElement), () => {
      const room = roomFromText(this.code.value);
      const replay = replayFromText(this.code.value);
      if (replay) location.assign(replayUrl(location.href, replay));
      else if (room) join({ room });
    });
    this.modeButtons = new Map(MODES.map((mode) => [mode, createModeButton(mode, join)]));
    byId("modes").append(...this.modeButtons.values());
    this.setServerMode(DEFAULT_MODE);
  }

  /** With the code of a room that the player is invited to, it offers only that room. */
  show(invitation: string | undefined): void {
    const tagline = invitation
      ? t("start.invited", { room: isolate(invitation) })
      : t("start.tagline");
    setText(this.tagline, tagline);
    setText(this.invitedTo, "");
    setText(this.playButton, t(invitation ? "start.joinInvited" : "action.play"));
    setVisible(this.choices, !invitation);
    setVisible(this.declineButton, Boolean(invitation));
    this.cards.show(this.element);
  }

  /** Whether the card is open, with no invitation. */
  get offersEveryGame(): boolean {
    return !this.element.hidden && !this.choices.hidden;
  }

  /** Adds the settings of the room that the player is invited to. */
  showSettings(room: Room): void {
    const count = t("lobby.playerCount", { players: room.players, max: room.max_players });
    const parts = [describeSettings(room), count, room.locked && t("settings.locked")];
    setText(this.invitedTo, parts.filter(Boolean).join(" · "));
  }

  /** Returns the name in the box, and stores it for the next visit. */
  commitName(): string {
    storedName.set(this.name.value);
    return this.name.value;
  }

  focusCode(): void {
    this.code.focus();
    this.code.select();
  }

  /** Play enters the server's own mode, so only the other modes get a button. */
  setServerMode(serverMode: Mode): void {
    for (const [mode, button] of this.modeButtons) setVisible(button, mode !== serverMode);
  }
}

function createModeButton(mode: Mode, join: (target: JoinTarget) => void): HTMLElement {
  const button = createElement("button", "plain", describeMode(mode));
  button.append(" ", createElement("small", "", t(`mode.${mode}.summary`)));
  button.addEventListener("click", () => join({ mode }));
  return button;
}
