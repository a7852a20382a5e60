import { siteTitle } from "../net/site";
import { setVisible } from "./dom";

/** Makes `button` pass a link to the system's share sheet. Where there is none, it is hidden. */
export function setUpShareButton(button: HTMLElement, link: () => string): void {
  setVisible(button, navigator.canShare?.({ url: location.href }) ?? false);
  button.addEventListener("click", () => {
    // Closing the sheet without a choice rejects the promise.
    navigator.share?.({ title: siteTitle(), url: link() }).catch(() => {});
  });
}
