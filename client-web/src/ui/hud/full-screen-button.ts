import { setVisible } from "../dom";

/** Makes `button` switch full screen on and off. It is hidden where a page cannot, as on an iPhone. */
export function setUpFullScreenButton(button: HTMLElement): void {
  setVisible(button, document.fullscreenEnabled ?? false);
  let isOn = false;
  document.addEventListener("fullscreenchange", () => {
    isOn = (document.fullscreenElement ?? null) !== null;
    button.setAttribute("aria-pressed", String(isOn));
  });
  button.addEventListener("click", () => {
    const page = document.documentElement;
    const change = isOn ? document.exitFullscreen?.() : page.requestFullscreen?.();
    // If the browser refuses, the button still shows the truth.
    change?.catch(() => {});
  });
}
