export type Device = "keys" | "touch" | "pad";

let device: Device = "keys";

/** What the player last touched. */
export function currentDevice(): Device {
  return device;
}

/** The page's `data-device` lets the styles show the buttons and hints that fit. */
export function useDevice(used: Device): void {
  device = used;
  document.documentElement.dataset.device = used;
}

export function followDevice(): void {
  useDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  // On release, since a change of layout under a finger would move the button that it presses.
  addEventListener("pointerup", ({ pointerType }) => {
    useDevice(pointerType === "mouse" ? "keys" : "touch");
  });
  addEventListener("keydown", ({ target }) => {
    // A phone's keyboard types into boxes too.
    if (!(target instanceof HTMLInputElement)) useDevice("keys");
  });
}
