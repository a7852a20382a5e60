import type { Controls, Wish } from "./wish";

/** Keys by position, so that WASD is the same four keys on AZERTY and Dvorak. */
const KEYS = new Map<string, Wish>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["KeyW", "up"],
  ["KeyS", "down"],
  ["KeyA", "left"],
  ["KeyD", "right"],
  ["Space", "again"],
  ["Enter", "again"],
]);

export function listenToKeyboard(controls: Controls): void {
  addEventListener("keydown", (event) => {
    const wish = KEYS.get(event.code);
    if (!wish || belongsToBrowser(event) || !controls.wants(wish)) return;
    event.preventDefault();
    if (!event.repeat) controls.grant(wish);
  });
}

function belongsToBrowser(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement;
}
