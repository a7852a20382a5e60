import { t } from "../../i18n/messages";
import { sharedPageUrl } from "../../net/site";
import { pageUrl, qrUrl } from "../../net/urls";
import type { RoomState } from "../../state/room-state";
import { createElement, setText, setVisible } from "../../ui/dom";

/** The QR code, address and room code with which people join from their phones. */
export class JoinCode {
  private readonly qr = createElement("img");
  private readonly address = createElement("p");
  private readonly code = createElement("strong");

  constructor(private readonly element: HTMLElement) {
    this.qr.alt = t("invitation.qr");
    element.setAttribute("translate", "no");
    this.address.dir = "ltr";
    element.append(this.qr, this.address, this.code);
  }

  update({ welcome, roster }: RoomState, wanted: boolean): void {
    setVisible(this.element, wanted && !roster?.locked);
    if (this.code.textContent === welcome.room) return;
    this.qr.src = qrUrl(location.href, welcome.room);
    setText(this.address, pageUrl(sharedPageUrl()).replace(/^https?:\/\/|\/$/g, ""));
    setText(this.code, welcome.room);
  }
}
