import { drawMinimap } from "../../render/minimap";
import type { RoomState } from "../../state/room-state";
import { byId, setVisible } from "../dom";
import { Panel } from "../panel";

/** A small map of the whole board, in a corner. */
export class MinimapPanel extends Panel {
  private readonly canvas = byId("minimap", HTMLCanvasElement);

  constructor() {
    super("minimap");
  }

  update(room: RoomState, covered: boolean): void {
    const visible = !room.solo && !covered && room.state !== undefined;
    setVisible(this.element, visible);
    if (visible) drawMinimap(this.canvas, room);
  }
}
