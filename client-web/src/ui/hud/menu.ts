import type { SoundPlayer } from "../../audio/sound-player";
import { t } from "../../i18n/messages";
import type { RoomState } from "../../state/room-state";
import { byId, setText, setVisible } from "../dom";
import { setReplayLink } from "../replay-link";
import { setUpFullScreenButton } from "./full-screen-button";

/** From this round trip on, the ping is marked as slow. */
const SLOW_PING_MS = 200;

/** The row of small buttons in a game's corner, with the ping. */
export class Menu {
  private readonly element = byId("menu");
  private readonly inviteButton = byId("invite");
  private readonly pauseButton = byId("pause");
  private readonly lastRoundLink = byId("last-round", HTMLAnchorElement);
  private readonly ping = byId("ping");

  constructor(sounds: SoundPlayer) {
    const mute = byId("mute");
    const showMuted = () => mute.setAttribute("aria-pressed", String(sounds.muted));
    showMuted();
    mute.addEventListener("click", () => {
      sounds.toggleMute();
      showMuted();
    });
    const fullScreen = byId("full-screen");
    setUpFullScreenButton(fullScreen);
    // A click must not leave the focus here, or the next Space would press the button again.
    for (const button of [mute, fullScreen, this.pauseButton]) {
      button.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  /** Shows the buttons that need no room. `update` adds the others. */
  show(): void {
    setVisible(this.element, true);
    setVisible(this.inviteButton, false);
    setVisible(this.pauseButton, false);
    setVisible(this.lastRoundLink, false);
  }

  hide(): void {
    setVisible(this.element, false);
  }

  update(room: RoomState, lobbyShows: boolean): void {
    const { welcome, solo, finished, roundReplay, mayPause, paused } = room;
    setVisible(this.pauseButton, mayPause);
    setText(this.pauseButton, t(paused ? "menu.resume" : "menu.pause"));
    setVisible(
      this.inviteButton,
      welcome.hosted && !solo && !lobbyShows && !(finished && welcome.rules.lockstep),
    );
    setText(this.inviteButton, t(finished ? "lobby.label" : "menu.invite"));
    setReplayLink(this.lastRoundLink, roundReplay);
  }

  showPing(ms: number | undefined): void {
    setVisible(this.ping, ms !== undefined);
    if (ms === undefined) return;
    setText(this.ping, t("menu.ping", { ms }));
    this.ping.classList.toggle("slow", ms >= SLOW_PING_MS);
  }
}
