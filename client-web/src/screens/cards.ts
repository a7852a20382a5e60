import type { Ending } from "../net/connection";
import type { Died } from "../net/protocol";
import { element, reveal, write } from "./dom";
import { describeDeath, describeEnding } from "./words";

/** The screens that lie over the board. At most one shows at a time. */
const SCREENS = ["start", "death", "trouble", "notice"] as const;

export function showBoard(): void {
  show(undefined);
}

export function showStart(): void {
  show("start");
}

export function showNotice(text: string): void {
  write("notice", text);
  show("notice");
}

export function showDeath(died: Died): void {
  write("cause", describeDeath(died));
  write("final-score", String(died.score));
  show("death");
}

export function showEnding(ending: Ending): void {
  const { title, text } = describeEnding(ending);
  write("trouble-title", title);
  write("trouble-text", text);
  show("trouble");
}

function show(screen: (typeof SCREENS)[number] | undefined): void {
  // A hidden field keeps the focus until the next frame, and would swallow a quick first turn.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  for (const id of SCREENS) reveal(id, id === screen);
  if (screen) element(screen, HTMLElement).querySelector<HTMLElement>("input, button")?.focus();
}
