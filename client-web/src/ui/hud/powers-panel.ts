import { t } from "../../i18n/messages";
import type { PowerEffect } from "../../protocol/types";
import { POWER_ICONS } from "../../render/powers";
import type { RoomState } from "../../state/room-state";
import { createElement, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";
import { Panel } from "../panel";

interface Timer extends PowerEffect {
  readonly seconds: number;
}

/** Each power that a player at this device has, with the seconds that are left. */
export class PowersPanel extends Panel {
  private readonly list = new KeyedList<Timer>(
    this.element,
    ({ id, kind }) => `${id} ${kind}`,
    createRow,
  );

  constructor() {
    super("powers");
  }

  update(room: RoomState): void {
    const { effects = [], tick = 0 } = room.state ?? {};
    const timers = effects
      .filter(({ id }) => room.isLocal(id))
      .map((effect) => ({ ...effect, seconds: Math.ceil(room.secondsUntil(tick + effect.ticks)) }));
    setVisible(this.element, timers.length > 0);
    this.list.update(timers);
  }
}

function createRow({ kind }: Timer): Row<Timer> {
  const element = createElement("li");
  element.style.color = POWER_ICONS[kind].colour;
  return { element, update: ({ seconds }) => setText(element, t(`power.${kind}`, { seconds })) };
}
