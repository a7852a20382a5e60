import { byId, setText, setVisible } from "./dom";

/** One line of text over the board. */
export class StatusLine {
  private readonly element = byId("notice");

  /** An empty text hides it. */
  show(text: string): void {
    setText(this.element, text);
    setVisible(this.element, text !== "");
  }

  hide(): void {
    setVisible(this.element, false);
  }
}
