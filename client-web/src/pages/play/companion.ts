import type { Disconnect } from "../../net/connection";
import { storedParamsOf } from "../../net/join-params";
import { RoomSession, type SessionListener } from "../../net/room-session";
import { createView, type View } from "../../netcode/create-view";
import type { OutgoingMessage, RoomMessage } from "../../protocol/messages";
import type { Direction, ErrorMessage, Skin } from "../../protocol/types";
import { RoomState } from "../../state/room-state";
import type { Scene } from "../../state/scene";

export interface CompanionOptions {
  /** Which player at this device it is. The first, who is no companion, has 0. */
  readonly slot: number;
  readonly name: string;
  readonly skin: Skin;
  readonly room: string;
  /** `request` is the type of their last message, leaving out those that steer. */
  onError(error: ErrorMessage, request?: string): void;
}

/** A further player at this device. They are an ordinary member, with their own connection. */
export class Companion implements SessionListener {
  /** Absent while there is no connection. */
  liveRoom: RoomState | undefined;
  /** Absent once the room has turned them away. */
  private session: RoomSession | undefined;
  private view: View | undefined;
  private lastRequest: string | undefined;

  constructor(private readonly options: CompanionOptions) {
    this.join();
  }

  send(message: OutgoingMessage): void {
    if (message.type !== "turn" && message.type !== "boost") this.lastRequest = message.type;
    this.session?.send(message);
  }

  sceneAt(now: number): Scene | undefined {
    return this.liveRoom && this.view?.sceneAt(now);
  }

  /** Asks for a snake or, after being turned away, tries to join again. */
  spawn(): void {
    if (!this.session) this.join();
    if (!this.liveRoom?.maySpawn) return;
    this.send({ type: "spawn" });
    this.liveRoom.onSpawnRequested();
  }

  turn(dir: Direction): void {
    this.liveRoom?.onTurn();
    this.view?.player.turn(dir, performance.now());
  }

  setBoost(held: boolean): void {
    this.view?.player.setBoost(held, performance.now());
  }

  leave(): void {
    this.session?.leave();
  }

  onMessage(message: RoomMessage): void {
    if (message.type === "welcome") {
      this.liveRoom = new RoomState(message);
      this.view = createView(message, (command) => this.send(command));
    }
    if (message.type === "error") this.options.onError(message, this.lastRequest);
    if (!this.liveRoom) return;
    this.view?.onMessage(message, performance.now());
    this.liveRoom.onMessage(message);
    this.session?.setSpectating(this.liveRoom.returnsAsSpectator);
  }

  onInterrupted(): void {
    this.liveRoom = undefined;
  }

  onEnded({ error }: Disconnect): void {
    this.liveRoom = undefined;
    this.session = undefined;
    if (error) this.options.onError(error);
  }

  // The first player shares the network and the room, and their game reports these.
  onParamsChanged(): void {}
  onSilenceChanged(): void {}
  onRoomMissing(): void {}

  private join(): void {
    const { slot, name, skin, room } = this.options;
    const stored = storedParamsOf(slot).get();
    const params = stored?.seat?.room === room ? stored : { slot, name, room, awaitRematch: true };
    this.session = new RoomSession(params, () => skin, this);
  }
}
