import type { RoomCommand } from "../../protocol/messages";
import type { Roster } from "../../protocol/types";
import type { RoomState } from "../../state/room-state";
import { byId } from "../dom";
import { KeyedList } from "../keyed-list";
import { type ListedMember, MemberRow } from "./member-row";

/** With fewer other members than this, removing them one by one is just as quick. */
const CROWD = 3;

/** The lobby's list of players and spectators. The host also sees whom they have removed. */
export class MemberList {
  private readonly list: KeyedList<ListedMember>;
  private listed: Roster | undefined;
  private localCount = 0;

  constructor(send: (command: RoomCommand) => void) {
    const createRow = () => new MemberRow(send);
    this.list = new KeyedList<ListedMember>(byId("members"), ({ id }) => id, createRow);
  }

  update(room: RoomState): void {
    const { roster, welcome, mayHost } = room;
    const localCount = room.localSeats.filter((seat) => seat.room).length;
    if (!roster || (roster === this.listed && localCount === this.localCount)) return;
    this.localCount = localCount;
    this.listed = roster;
    const isMaker = room.member(welcome.id)?.maker;
    const inCrowd = roster.players.length + roster.spectators.length > CROWD;
    const members = [
      ...roster.players,
      ...roster.spectators.map((member) => ({ ...member, watching: true, team: undefined })),
      ...(mayHost ? roster.removed : []).map((member) => ({ ...member, removed: true })),
    ];
    this.list.update(
      members.map((member) => {
        const you = room.isLocal(member.id);
        const teams = you || mayHost ? welcome.rules.teams : undefined;
        const hasButton = mayHost && !you && (isMaker || !room.member(member.id)?.maker);
        return { ...member, you, host: member.id === roster.host, hasButton, inCrowd, teams };
      }),
    );
  }
}
