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
  private readonly timers = new PowerTimers(this.element);

  constructor() {
    super("powers");
  }

  update(room: RoomState): void {
    const { effects = [], tick = 0 } = room.state ?? {};
    const local = effects.filter(({ id }) => room.isLocal(id));
    this.timers.show(local, (ticks) => room.secondsUntil(tick + ticks));
  }
}

/** A list of powers with the seconds that are left. It is hidden while it is empty. */
export class PowerTimers {
  private readonly list: KeyedList<Timer>;

  constructor(private readonly element: HTMLElement) {
    this.list = new KeyedList(element, ({ id, kind }) => `${id} ${kind}`, createRow);
  }

  show(effects: readonly PowerEffect[], secondsOf: (ticks: number) => number): void {
    setVisible(this.element, effects.length > 0);
    this.list.update(effects.map((it) => ({ ...it, seconds: Math.ceil(secondsOf(it.ticks)) })));
  }
}

function createRow({ kind }: Timer): Row<Timer> {
  const element = createElement("li");
  element.style.color = POWER_ICONS[kind].colour;
  return { element, update: ({ seconds }) => setText(element, t(`power.${kind}`, { seconds })) };
}
