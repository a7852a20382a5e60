import { formatNumber } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import { isControls, isKeySet } from "../../input/controls";
import type { LocalSeat, RoomState } from "../../state/room-state";
import { createElement, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";
import { Panel } from "../panel";
import { Swatch } from "../swatch";

/** Each player who shares this device, with their keys and their score. */
export class LocalPlayersPanel extends Panel {
  private readonly list = new KeyedList<LocalSeat>(this.element, (it) => it.controls, createRow);

  constructor() {
    super("local-players");
  }

  update({ localSeats }: RoomState, covered: boolean): void {
    setVisible(this.element, !covered);
    this.list.update(localSeats);
  }
}

function createRow({ controls }: LocalSeat): Row<LocalSeat> {
  const element = createElement("li");
  const swatch = new Swatch();
  const name = createElement("bdi", "name");
  const score = createElement("strong", "length");
  const note = createElement("small");
  element.appendChild(createElement("div", "player")).append(swatch.element, name, score);
  element.append(note);
  const known = isControls(controls) ? controls : "arrows";
  return {
    element,
    update({ room, name: typedName }) {
      const self = room && (room.member(room.welcome.id) ?? room.ownSnake ?? room.welcome);
      if (self) swatch.update(self);
      setText(name, displayName(self?.name ?? typedName));
      setText(score, room?.status === "alive" ? formatNumber(room.score) : "");
      const keys = t(`controls.${known}`);
      const boost = t(isKeySet(known) ? `controls.${known}.boost` : "controls.pad.boost");
      if (!room || room.maySpawn) setText(note, t("together.pressToPlay", { keys }));
      else if (room.status !== "alive") setText(note, t("together.out"));
      else setText(note, room.welcome.rules.boost ? t("together.keys", { keys, boost }) : keys);
    },
  };
}
