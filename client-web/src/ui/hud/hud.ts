import type { Box } from "../../render/camera";
import type { RoomState } from "../../state/room-state";
import { byId } from "../dom";

/** The layout of the panels in ui/styles/hud-layout.css, which leaves an area clear for the snake. */
export class Hud {
  private readonly element = byId("hud");
  private readonly clear = byId("clear-area");

  /** In CSS pixels. It is absent outside a game. */
  get clearArea(): Box | undefined {
    return this.element.dataset.view ? this.clear.getBoundingClientRect() : undefined;
  }

  /** `covered` is true while a card lies over the board. */
  update({ solo, shared }: RoomState, covered: boolean): void {
    const view = solo ? "solo" : shared ? "shared" : "follow";
    if (this.element.dataset.view !== view) this.element.dataset.view = view;
    this.element.classList.toggle("playing", !covered);
  }

  hide(): void {
    delete this.element.dataset.view;
    this.element.classList.remove("playing");
  }
}

/** Keeps `--headline` at the height of the messages at the top, so that the cards can make room. */
export function trackHeadline(): void {
  const headline = byId("headline");
  const publish = () =>
    document.documentElement.style.setProperty("--headline", `${headline.offsetHeight}px`);
  new ResizeObserver(publish).observe(headline);
}
