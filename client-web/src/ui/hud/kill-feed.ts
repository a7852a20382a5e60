import { messageParts, t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import type { Death } from "../../protocol/types";
import type { RoomState } from "../../state/room-state";
import { createElement, setChildren, setVisible } from "../dom";
import { Panel } from "../panel";

/** The latest deaths in view. */
export class KillFeed extends Panel {
  /** A line never changes, so it is made once for its death. */
  private readonly lines = new WeakMap<Death, HTMLElement>();

  constructor() {
    super("kills");
  }

  update({ recentDeaths, welcome, solo }: RoomState): void {
    const lines = solo ? [] : recentDeaths.map(({ death }) => this.lineFor(death, welcome.id));
    setVisible(this.element, lines.length > 0);
    setChildren(this.element, lines);
  }

  private lineFor(death: Death, ownId: number): HTMLElement {
    const line = this.lines.get(death) ?? createLine(death, ownId);
    this.lines.set(death, line);
    return line;
  }
}

function createLine(death: Death, ownId: number): HTMLElement {
  const nameOf = (id: number | undefined, text: string) =>
    createElement("bdi", id === ownId ? "name own" : "name", displayName(text));
  const name = nameOf(death.id, death.name);
  const rival = nameOf(death.by, death.by_name ?? t("killFeed.unknownRival"));
  const line = createElement("p");
  line.append(...messageParts(`killFeed.${death.cause}`, { name, rival }));
  return line;
}
