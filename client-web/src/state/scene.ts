import type { GameRules } from "../protocol/modes";
import type { Cell, Power, PowerEffect, Rect, Skin, Team } from "../protocol/types";
import type { Point } from "./geometry";

/** Who is looking at a game, and its rules. */
export interface Viewer {
  readonly rules: GameRules;
  /** The id of the viewer's snake. */
  readonly ownId: number;
  /** The most ticks for which a new snake of theirs lies still for its first turn. */
  readonly waitTicks?: number | undefined;
}

/** A line through a body, head first. It continues past a wrapping edge instead of jumping back. */
export type Path = readonly [head: Point, ...rest: Point[]];

export interface Pose {
  readonly path: Path;
  /** Radians clockwise from "right". */
  readonly heading: number;
}

export interface SceneSnake extends Pose {
  readonly id: number;
  readonly name: string;
  readonly bot: boolean;
  readonly own: boolean;
  /** Absent if its player chose none. */
  readonly skin: Skin | undefined;
  readonly team: Team | undefined;
  readonly boosting: boolean;
  /** Below 1 while it appears or disappears. */
  readonly visibility: number;
}

export interface SceneFood {
  readonly at: Cell;
  /** Only a pickup has one. */
  readonly power?: Power;
  /** Below 1 while it appears or disappears. */
  readonly visibility: number;
}

/** `snake` ate or died on the cell `at`. */
export interface SceneEvent {
  readonly type: "eat" | "death";
  readonly at: Cell;
  readonly snake: SceneSnake;
  /** Whether the viewer's snake was the killer. */
  readonly byOwn: boolean;
}

/** One instant, ready to draw. It is all that the renderer knows of a game. */
export interface Scene {
  readonly rules: GameRules;
  readonly bounds: Rect;
  /** Where the walls are about to close to. */
  readonly nextBounds: Rect | undefined;
  readonly obstacles: readonly Rect[];
  /** The powers that the snakes have. */
  readonly effects: readonly PowerEffect[];
  /** The point that the camera follows. */
  readonly focus: Point;
  readonly snakes: readonly SceneSnake[];
  readonly food: readonly SceneFood[];
  /** The food that is left out because the viewer's snake is predicted to have eaten it. */
  readonly eatenAhead?: readonly Cell[];
  /** What has happened since the last scene. Each event is in one scene only. */
  readonly events: readonly SceneEvent[];
  /** Whether this scene repeats the player's death, rather than showing the live game. */
  readonly killCam: boolean;
  /** Whether the whole board fills the canvas, whatever the focus. */
  readonly overview: boolean;
}
