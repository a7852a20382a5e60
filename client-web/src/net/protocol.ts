/** The messages of protocol version 1, as docs/protocol.md describes them. */

export type Cell = readonly [x: number, y: number];
export type Direction = "up" | "down" | "left" | "right";
export type Cause = "wall" | "self" | "body" | "head";

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Rules {
  readonly mode: string;
  readonly width: number;
  readonly height: number;
  readonly walls: "solid" | "wrap" | "block";
  readonly tick_ms: number;
}

export interface Leader {
  readonly id: number;
  readonly name: string;
  readonly length: number;
  readonly bot?: boolean;
}

export interface Snake extends Leader {
  /** Head first. */
  readonly body: readonly Cell[];
  readonly dir: Direction;
}

export interface Death {
  readonly id: number;
  readonly name: string;
  readonly cause: Cause;
  readonly by?: number;
  readonly by_name?: string;
  readonly at: Cell;
}

export interface Welcome {
  type: "welcome";
  protocol: number;
  id: number;
  room: string;
  resume: string;
  tick: number;
  rules: Rules;
}

export interface State {
  type: "state";
  tick: number;
  ack: number;
  bounds: Rect;
  view: Rect;
  snakes: Snake[];
  food: Cell[];
  deaths?: Death[];
}

export interface Died {
  type: "died";
  tick: number;
  cause: Cause;
  by?: number;
  by_name?: string;
  score: number;
}

export interface Leaders {
  type: "leaders";
  leaders: Leader[];
  snakes: number;
  rank?: number;
}

export interface Refusal {
  type: "error";
  code: string;
  message: string;
  room?: string;
}

export type ServerMessage =
  | Welcome
  | State
  | Died
  | Leaders
  | Refusal
  | { type: "waiting" }
  | { type: "pong"; t: number; tick: number; elapsed_ms: number };

export interface Join {
  type: "join";
  name: string;
  room?: string | undefined;
}

export type ClientMessage =
  | Join
  | { type: "turn"; dir: Direction }
  | { type: "spawn" }
  | { type: "ping"; t: number };
