import type { CurrentTarget, InputAction } from "./actions";
import type { KeyMap } from "./controls";

/**
 * Keys by position, so that WASD is the same four keys on AZERTY and Dvorak. Each key performs the
 * first of its actions that is accepted.
 */
const KEYS = new Map<string, InputAction[]>([
  ["ArrowUp", ["up"]],
  ["ArrowDown", ["down"]],
  ["ArrowLeft", ["left"]],
  ["ArrowRight", ["right"]],
  ["KeyW", ["up"]],
  ["KeyS", ["down"]],
  ["KeyA", ["left"]],
  ["KeyD", ["right"]],
  ["Space", ["spawn", "boost"]],
  ["Enter", ["spawn"]],
  ["ShiftLeft", ["boost"]],
  ["ShiftRight", ["boost"]],
  ["KeyP", ["pause"]],
  ["Escape", ["pause"]],
]);

export function listenToKeyboard(currentTarget: CurrentTarget, keys: KeyMap = KEYS): void {
  const boostKeys = new Set<string>();

  addEventListener("keydown", (event) => {
    // A key that is still held at a death must not press the button that then gets the focus.
    if (event.repeat && pressesButton(event)) return event.preventDefault();
    const target = currentTarget();
    const action = actionsOf(event, keys)?.find((it) => target?.accepts(it));
    if (!action || belongsToBrowser(event) || isInField(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (action === "boost") boostKeys.add(event.code);
    target?.perform(action);
  });

  addEventListener("keyup", (event) => {
    if (!boostKeys.delete(event.code)) return;
    event.preventDefault();
    if (boostKeys.size === 0) currentTarget()?.releaseBoost();
  });

  // A key that is released in another window sends no keyup here.
  addEventListener("blur", () => {
    boostKeys.clear();
    currentTarget()?.releaseBoost();
  });
}

/** P stands for "pause", so it also works where another layout prints that letter. */
function actionsOf({ code, key }: KeyboardEvent, keys: KeyMap): InputAction[] | undefined {
  return (/^p$/i.test(key) ? keys.get("KeyP") : undefined) ?? keys.get(code);
}

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

/** Whether the key is part of a shortcut, or presses the button or link that has the focus. */
function belongsToBrowser(event: KeyboardEvent): boolean {
  return isShortcut(event) || pressesButton(event);
}

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export function pressesButton({ code, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLAnchorElement) return code === "Enter";
  const isButton = target instanceof Element && target.matches("button, summary");
  return (code === "Space" || code === "Enter") && isButton;
}
