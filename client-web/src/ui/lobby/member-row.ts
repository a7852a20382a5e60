import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import type { RoomCommand } from "../../protocol/messages";
import type { Skin, Team } from "../../protocol/types";
import { describeTeam } from "../describe-match";
import { createElement, createRowButton, setChildren, setText } from "../dom";
import type { Row } from "../keyed-list";
import { Swatch } from "../swatch";

const TAGS = ["you", "host", "bot", "away", "idle", "watching", "removed"] as const;

export interface ListedMember extends Partial<Record<(typeof TAGS)[number], boolean>> {
  readonly id: number;
  readonly name: string;
  /** Whether the viewer may remove this member, or undo that. */
  readonly hasButton: boolean;
  /** Whether the room is so full that one address may have brought many members. */
  readonly inCrowd?: boolean;
  /** How many more were removed with this member. */
  readonly others?: number;
  readonly skin?: Skin | undefined;
  readonly team?: Team | undefined;
  /** How many teams there are, if the viewer may move this member between them. */
  readonly teams?: number | undefined;
}

/**
 * One member in the lobby. Its last button is Remove, Cancel or Undo. The button that confirms a
 * removal appears beside that one, so pressing one spot twice never removes anyone.
 */
export class MemberRow implements Row<ListedMember> {
  readonly element = createElement("li");
  private readonly name = createElement("bdi", "name");
  private readonly tags = TAGS.map((tag) => ({
    tag,
    label: createElement("span", "tag", t(`tag.${tag}`)),
  }));
  private readonly button = createRowButton("", () => this.onButton());
  private readonly confirmButton = createRowButton(t("lobby.confirm"), () => this.onConfirm());
  private readonly addressButton = createRowButton(t("lobby.confirmAddress"), () =>
    this.onConfirm(true),
  );
  private readonly others = createElement("span", "note");
  private readonly swatch = new Swatch();
  private readonly teamButton = createElement("button", "small team-button");
  private member: ListedMember = { id: 0, name: "", hasButton: false };
  private confirming = false;

  constructor(private readonly send: (command: RoomCommand) => void) {
    this.confirmButton.classList.add("danger");
    this.teamButton.addEventListener("click", () => this.onTeamButton());
    this.addressButton.classList.add("danger", "own-line");
  }

  update(member: ListedMember): void {
    this.member = member;
    if (member.removed || !member.hasButton) this.confirming = false;
    const { confirming, button, confirmButton } = this;
    const { name, others: count = 0 } = member;
    const action = member.removed ? "undo" : confirming ? "cancel" : "remove";
    this.element.classList.toggle("own", member.you === true);
    this.element.classList.toggle("gone", member.removed === true);
    setText(this.name, displayName(name));
    setText(this.others, t("lobby.others", { count }));
    setText(button, t(`lobby.${action}`));
    button.setAttribute("aria-label", t(`lobby.${action}.label`, { name: displayName(name) }));
    confirmButton.setAttribute("aria-label", t("lobby.confirm.label", { name: displayName(name) }));
    const labels = this.tags.filter(({ tag }) => member[tag]).map(({ label }) => label);
    const middle = confirming ? [confirmButton] : labels;
    const offersAddress = confirming && member.inCrowd === true;
    this.element.classList.toggle("two-lines", offersAddress);
    setChildren(this.element, [
      this.showMark(member),
      this.name,
      count > 0 && this.others,
      ...middle,
      member.hasButton && button,
      offersAddress && this.addressButton,
    ]);
  }

  /** Returns what stands before the name: a player's colour or team, which may be a button. */
  private showMark(member: ListedMember): HTMLElement | false {
    const { name, team, teams, watching, removed } = member;
    if (watching || removed) return false;
    this.swatch.update(member);
    if (!team || !teams) return this.swatch.element;
    setChildren(this.teamButton, [this.swatch.element]);
    this.teamButton.setAttribute(
      "aria-label",
      t("lobby.moveTeam", { name: displayName(name), team: describeTeam(team) }),
    );
    return this.teamButton;
  }

  private onTeamButton(): void {
    const { id, team = 0, teams = 1 } = this.member;
    this.send({ type: "team", id, team: (team % teams) + 1 });
  }

  private onButton(): void {
    if (this.member.removed) this.send({ type: "readmit", id: this.member.id });
    else this.setConfirming(!this.confirming);
  }

  private onConfirm(same_address = false): void {
    this.send({ type: "remove", id: this.member.id, same_address });
    this.button.focus();
    this.setConfirming(false);
  }

  private setConfirming(confirming: boolean): void {
    this.confirming = confirming;
    this.update(this.member);
  }
}
