import type { InputAction, InputTarget } from "../../input/actions";
import type { LocalPlayer } from "../../net/join-params";
import { withLocalPlayer } from "../../netcode/shared-scene";
import type { Direction, ErrorMessage, Skin } from "../../protocol/types";
import { COLOURS, PATTERNS } from "../../render/skins";
import type { LocalSeat, RoomState } from "../../state/room-state";
import type { Scene } from "../../state/scene";
import { Companion } from "./companion";

/** What one set of keys or one gamepad steers. */
interface Steerable {
  readonly liveRoom: RoomState | undefined;
  spawn(): void;
  turn(dir: Direction): void;
  setBoost(held: boolean): void;
}

/** The players who share this device. The first has the page's game, and the others follow it. */
export class SharedDevice {
  private companions: Companion[] = [];
  private room: string | undefined;

  constructor(
    private readonly players: readonly LocalPlayer[],
    private readonly first: Steerable,
    private readonly onError: (error: ErrorMessage, request?: string) => void,
  ) {}

  get seats(): LocalSeat[] {
    const everyone = [this.first, ...this.companions];
    return this.players.map((player, slot) => ({ ...player, room: everyone[slot]?.liveRoom }));
  }

  /** Brings the others into the room that the first player is in. */
  enter(room: string, [colour, pattern]: Skin): void {
    if (room === this.room) return;
    this.leave();
    this.room = room;
    const spacing = COLOURS.length / 4;
    this.companions = this.players.slice(1).map(({ name }, index) => {
      const slot = index + 1;
      const skin: Skin = [
        (colour + slot * spacing) % COLOURS.length,
        (pattern + slot) % PATTERNS.length,
      ];
      return new Companion({ slot, name, skin, room, onError: this.onError });
    });
  }

  leave(): void {
    for (const companion of this.companions.splice(0)) companion.leave();
  }

  companion(id: number | null | undefined): Companion | undefined {
    return this.companions.find(({ liveRoom }) => liveRoom && liveRoom.welcome.id === id);
  }

  inputFor(controls: string): InputTarget | undefined {
    const slot = this.players.findIndex((player) => player.controls === controls);
    const player = [this.first, ...this.companions][slot];
    return player && new LocalInput(player);
  }

  /** Turns the first player's scene into one of the whole board, with everyone's own prediction. */
  share(scene: Scene, now: number): Scene {
    const { view } = this.first.liveRoom?.state ?? {};
    const seesAll = !view || (view.width >= scene.rules.width && view.height >= scene.rules.height);
    let shared: Scene = { ...scene, overview: seesAll };
    for (const companion of this.companions) {
      const theirs = companion.sceneAt(now);
      const id = companion.liveRoom?.welcome.id;
      if (theirs && id !== undefined) shared = withLocalPlayer(shared, theirs, id);
    }
    return shared;
  }
}

/** No card covers a shared board, so any of a player's keys asks for their next snake. */
class LocalInput implements InputTarget {
  constructor(private readonly player: Steerable) {}

  accepts(action: InputAction): boolean {
    if (action === "spawn" || action === "pause") return false;
    const room = this.player.liveRoom;
    return action !== "boost" || Boolean(room?.welcome.rules.boost);
  }

  perform(action: InputAction): void {
    const room = this.player.liveRoom;
    if (!room || (room.maySpawn && !room.hasJustCrashed)) this.player.spawn();
    else if (action === "boost") this.player.setBoost(true);
    else if (action !== "spawn" && action !== "pause") this.player.turn(action);
  }

  releaseBoost(): void {
    this.player.setBoost(false);
  }
}
