import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import type { Member } from "../../protocol/types";
import { championOf } from "../../state/placings";
import type { RoomState } from "../../state/room-state";
import { describeResult } from "../../ui/describe";
import { describeChampion, describeLobby } from "../../ui/describe-match";
import { byId, createElement, setText, setVisible } from "../../ui/dom";
import { KeyedList, type Row } from "../../ui/keyed-list";
import { Panel } from "../../ui/panel";
import { Podium } from "../../ui/results/podium";
import { paintTeam, Swatch } from "../../ui/swatch";
import { JoinCode } from "./join-code";

/** What the big screen lays over the board between rounds: the invitation, a result or the podium. */
export class Stage extends Panel {
  private readonly heading = byId("screen-heading");
  private readonly note = byId("screen-note");
  private readonly podium = new Podium(byId("screen-podium"));
  private readonly joinCode = new JoinCode(byId("screen-large-code"));
  private readonly players = new KeyedList<Member>(
    byId("screen-players"),
    ({ id }) => id,
    createRow,
  );

  constructor() {
    super("screen-stage");
  }

  update(room: RoomState): void {
    const { round, result, finished, roster } = room;
    const inLobby = round?.phase === "lobby" && !finished;
    setVisible(this.element, inLobby || finished || result !== undefined);
    if (!round) return;
    const invitation = t(roster?.locked ? "screen.locked" : "screen.join");
    const outcome = finished ? describeChampion(round) : describeResult(room);
    setText(this.heading, inLobby ? invitation : outcome);
    paintTeam(this.heading, (finished ? championOf(round) : result?.winner)?.team);
    const count = room.missingPlayers;
    const note = count > 0 ? t("lobby.waitingForMore", { count }) : describeLobby(room);
    const voided = round.voided && t("lobby.voided", { number: round.voided });
    setText(this.note, inLobby ? voided || note : "");
    this.podium.update(finished ? round : undefined);
    this.joinCode.update(room, inLobby);
    const players = inLobby ? [...(roster?.players ?? [])] : [];
    this.players.update(players.sort((a, b) => (a.team ?? 0) - (b.team ?? 0)));
  }
}

function createRow(): Row<Member> {
  const element = createElement("li");
  const swatch = new Swatch();
  const name = createElement("bdi", "name");
  element.append(swatch.element, name);
  return {
    element,
    update(member) {
      element.classList.toggle("gone", member.away);
      swatch.update(member);
      setText(name, displayName(member.name));
    },
  };
}
