// Generated from common/protocol/schema. Do not edit: change the schema, and run `npm run types`.

/**
 * What a client sends. The server takes null as absent. It also reads words in any letter case; these are their usual spellings.
 */
export type ClientMessage =
  | Join
  | Turn
  | Boost
  | Spawn
  | Watch
  | Pause
  | Start
  | Remove
  | Readmit
  | Excuse
  | Configure
  | Rematch
  | Lock
  | HandOver
  | Spectate
  | ChangeProfile
  | ChooseTeam
  | React
  | Ping;

/**
 * What the server sends. Ignore a `type` that is not listed here.
 */
export type ServerMessage =
  | Welcome
  | State
  | Delta
  | Died
  | Won
  | Ranked
  | Round
  | Roster
  | Reaction
  | Waiting
  | SittingOut
  | Unseated
  | Limited
  | Renamed
  | Notice
  | Leaders
  | Minimap
  | Stopping
  | Pong
  | ErrorMessage;

/**
 * A line of a replay: a header, deltas and an end. Ignore a `type` that is not listed here.
 */
export type ReplayLine = ReplayHeader | Delta | ReplayEnd;

/**
 * Enters a room, and asks for a snake. Only `ping` may come before it.
 */
export interface Join {
  readonly type: "join";
  /**
   * Cleaned, and cut to 20 graphemes. An empty one gets a generated name.
   */
  readonly name?: string | null;
  readonly skin?: Skin | null;
  /**
   * By default the one in the URL, or else quick play.
   */
  readonly room?: RoomCode | null;
  /**
   * For quick play; by default the server's own.
   */
  readonly mode?: Mode | null;
  /**
   * `full`, the default, for `state` messages, or `delta`.
   */
  readonly feed?: "full" | "delta" | null;
  /**
   * True to watch without a snake.
   */
  readonly spectate?: boolean | null;
  /**
   * True for a program.
   */
  readonly bot?: boolean | null;
  /**
   * The token from `POST /api/rooms`.
   */
  readonly host?: string | null;
  /**
   * The token from `welcome`, to take a seat back.
   */
  readonly resume?: string | null;
  /**
   * A secret that the client makes up and keeps. In a hosted room it takes its member back after any absence.
   */
  readonly key?: string | null;
  /**
   * True to promise a message every 500 ms. The player is then away whenever they are silent.
   */
  readonly heartbeat?: boolean | null;
  /**
   * True for a view of the whole board, in a hosted room.
   */
  readonly whole_board?: boolean | null;
  /**
   * True for a display that nobody sits at. It watches the whole board of a hosted room, which names it, and it never plays or hosts.
   */
  readonly screen?: boolean | null;
  /**
   * True to get in even if the room's match is over.
   */
  readonly await_rematch?: boolean | null;
  /**
   * True to have each new snake in an arena lie still until your first `turn`, for at most 2 seconds.
   */
  readonly wait_for_turn?: boolean | null;
}

/**
 * Queues a turn. In lockstep, one stamped with the next tick answers an update.
 */
export interface Turn {
  readonly type: "turn";
  readonly dir: Direction;
  /**
   * A rising number, which `ack` confirms.
   */
  readonly seq?: number | null;
  /**
   * The tick to wait for, at most 20 past the room's. A late command is taken at the next step.
   */
  readonly tick?: number | null;
  /**
   * 2 for a boosting snake's second step in that tick.
   */
  readonly step?: number | null;
}

/**
 * Holds or releases boost, in a mode that has it.
 */
export interface Boost {
  readonly type: "boost";
  /**
   * True to hold.
   */
  readonly on: boolean;
  /**
   * A rising number, which `ack` confirms.
   */
  readonly seq?: number | null;
  /**
   * The tick to wait for, at most 20 past the room's. A late command is taken at the next step.
   */
  readonly tick?: number | null;
  /**
   * As in `turn`.
   */
  readonly step?: number | null;
}

/**
 * Asks for a new life; a spectator becomes a player. Ignored while alive.
 */
export interface Spawn {
  readonly type: "spawn";
  /**
   * A new name.
   */
  readonly name?: string | null;
  readonly skin?: Skin | null;
}

/**
 * While you have no snake, your view follows another.
 */
export interface Watch {
  readonly type: "watch";
  /**
   * By default the leader.
   */
  readonly id?: Id | null;
}

/**
 * Holds your snake still until your next `turn`, in a one-player game. In a match, the host stops the rounds from following by themselves.
 */
export interface Pause {
  readonly type: "pause";
}

/**
 * The host starts a round, or lets a paused match go on.
 */
export interface Start {
  readonly type: "start";
}

/**
 * The host removes someone from the room.
 */
export interface Remove {
  readonly type: "remove";
  readonly id: Id;
  /**
   * Also removes everyone else at that member's public address, and keeps newcomers from there out.
   */
  readonly same_address?: boolean | null;
}

/**
 * The host undoes a removal, so that this member may join again.
 */
export interface Readmit {
  readonly type: "readmit";
  readonly id: Id;
}

/**
 * The host of a contest tells it not to wait for this player, who is away.
 */
export interface Excuse {
  readonly type: "excuse";
  readonly id: Id;
}

/**
 * The host changes the room's settings between rounds, and everyone gets a new `welcome`. A setting that is left out stays as it is, as far as the mode and the board allow.
 */
export interface Configure {
  readonly type: "configure";
  readonly mode?: Mode | null;
  /**
   * In cells.
   */
  readonly width?: number | null;
  /**
   * In cells.
   */
  readonly height?: number | null;
  readonly walls?: Walls | null;
  /**
   * The time of a tick.
   */
  readonly tick_ms?: number | null;
  /**
   * At least as many as have a seat.
   */
  readonly max_players?: number | null;
  /**
   * House bots fill to this many snakes.
   */
  readonly bots?: number | null;
  readonly bot_level?: BotLevel | null;
  /**
   * The most rounds of a match, or 0 for no limit.
   */
  readonly rounds?: number | null;
  /**
   * Keeps the walls fixed, and lets the longest snake win a round after this many ticks. 0 lets the walls close.
   */
  readonly round_ticks?: number | null;
  /**
   * The wins that end a match, or 0 for no limit.
   */
  readonly wins?: number | null;
  /**
   * 0 for none.
   */
  readonly teams?: 0 | 2 | 3 | 4 | null;
  readonly map?: MapName | MapRows | null;
  /**
   * True to put pickups on the board.
   */
  readonly powerups?: boolean | null;
  /**
   * The players that the first round waits for, or 0.
   */
  readonly min_players?: number | null;
  /**
   * False to keep no replays.
   */
  readonly record?: boolean | null;
  /**
   * In a contest, the least time that a tick takes.
   */
  readonly pace_ms?: number | null;
  /**
   * True to be listed.
   */
  readonly public?: boolean | null;
  /**
   * For a repeatable game.
   */
  readonly seed?: number | null;
}

/**
 * The host starts a finished match again, with fresh standings.
 */
export interface Rematch {
  readonly type: "rematch";
}

/**
 * The host keeps newcomers out, or lets them in again.
 */
export interface Lock {
  readonly type: "lock";
  /**
   * True to lock.
   */
  readonly on: boolean;
}

/**
 * The host gives the role to another member.
 */
export interface HandOver {
  readonly type: "hand_over";
  readonly id: Id;
}

/**
 * Gives up your seat in a hosted room. You stay as a spectator, and can still be its host.
 */
export interface Spectate {
  readonly type: "spectate";
}

/**
 * Changes your name or skin in a hosted room, while you have no moving snake.
 */
export interface ChangeProfile {
  readonly type: "profile";
  /**
   * A new name.
   */
  readonly name?: string | null;
  readonly skin?: Skin | null;
}

/**
 * Moves a player to a team, between rounds.
 */
export interface ChooseTeam {
  readonly type: "team";
  /**
   * By default the smallest.
   */
  readonly team?: Team | null;
  /**
   * By default yourself. Only the host may name someone else.
   */
  readonly id?: Id | null;
}

/**
 * Shows everyone an emote, in the lobby or after a round.
 */
export interface React {
  readonly type: "react";
  readonly emote: Emote;
}

/**
 * Answered with `pong`, at once unless it is `unhurried`.
 */
export interface Ping {
  readonly type: "ping";
  /**
   * Any number. The `pong` repeats it.
   */
  readonly t?: number | null;
  /**
   * The `pong` may wait up to half a second for the next update.
   */
  readonly unhurried?: boolean | null;
}

/**
 * The answer to `join`. It comes again whenever the host changes the room's settings.
 */
export interface Welcome {
  readonly type: "welcome";
  readonly protocol: 1;
  /**
   * Your id, which is also your snake's. It stays the same across lives and resumes.
   */
  readonly id: Id;
  readonly name: Name;
  readonly room: RoomCode;
  /**
   * The token that takes this seat back.
   */
  readonly resume: string;
  /**
   * True if you only watch.
   */
  readonly spectator: boolean;
  /**
   * True in a room made with `POST /api/rooms`.
   */
  readonly hosted: boolean;
  readonly tick: Tick;
  readonly rules: LiveRules;
  /**
   * True if you gave no name, and the server made this one up.
   */
  readonly name_generated: boolean;
  /**
   * Present if you joined with `wait_for_turn`: the most ticks for which a new snake of yours in an arena lies still.
   */
  readonly wait_ticks?: number;
  /**
   * Present if you come back to a snake that is still alive.
   */
  readonly life?: {
    /**
     * The greatest length of the life so far.
     */
    readonly score: number;
    /**
     * How many ticks the snake has been moving.
     */
    readonly ticks: number;
  };
}

/**
 * Your whole view, every tick, with the `full` feed.
 */
export interface State {
  readonly type: "state";
  readonly tick: Tick;
  /**
   * The server has handled every command up to this `seq`.
   */
  readonly ack: number;
  /**
   * The part of the board in play.
   */
  readonly bounds: Rect;
  /**
   * The part of the board that your updates cover. Under `wrap` it may run over the right or bottom edge.
   */
  readonly view: Rect;
  /**
   * Each snake with a cell in view.
   */
  readonly snakes: Snake[];
  /**
   * The food in view.
   */
  readonly food: Cell[];
  /**
   * This tick's deaths that are in view.
   */
  readonly deaths?: Death[];
  readonly next_bounds?: NextBounds;
  /**
   * All the board's obstacles, once the map has changed. They replace those that you knew.
   */
  readonly obstacles?: Rect[];
  /**
   * All the pickups in view.
   */
  readonly pickups?: Pickup[];
  /**
   * All the powers of the snakes whose heads are in view.
   */
  readonly effects?: PowerEffect[];
  /**
   * The snake that the view follows, when it is not yours.
   */
  readonly watching?: Id;
  /**
   * How many more second steps your snake can pay for.
   */
  readonly fuel?: number;
}

/**
 * What changed since your last update, with the `delta` feed. An empty list is left out.
 */
export interface Delta {
  readonly type: "delta";
  readonly tick: Tick;
  /**
   * The server has handled every command up to this `seq`.
   */
  readonly ack: number;
  /**
   * True if you must forget all snakes and food first.
   */
  readonly whole?: boolean;
  /**
   * The part of the board in play.
   */
  readonly bounds?: Rect;
  /**
   * The part of the board that your updates cover. Under `wrap` it may run over the right or bottom edge.
   */
  readonly view?: Rect;
  /**
   * Snakes that are sent in full.
   */
  readonly snakes?: PathSnake[];
  /**
   * The moves of snakes that you already know. A snake in neither list has died or left the view.
   */
  readonly moves?: Move[];
  /**
   * Food to add.
   */
  readonly food?: Cell[];
  /**
   * Food to remove.
   */
  readonly eaten?: Cell[];
  /**
   * This tick's deaths that are in view.
   */
  readonly deaths?: Death[];
  readonly next_bounds?: NextBounds;
  /**
   * All the board's obstacles, once the map has changed. They replace those that you knew.
   */
  readonly obstacles?: Rect[];
  /**
   * All the pickups in view.
   */
  readonly pickups?: Pickup[];
  /**
   * All the powers of the snakes whose heads are in view.
   */
  readonly effects?: PowerEffect[];
  /**
   * The snake that the view follows, when it is not yours.
   */
  readonly watching?: Id;
  /**
   * How many more second steps your snake can pay for.
   */
  readonly fuel?: number;
}

/**
 * Your life ended. The update of that tick follows.
 */
export interface Died {
  readonly type: "died";
  readonly tick: Tick;
  readonly cause: Cause;
  /**
   * The other snake, if there was one.
   */
  readonly by?: Id;
  readonly by_name?: Name;
  /**
   * The greatest length of the life.
   */
  readonly score: number;
  /**
   * Present in a recorded mode. The replay can be opened once the game is over.
   */
  readonly replay?: ReplayId;
  /**
   * How many ticks the snake was moving, which leaves out countdowns and pauses.
   */
  readonly ticks: number;
}

/**
 * You filled the board in a one-player game.
 */
export interface Won {
  readonly type: "won";
  readonly tick: Tick;
  /**
   * The greatest length of the life.
   */
  readonly score: number;
  readonly replay?: ReplayId;
  /**
   * How many ticks the snake was moving, which leaves out countdowns and pauses.
   */
  readonly ticks: number;
}

/**
 * A life's score has been stored on the leaderboards. This gives its ranks. It is sent again after a resume, and with fresh ranks when a round ends.
 */
export interface Ranked {
  readonly type: "ranked";
  /**
   * When the life ended.
   */
  readonly tick: Tick;
  /**
   * The greatest length of the life.
   */
  readonly score: number;
  /**
   * The rank on today's leaderboard.
   */
  readonly day: LeaderboardRank;
  /**
   * The rank on the all-time leaderboard.
   */
  readonly all: LeaderboardRank;
}

/**
 * The state of the round. It is sent on joining, at each change of phase, and in a lobby when the standings change.
 */
export interface Round {
  readonly type: "round";
  /**
   * The round's phase.
   */
  readonly phase: "lobby" | "countdown" | "playing" | "result";
  /**
   * From 1; 0 before the first round.
   */
  readonly number: number;
  /**
   * The last tick of a countdown, of a result, or of play with `round_ticks`.
   */
  readonly until?: Tick;
  /**
   * In a result; null for a draw.
   */
  readonly winner?: Winner | null;
  /**
   * In a result, if the room records.
   */
  readonly replay?: ReplayId;
  /**
   * True once the match is over: in that result, and in any `lobby` after it.
   */
  readonly last?: boolean;
  readonly standings: Standings;
  /**
   * In a lobby, the number of a round that was cut short and does not count.
   */
  readonly voided?: number;
  /**
   * From 1. It rises whenever the standings start afresh.
   */
  readonly match: number;
  /**
   * In a lobby, who won the round before.
   */
  readonly last_winner?: Winner;
  readonly team_standings?: TeamStandings;
}

/**
 * Who is in a hosted room. House bots are not listed.
 */
export interface Roster {
  readonly type: "roster";
  /**
   * Null while nobody has the role.
   */
  readonly host: Id | null;
  /**
   * The members who have a seat.
   */
  readonly players: Member[];
  /**
   * The members who only watch.
   */
  readonly spectators: Member[];
  /**
   * True if the host has been idle for a minute, so that another member's `start` takes over the role.
   */
  readonly host_idle: boolean;
  /**
   * The members whom the host has removed.
   */
  readonly removed: {
    readonly id: Id;
    readonly name: Name;
    /**
     * How many more were removed with them, by `same_address`.
     */
    readonly others?: number;
  }[];
  /**
   * True while newcomers are kept out.
   */
  readonly locked: boolean;
  /**
   * True while a seat is held for the maker.
   */
  readonly seat_held?: boolean;
  /**
   * True if the host wants the room listed.
   */
  readonly public: boolean;
}

/**
 * A member has sent `react`.
 */
export interface Reaction {
  readonly type: "reaction";
  readonly id: Id;
  readonly name: Name;
  readonly emote: Emote;
}

/**
 * The board has no spot for you yet. You spawn when it has.
 */
export interface Waiting {
  readonly type: "waiting";
}

/**
 * You sent no turn for two rounds, and are left out of the next until you send `turn` or `spawn`.
 */
export interface SittingOut {
  readonly type: "sitting_out";
}

/**
 * You are a spectator, because you sent `spectate` or were idle for 30 s in quick play. `spawn` asks for a seat again.
 */
export interface Unseated {
  readonly type: "unseated";
}

/**
 * Your address has used more than its share. You play on, but some updates are skipped, this life sets no score, or this game is not recorded.
 */
export interface Limited {
  readonly type: "limited";
  readonly what: "updates" | "score" | "replay";
}

/**
 * The server has changed your name.
 */
export interface Renamed {
  readonly type: "renamed";
  readonly name: Name;
  /**
   * `blocked` if the name that you gave is not allowed, and `admin` if the server's admin chose another.
   */
  readonly reason: "blocked" | "admin";
}

/**
 * An announcement for everyone. It comes when it changes, and after `welcome` while there is one.
 */
export interface Notice {
  readonly type: "notice";
  /**
   * Show it as text. It is empty when the notice is taken down.
   */
  readonly text: string;
}

/**
 * The longest snakes, at most once a second.
 */
export interface Leaders {
  readonly type: "leaders";
  /**
   * Longest first.
   */
  readonly leaders: Leader[];
  /**
   * How many snakes are alive.
   */
  readonly snakes: number;
  /**
   * Your rank, while you are alive.
   */
  readonly rank?: number;
  /**
   * The total length of each team that has a living snake.
   */
  readonly teams?: {
    readonly team: Team;
    readonly length: number;
  }[];
}

/**
 * Where the snakes are. It is sent with `leaders`, on a board with a side over 64.
 */
export interface Minimap {
  readonly type: "minimap";
  /**
   * The board in equal parts, from the top left. Each digit says how crowded its part is, from 0 for empty to 9 for the fullest.
   */
  readonly rows: string[];
}

/**
 * The server is shutting down, and closes with 1001 next.
 */
export interface Stopping {
  readonly type: "stopping";
}

/**
 * The answer to `ping`. Before `join`, `tick` and `elapsed_ms` are 0.
 */
export interface Pong {
  readonly type: "pong";
  /**
   * As in the `ping`, or 0.
   */
  readonly t: number;
  readonly tick: Tick;
  /**
   * The time from when that tick was due until the `ping` arrived.
   */
  readonly elapsed_ms: number;
  /**
   * It may have waited for an update.
   */
  readonly unhurried?: true;
}

/**
 * The server refused a request. After `server_full`, `rate_limited`, `kicked` and `banned`, and after `moved` in mid-game, the connection closes.
 */
export interface ErrorMessage {
  readonly type: "error";
  /**
   * The kind of error.
   */
  readonly code:
    | "bad_message"
    | "no_such_room"
    | "room_full"
    | "too_many_bots"
    | "bad_resume"
    | "removed"
    | "kicked"
    | "banned"
    | "room_finished"
    | "room_locked"
    | "not_host"
    | "not_now"
    | "server_full"
    | "rate_limited"
    | "moved";
  /**
   * What was wrong, and what is allowed.
   */
  readonly message: string;
  /**
   * With `banned`: when the ban ends.
   */
  readonly until?: Time;
  /**
   * With `moved`: connect to `/ws?room=` this, and join again with it. Keep `resume` and `host` only if you had asked for this room.
   */
  readonly room?: RoomCode;
}

/**
 * The first line of a replay.
 */
export interface ReplayHeader {
  readonly type: "replay";
  /**
   * It is 2 if the game has obstacles or power-ups.
   */
  readonly version: 1 | 2;
  readonly id: ReplayId;
  /**
   * When the game ended.
   */
  readonly at: Time;
  readonly rules: Rules;
  /**
   * Its number, in a mode with rounds.
   */
  readonly round?: number;
}

/**
 * The last line of a replay.
 */
export interface ReplayEnd {
  readonly type: "end";
  readonly tick: Tick;
  /**
   * `unfinished` if everyone left or the server stopped.
   */
  readonly outcome: "won" | "draw" | "died" | "unfinished";
  readonly winner?: Winner;
  /**
   * In a one-player game.
   */
  readonly score?: number;
  /**
   * True if the deltas stop early.
   */
  readonly cut?: boolean;
}

/**
 * A room's settings. A stored replay may lack `solo`, `round_based`, `bot_level` and `lockstep`.
 */
export interface Rules {
  readonly mode: Mode;
  /**
   * In cells.
   */
  readonly width: number;
  /**
   * In cells.
   */
  readonly height: number;
  readonly walls: Walls;
  /**
   * The time of a tick. In a lockstep room, the longest wait for the players.
   */
  readonly tick_ms: number;
  /**
   * House bots fill the board to this many snakes.
   */
  readonly bots: number;
  /**
   * House bots and spectators take no seat.
   */
  readonly max_players: number;
  /**
   * Whether `boost` does anything.
   */
  readonly boost: boolean;
  /**
   * True in a one-player game.
   */
  readonly solo?: boolean;
  /**
   * True if the game is played in rounds.
   */
  readonly round_based?: boolean;
  readonly bot_level?: BotLevel;
  /**
   * True if the room ticks as soon as each player has answered.
   */
  readonly lockstep?: boolean;
  /**
   * How many rounds the room plays, if that is limited.
   */
  readonly rounds?: number;
  /**
   * If the walls stay fixed, the ticks of play after which the longest snake wins a round.
   */
  readonly round_ticks?: number;
  /**
   * How many round wins end the match, if that is limited.
   */
  readonly wins?: number;
  readonly map?: MapChoice;
  /**
   * The map's obstacles, if it has any. An update's `obstacles` replace them.
   */
  readonly obstacles?: Rect[];
  /**
   * True if pickups appear.
   */
  readonly powerups?: boolean;
  /**
   * How many players the first round waits for, if any.
   */
  readonly min_players?: number;
  /**
   * False if the room keeps no replays.
   */
  readonly record?: boolean;
  /**
   * True in a lockstep match for bots that may crash or hang.
   */
  readonly contest?: boolean;
  /**
   * The least time that a tick of a contest takes, if any.
   */
  readonly pace_ms?: number;
  /**
   * How many teams there are, if any.
   */
  readonly teams?: number;
}

/**
 * The settings of a room on this server.
 */
export type LiveRules = Rules & {
  readonly solo: boolean;
  readonly round_based: boolean;
  readonly bot_level: BotLevel;
  readonly lockstep: boolean;
};

/**
 * A snake with all of its cells.
 */
export interface Snake {
  readonly id: Id;
  readonly name: Name;
  /**
   * True for a house bot or a program.
   */
  readonly bot?: boolean;
  readonly skin?: Skin;
  /**
   * Head first.
   */
  readonly body: Cell[];
  readonly dir: Direction;
  /**
   * Its number of cells, including those that it has yet to grow.
   */
  readonly length: number;
  /**
   * True while it waits for a countdown or a first turn.
   */
  readonly still?: boolean;
  readonly team?: Team;
}

/**
 * A whole snake, with its body as a path.
 */
export interface PathSnake {
  readonly id: Id;
  readonly name: Name;
  /**
   * True for a house bot or a program.
   */
  readonly bot?: boolean;
  readonly skin?: Skin;
  readonly head: Cell;
  /**
   * From the head to the tail.
   */
  readonly path: Steps;
  readonly dir: Direction;
  /**
   * Its number of cells, including those that it has yet to grow.
   */
  readonly length: number;
  /**
   * True while it waits for a countdown or a first turn.
   */
  readonly still?: boolean;
  readonly team?: Team;
}

/**
 * `[id, steps]` or `[id, steps, cells, length]`. `steps` are the cells that its head gained, in order. `cells` is how many it has, by default as many as before, and `length` includes those that it has yet to grow.
 */
export type Move = [Id, Steps] | [Id, Steps, number, number];

/**
 * A snake's death.
 */
export interface Death {
  readonly id: Id;
  readonly name: Name;
  readonly cause: Cause;
  /**
   * The other snake, if there was one.
   */
  readonly by?: Id;
  readonly by_name?: Name;
  /**
   * Where it happened.
   */
  readonly at: Cell;
}

/**
 * One of the longest snakes.
 */
export interface Leader {
  readonly id: Id;
  readonly name: Name;
  /**
   * True for a house bot or a program.
   */
  readonly bot?: boolean;
  readonly skin?: Skin;
  /**
   * Its number of cells, including those that it has yet to grow.
   */
  readonly length: number;
  readonly team?: Team;
}

/**
 * Someone in a hosted room.
 */
export interface Member {
  readonly id: Id;
  readonly name: Name;
  /**
   * True for a program.
   */
  readonly bot: boolean;
  /**
   * True while their seat is kept for them, or their heartbeat is silent.
   */
  readonly away: boolean;
  /**
   * True while they sit out for sending no turns.
   */
  readonly idle: boolean;
  /**
   * True if they joined with the room's `host` token.
   */
  readonly maker?: boolean;
  /**
   * True for a display that nobody sits at.
   */
  readonly screen?: boolean;
  readonly skin?: Skin;
  readonly team?: Team;
}

/**
 * Players and house bots, best first. The row with id 0 adds up those for whom the table has no room.
 */
export type Standings = {
  readonly id: Id;
  readonly name: Name;
  /**
   * True for a house bot or a program.
   */
  readonly bot: boolean;
  /**
   * Rounds won.
   */
  readonly wins: number;
  /**
   * How many rivals died by hitting this one.
   */
  readonly kills: number;
  /**
   * Rounds played.
   */
  readonly rounds: number;
  /**
   * Ticks that a lockstep room took without this player's answer.
   */
  readonly timeouts: number;
  /**
   * True if they have no seat in the room now.
   */
  readonly gone: boolean;
  readonly team?: Team;
  /**
   * One for each rival who was out of a round first.
   */
  readonly points: number;
}[];

/**
 * The teams, best first.
 */
export type TeamStandings = {
  readonly team: Team;
  /**
   * Rounds won.
   */
  readonly wins: number;
  /**
   * The points that were earned for this team.
   */
  readonly points: number;
  /**
   * The kills that were made for this team.
   */
  readonly kills: number;
}[];

/**
 * Who won a round.
 */
export interface Winner {
  readonly id: Id;
  readonly name: Name;
  /**
   * The team that won. `id` and `name` are then its longest survivor's.
   */
  readonly team?: Team;
}

/**
 * A name's rank on a leaderboard.
 */
export interface LeaderboardRank {
  /**
   * Equal scores share a rank.
   */
  readonly rank: number;
  /**
   * The name's score there.
   */
  readonly best: number;
  /**
   * True if this life set it, and the snake ate.
   */
  readonly record: boolean;
}

/**
 * A rectangle of cells, from its top left corner.
 */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Where the walls are about to close to.
 */
export type NextBounds = Rect & {
  /**
   * When they close.
   */
  readonly tick: Tick;
};

/**
 * `[x, y]`, from the top left corner: y grows downward.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Cell = [number, number];

/**
 * `[colour, pattern]`. The client decides how each one looks.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Skin = [number, number];

/**
 * One letter for each cell: up, down, left or right.
 */
export type Steps = string;

/**
 * `up` is toward y = 0.
 */
export type Direction = "up" | "down" | "left" | "right";

/**
 * What the head met: a wall, its own body, another body or another head.
 */
export type Cause = "wall" | "self" | "body" | "head";

/**
 * `classic` and `relaxed` are for one player.
 */
export type Mode = "arena" | "royale" | "classic" | "relaxed" | "party";

/**
 * A name, or a drawing.
 */
export type MapChoice = MapName | MapRows;

/**
 * A built-in map, `rotate` for another of them in each round, or `none`.
 */
export type MapName =
  | "corners"
  | "cross"
  | "diamond"
  | "lanes"
  | "pillars"
  | "ring"
  | "rooms"
  | "stars"
  | "rotate"
  | "none";

/**
 * A drawn map, in which `#` is an obstacle and `.` is free.
 */
export type MapRows = string[];

/**
 * What a pickup gives.
 */
export type Power = "feast" | "dash" | "magnet" | "scissors";

/**
 * A piece of food that gives a power. Its cell is listed as food too.
 */
export interface Pickup {
  readonly kind: Power;
  readonly at: Cell;
  /**
   * How long the power lasts, counting the tick in which it is taken.
   */
  readonly ticks: number;
}

/**
 * A power that a snake has.
 */
export interface PowerEffect {
  readonly id: Id;
  readonly kind: Power;
  /**
   * How many more ticks it lasts.
   */
  readonly ticks: number;
}

/**
 * The edge kills, leads to the other side, or stops a snake.
 */
export type Walls = "solid" | "wrap" | "block";

/**
 * How well house bots play.
 */
export type BotLevel = "easy" | "normal" | "hard";

/**
 * A team's number. The client decides how each one looks.
 */
export type Team = number;

/**
 * The client decides how each one looks.
 */
export type Emote = "clap" | "laugh" | "wow" | "cry" | "fire" | "heart";

/**
 * A player or house bot, and its snake, within one room.
 */
export type Id = number;

/**
 * A room's count of ticks.
 */
export type Tick = number;

/**
 * Chosen by a player: show it as text.
 */
export type Name = string;

/**
 * Names a room. Rely on neither its length nor its form.
 */
export type RoomCode = string;

/**
 * Names a replay. Rely on neither its length nor its form.
 */
export type ReplayId = string;

/**
 * In UTC.
 */
export type Time = string;

/**
 * A web application manifest, whose fields the W3C defines.
 */
export interface Manifest {
  /**
   * The server's title.
   */
  readonly name?: string;
  readonly start_url?: string;
  readonly scope?: string;
  readonly display?: string;
  readonly background_color?: string;
  readonly theme_color?: string;
  readonly icons?: {
    readonly src?: string;
    readonly sizes?: string;
    readonly type?: string;
    readonly purpose?: string;
  }[];
}

/**
 * A setting that is absent or null comes from the mode's preset. The board needs 10 cells a snake in arena, and 25 in royale. An unknown field is ignored, unless it is a near miss of a real one, such as `maxPlayers`.
 */
export interface Settings {
  /**
   * By default `arena`.
   */
  readonly mode?: Mode | null;
  /**
   * In cells.
   */
  readonly width?: number | null;
  /**
   * In cells.
   */
  readonly height?: number | null;
  /**
   * Royale takes only `solid`.
   */
  readonly walls?: Walls | null;
  /**
   * By default 5,000 in lockstep.
   */
  readonly tick_ms?: number | null;
  /**
   * 1 in a one-player mode.
   */
  readonly max_players?: number | null;
  /**
   * House bots fill to this many snakes; 0 in a one-player mode.
   */
  readonly bots?: number | null;
  /**
   * By default `normal`.
   */
  readonly bot_level?: BotLevel | null;
  /**
   * True needs a server started with `--allow-lockstep`.
   */
  readonly lockstep?: boolean | null;
  /**
   * In a mode with rounds, the most rounds that the room plays.
   */
  readonly rounds?: number | null;
  /**
   * True to be listed.
   */
  readonly public?: boolean | null;
  /**
   * For a repeatable game.
   */
  readonly seed?: number | null;
  /**
   * In a mode with rounds, keeps the walls fixed, and lets the longest snake win a round after this many ticks.
   */
  readonly round_ticks?: number | null;
  /**
   * In a mode with rounds, the round wins that end the match.
   */
  readonly wins?: number | null;
  readonly map?: MapName | MapRows | null;
  /**
   * True to put pickups on the board.
   */
  readonly powerups?: boolean | null;
  /**
   * In a mode with rounds, the players that the first round waits for. It is at most `max_players`.
   */
  readonly min_players?: number | null;
  /**
   * False to keep no replays.
   */
  readonly record?: boolean | null;
  /**
   * True for a match of bots that may crash or hang. It needs `lockstep` and `rounds`.
   */
  readonly contest?: boolean | null;
  /**
   * In a contest, the least time that a tick takes.
   */
  readonly pace_ms?: number | null;
  /**
   * In a mode for several players, how many teams there are.
   */
  readonly teams?: number | null;
}

/**
 * A room, with its settings among its fields.
 */
export type Room = LiveRules & {
  readonly code: RoomCode;
  /**
   * True if it is listed.
   */
  readonly public: boolean;
  /**
   * False in quick play.
   */
  readonly hosted: boolean;
  /**
   * How many players have a seat.
   */
  readonly players: number;
  /**
   * True once its match is over.
   */
  readonly finished: boolean;
  readonly standings: Standings;
  /**
   * Its last finished games, oldest first.
   */
  readonly replays: FinishedGame[];
  /**
   * True while newcomers are kept out.
   */
  readonly locked: boolean;
  /**
   * From 1. It rises whenever the standings start afresh.
   */
  readonly match: number;
  readonly team_standings?: TeamStandings;
  /**
   * The last finished match, from when the room goes on until the next one finishes.
   */
  readonly last_match?: {
    /**
     * Its number, which its replays have too.
     */
    readonly match: number;
    readonly standings: Standings;
    readonly team_standings?: TeamStandings;
  };
};

export type NewRoom = Room & {
  /**
   * Whoever joins with this token is the host.
   */
  readonly host: string;
  /**
   * The code of an empty room of your own address that was deleted, because the server has all the rooms that it allows.
   */
  readonly replaced?: string;
};

/**
 * A finished game.
 */
export interface FinishedGame {
  readonly id: ReplayId;
  /**
   * Its number, in a mode with rounds.
   */
  readonly round?: number;
  /**
   * In a mode with rounds; null if nobody won.
   */
  readonly winner?: Winner | null;
  /**
   * The match that the round belongs to.
   */
  readonly match?: number;
}

export interface RoomList {
  readonly rooms: {
    readonly code: RoomCode;
    readonly mode: Mode;
    /**
     * How many players have a seat.
     */
    readonly players: number;
    /**
     * How many seats it has.
     */
    readonly max_players: number;
    /**
     * The name of its host, if it has one.
     */
    readonly host_name?: Name;
    /**
     * How many teams it has, if any.
     */
    readonly teams?: number;
  }[];
}

/**
 * One mode's high scores.
 */
export interface Leaderboard {
  readonly mode: Mode;
  readonly period: Period;
  /**
   * Best first.
   */
  readonly scores: LeaderboardEntry[];
}

/**
 * A name's best score.
 */
export interface LeaderboardEntry {
  /**
   * Equal scores share a rank.
   */
  readonly rank: number;
  readonly name: Name;
  /**
   * The greatest length of the life.
   */
  readonly score: number;
  readonly at: Time;
  /**
   * If the game's replay is kept.
   */
  readonly replay?: ReplayId;
  /**
   * If it belongs to the request's `name` or `Player-Key`.
   */
  readonly own?: boolean;
}

/**
 * The totals count from the start of the node, so two answers give a rate.
 */
export interface AdminStatus {
  /**
   * It is empty outside a cluster.
   */
  readonly node: string;
  /**
   * The nodes that are running, with this one.
   */
  readonly nodes: string[];
  /**
   * Send it in the header `Admin-Pass`, and wrong tokens from your address cannot lock you out.
   */
  readonly pass: string;
  /**
   * In seconds.
   */
  readonly uptime: number;
  readonly players: number;
  readonly connections: number;
  readonly rooms: number;
  readonly overloaded: boolean;
  readonly draining: boolean;
  readonly notice: string;
  /**
   * How many timed ticks have been played.
   */
  readonly ticks: number;
  /**
   * The time that they took.
   */
  readonly tick_seconds: number;
  readonly sent_bytes: number;
  readonly received_bytes: number;
  readonly store: {
    readonly failing: boolean;
    readonly waiting: number;
    readonly bytes: number;
    readonly errors: number;
    readonly dropped: number;
  };
}

export interface AdminRooms {
  /**
   * How many rooms there are before the limit.
   */
  readonly total: number;
  /**
   * The fullest is first.
   */
  readonly rooms: AdminRoom[];
}

export interface AdminRoom {
  readonly code: RoomCode;
  readonly mode: Mode;
  readonly public: boolean;
  readonly hosted: boolean;
  /**
   * How many members there are before the limit.
   */
  readonly total: number;
  /**
   * People come before bots, and then the longest is first. House bots are left out.
   */
  readonly members: AdminMember[];
}

export interface AdminMember {
  readonly id: Id;
  readonly name: Name;
  /**
   * The name that they asked for, unless theirs is generated.
   */
  readonly given_name?: Name;
  /**
   * It is 0 without a living snake.
   */
  readonly length: number;
  readonly bot: boolean;
  readonly spectator: boolean;
  readonly away: boolean;
  readonly has_key: boolean;
  /**
   * Their address, if it is public.
   */
  readonly address?: string;
  /**
   * How many members of this node have that address.
   */
  readonly at_address?: number;
}

export interface RoomToClose {
  readonly room: RoomCode;
}

export interface MemberChoice {
  readonly room: RoomCode;
  readonly id: Id;
}

export interface RenameRequest {
  readonly room: RoomCode;
  readonly id: Id;
  /**
   * Without it, they get a generated name.
   */
  readonly name?: string;
}

export interface BanRequest {
  readonly room: RoomCode;
  readonly id: Id;
  readonly minutes: number;
  /**
   * By default true.
   */
  readonly by_key?: boolean;
  /**
   * By default false.
   */
  readonly by_address?: boolean;
  /**
   * Blocks the name that they gave too. By default false.
   */
  readonly block_name?: boolean;
}

export interface BanList {
  /**
   * The newest is first.
   */
  readonly bans: Ban[];
}

export interface Ban {
  readonly id: string;
  /**
   * The name that the player had.
   */
  readonly name: Name;
  readonly at: Time;
  readonly until: Time;
  readonly by_key: boolean;
  /**
   * The address, if that is banned.
   */
  readonly address?: string;
}

export interface IdChoice {
  readonly id: string;
}

export interface BlockedNames {
  /**
   * The newest is first.
   */
  readonly names: Name[];
}

export interface BlockedWords {
  readonly words: {
    readonly word: string;
    readonly source: "admin" | "file" | "default";
  }[];
}

/**
 * Give one of the two lists.
 */
export interface ListChange {
  readonly block?: string[];
  readonly unblock?: string[];
}

export interface AdminScores {
  readonly mode: Mode;
  readonly period: Period;
  readonly scores: AdminScore[];
}

export interface AdminScore {
  readonly id: string;
  readonly rank: number;
  readonly name: Name;
  readonly score: number;
  readonly replay?: ReplayId;
}

export interface ScoresToRemove {
  readonly mode?: Mode;
  readonly period?: Period;
  /**
   * As `GET /api/admin/scores` gives them for that leaderboard.
   */
  readonly ids: string[];
}

export interface NoticeRequest {
  /**
   * Up to 300 bytes. An empty text takes the notice down.
   */
  readonly text: string;
  /**
   * By default 300.
   */
  readonly seconds?: number;
}

/**
 * Today in UTC, or all time.
 */
export type Period = "day" | "all";

export interface HttpErrorBody {
  /**
   * The kind of error.
   */
  readonly code:
    | "bad_request"
    | "bad_token"
    | "bad_origin"
    | "not_found"
    | "no_such_room"
    | "no_such_replay"
    | "no_such_member"
    | "not_now"
    | "moved"
    | "bad_method"
    | "too_large"
    | "upgrade_required"
    | "rate_limited"
    | "fault"
    | "server_full"
    | "store_busy"
    | "stalled";
  /**
   * What was wrong, and what is allowed.
   */
  readonly message: string;
}

export const MODES: readonly Mode[] = ["arena", "royale", "classic", "relaxed", "party"];

/** The rows of each map, with spaces between them. */
export const BUILT_IN_MAPS = {
  corners:
    "............... ............... ..####...####.. ..#.........#.. ..#.........#.. ..#.........#.. ............... ............... ............... ..#.........#.. ..#.........#.. ..#.........#.. ..####...####.. ............... ...............",
  cross:
    "............... ............... .......#....... .......#....... .......#....... ............... ............... ..###.....###.. ............... ............... .......#....... .......#....... .......#....... ............... ...............",
  diamond:
    "............... ............... ..#.........#.. ............... ............... .......#....... ......###...... .....#####..... ......###...... .......#....... ............... ............... ..#.........#.. ............... ...............",
  lanes:
    "............... ............... ..####...####.. ............... ............... ....#######.... ............... ............... ............... ....#######.... ............... ............... ..####...####.. ............... ...............",
  pillars:
    "............... ............... ............... ...##.....##... ...##.....##... ............... ............... .......#....... ............... ............... ...##.....##... ...##.....##... ............... ............... ...............",
  ring:
    "............... ............... ............... ....##...##.... ...##.....##... ...#.......#... ............... ............... ............... ...#.......#... ...##.....##... ....##...##.... ............... ............... ...............",
  rooms:
    ".......#....... .......#....... ............... ............... .......#....... ............... ............... ##..#.....#..## ............... ............... .......#....... ............... ............... .......#....... .......#.......",
  stars:
    "............... ............... ..#....#....#.. ............... ............... .....#...#..... ............... ..#.........#.. ............... .....#...#..... ............... ............... ..#....#....#.. ............... ...............",
} as const;
