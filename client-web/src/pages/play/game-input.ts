import type { InputAction, InputTarget } from "../../input/actions";
import { cellAhead } from "../../netcode/predictor";
import type { Direction } from "../../protocol/types";
import { contains } from "../../state/geometry";
import type { RoomState } from "../../state/room-state";
import type { Game } from "./game";

/** Whether this would be the first key of a waiting snake, and would kill it in its first step. */
function startsIntoWall(
  { ownSnake, neverSteered, round, state, welcome }: RoomState,
  dir: Direction,
): boolean {
  const { rules } = welcome;
  if (!state || !ownSnake?.still || !neverSteered || round || rules.walls === "block") return false;
  const cell = cellAhead(ownSnake, dir, rules);
  const obstacles = state.obstacles ?? rules.obstacles ?? [];
  return !contains(state.bounds, cell) || obstacles.some((rect) => contains(rect, cell));
}

/** Decides what a key, a swipe or a gamepad's button means at this moment of a game. */
export class GameInput implements InputTarget {
  constructor(private readonly game: Game) {}

  accepts(action: InputAction): boolean {
    const room = this.game.liveRoom;
    if (!room) return false;
    const { status, maySpawn, mayPause, sittingOut, welcome } = room;
    if (action === "spawn") return maySpawn;
    if (action === "pause") return mayPause;
    if (action === "boost") return status === "alive" && welcome.rules.boost;
    if (sittingOut) return true;
    if (status === "watching") return action === "left" || action === "right";
    return status !== "over";
  }

  perform(action: InputAction): void {
    if (action === "spawn") this.game.spawn();
    else if (action === "pause") this.game.togglePause();
    else if (action === "boost") this.game.setBoost(true);
    else this.steer(action);
  }

  releaseBoost(): void {
    this.game.setBoost(false);
  }

  private steer(dir: Direction): void {
    const room = this.game.liveRoom;
    if (room?.sittingOut) this.game.spawn();
    else if (room?.status === "watching") this.game.watchNext(dir === "left" ? -1 : 1);
    else if (!room || !startsIntoWall(room, dir)) this.game.turn(dir);
  }
}
