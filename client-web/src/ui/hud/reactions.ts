import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import type { Emote, Reaction } from "../../protocol/types";
import type { RoomState } from "../../state/room-state";
import { StoredValue } from "../../util/stored-value";
import { byId, createElement, setVisible } from "../dom";

const EMOJI: Record<Emote, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
  fire: "🔥",
  heart: "💚",
};
const SHOWN_MS = 3000;
const MAX_SHOWN = 5;

const storedMute = new StoredValue<boolean>("localStorage", "reactions-muted");

/** The emotes that members have just sent. */
export class ReactionFeed {
  private readonly element = byId("reactions");

  show({ name, emote }: Reaction): void {
    if (!Object.hasOwn(EMOJI, emote)) return;
    const emoji = createElement("span", "emoji", EMOJI[emote]);
    const bubble = this.element.appendChild(createElement("p"));
    bubble.append(emoji, createElement("bdi", "name", displayName(name)));
    if (this.element.childElementCount > MAX_SHOWN) this.element.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
  }
}

/** The six emotes and their mute. There is one bar, which moves to the card that shows. */
export class ReactionBar {
  private readonly element = createElement("div", "reaction-bar");

  constructor(react: (emote: Emote) => void) {
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", t("reactions.label"));
    for (const [emote, emoji] of Object.entries(EMOJI) as [Emote, string][]) {
      const button = this.element.appendChild(createElement("button", "emoji", emoji));
      button.setAttribute("aria-label", t(`reactions.${emote}`));
      button.addEventListener("click", () => react(emote));
    }
    const mute = this.element.appendChild(createElement("button", "small", t("reactions.mute")));
    mute.setAttribute("aria-label", t("reactions.mute.label"));
    mute.setAttribute("aria-pressed", String(this.muted));
    mute.addEventListener("click", () => {
      storedMute.set(!this.muted);
      mute.setAttribute("aria-pressed", String(this.muted));
    });
  }

  get muted(): boolean {
    return storedMute.get() === true;
  }

  update(room: RoomState, card: HTMLElement | undefined): void {
    const slot = card?.querySelector("[data-reactions]");
    if (slot && this.element.parentElement !== slot) slot.prepend(this.element);
    setVisible(this.element, room.mayReact);
  }
}
