import { t } from "../i18n/messages";
import { isolateName } from "../i18n/names";
import { displayNotice } from "../i18n/notices";
import type { Notice, Renamed } from "../protocol/types";
import { byId, setText, setVisible } from "./dom";

const RENAMED_MS = 10_000;

/** Shows the server's notice on every page, and tells a player that their name has been changed. */
export class Banner {
  private readonly element = byId("banner");
  private readonly text = byId("banner-text");
  private notice = "";
  /** The notice that the player has closed. It stays closed when a new connection repeats it. */
  private dismissed = "";
  /** This takes the place of the notice for a while. */
  private renamed = "";
  private renamedTimer: number | undefined;

  constructor() {
    byId("banner-close").addEventListener("click", () => {
      if (!this.renamed) this.dismissed = this.notice;
      this.showRenamed("");
    });
    // A notice takes a swipe from the game only if it has more text to scroll to.
    const { element } = this;
    const observer = new ResizeObserver(() =>
      element.classList.toggle("overflowing", element.scrollHeight > element.clientHeight),
    );
    observer.observe(element);
    observer.observe(this.text);
  }

  onMessage(message: Notice | Renamed): void {
    if (message.type === "renamed") {
      this.showRenamed(t(`banner.renamed.${message.reason}`, { name: isolateName(message.name) }));
      this.renamedTimer = setTimeout(() => this.showRenamed(""), RENAMED_MS);
    } else {
      this.notice = message.text;
      this.update();
    }
  }

  private showRenamed(text: string): void {
    clearTimeout(this.renamedTimer);
    this.renamed = text;
    this.update();
  }

  private update(): void {
    const text = this.renamed || (this.notice === this.dismissed ? "" : displayNotice(this.notice));
    setVisible(this.element, text !== "");
    setText(this.text, text);
  }
}
