import type { RoomState } from "../../state/room-state";
import { setVisible } from "../dom";
import { Panel } from "../panel";

/** The button that a finger holds to boost. input/touch.ts reads the presses. */
export class BoostButton extends Panel {
  constructor() {
    super("boost");
  }

  update({ welcome, status, state }: RoomState, covered: boolean): void {
    setVisible(this.element, welcome.rules.boost && status === "alive" && !covered);
    this.element.classList.toggle("empty", !state?.fuel);
  }
}
