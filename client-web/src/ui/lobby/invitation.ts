import { t } from "../../i18n/messages";
import { reach, sharedPageUrl } from "../../net/site";
import { isLoopback, pageUrl, qrUrl, screenUrl } from "../../net/urls";
import { byId, copySelection, setLink, setText, setVisible } from "../dom";
import { setUpShareButton } from "../share-button";

/** The lobby's room code, invitation link and QR code. */
export class Invitation {
  private readonly code = byId("room-code");
  private readonly link = byId("link", HTMLInputElement);
  private readonly copyButton = byId("copy");
  private readonly copyResult = byId("copied");
  private readonly qr = byId("qr", HTMLImageElement);
  private readonly screenLink = byId("screen-link", HTMLAnchorElement);
  private readonly loopbackWarning = byId("loopback");
  private readonly loopbackAdvice = byId("loopback-advice");

  constructor() {
    this.copyButton.addEventListener("click", () => this.copy());
    setUpShareButton(byId("share"), () => this.link.value);
  }

  update(room: string): void {
    const url = pageUrl(sharedPageUrl(), room);
    if (this.link.value === url) return;
    this.link.value = url;
    this.qr.src = qrUrl(location.href, room);
    setText(this.code, room);
    setLink(this.screenLink, screenUrl(location.href, room));
    setText(this.copyResult, "");
    setText(this.loopbackAdvice, t(`invitation.advice.${reach()}`));
    setVisible(this.loopbackWarning, isLoopback(url));
  }

  private copy(): void {
    this.link.select();
    const copied = copySelection();
    setText(this.copyResult, t(copied ? "invitation.copied" : "invitation.notCopied"));
    if (copied) this.copyButton.focus();
  }
}
