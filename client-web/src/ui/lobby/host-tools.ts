import { displayName } from "../../i18n/names";
import type { RoomCommand } from "../../protocol/messages";
import type { Member } from "../../protocol/types";
import type { RoomState } from "../../state/room-state";
import { byId, createElement, onSubmit, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";

/** The part of the lobby in which the host locks the room, or hands over the role. */
export class HostTools {
  private readonly element = byId("host-tools");
  private readonly lock = byId("lock", HTMLInputElement);
  private readonly handOverForm = byId("hand-over", HTMLFormElement);
  private readonly nextHost = byId("next-host", HTMLSelectElement);
  private readonly candidates = new KeyedList<Member>(this.nextHost, ({ id }) => id, createOption);
  private shownLocked: boolean | undefined;

  constructor(send: (command: RoomCommand) => void) {
    this.lock.addEventListener("change", () => send({ type: "lock", on: this.lock.checked }));
    onSubmit(this.handOverForm, () => send({ type: "hand_over", id: Number(this.nextHost.value) }));
  }

  update(room: RoomState): void {
    const { roster, mayHost } = room;
    setVisible(this.element, mayHost);
    if (!roster) return;
    if (roster.locked !== this.shownLocked) this.lock.checked = roster.locked;
    this.shownLocked = roster.locked;
    const candidates = [...roster.players, ...roster.spectators].filter(
      ({ id, away, screen }) => !away && !screen && !room.isLocal(id) && id !== roster.host,
    );
    this.candidates.update(candidates);
    setVisible(this.handOverForm, candidates.length > 0);
  }
}

function createOption({ id }: Member): Row<Member> {
  const element = createElement("option");
  element.value = String(id);
  return { element, update: ({ name }) => setText(element, displayName(name)) };
}
