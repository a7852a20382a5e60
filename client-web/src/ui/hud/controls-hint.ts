import { currentDevice, type Device } from "../../input/device";
import type { RoomState } from "../../state/room-state";
import { StoredValue } from "../../util/stored-value";
import { byId, setVisible } from "../dom";
import { Panel } from "../panel";

const HINT_MS = 3000;

/** Shows the controls the first time that each device is played with. */
export class ControlsHint extends Panel {
  private readonly boostLine = byId("controls-hint-boost");
  /** This stops the hint from repeating where the browser forbids storage. */
  private readonly checkedDevices = new Set<Device>();

  constructor() {
    super("controls-hint");
  }

  update({ status, solo, welcome }: RoomState): void {
    if (status !== "alive") {
      this.hide();
      return;
    }
    const device = currentDevice();
    // A one-player game has a prompt of its own.
    if (solo || this.checkedDevices.has(device)) return;
    this.checkedDevices.add(device);
    const wasShown = new StoredValue<boolean>("localStorage", `taught.${device}`);
    if (wasShown.get()) return;
    wasShown.set(true);
    setVisible(this.boostLine, welcome.rules.boost);
    setVisible(this.element, true);
    setTimeout(() => this.hide(), HINT_MS);
  }
}
