import type { LocalPlayer } from "../net/join-params";
import type { RoomMessage } from "../protocol/messages";
import { USUAL_TICK_MS } from "../protocol/modes";
import type {
  Cell,
  Death,
  Leaders,
  Member,
  Minimap,
  Ranked,
  Roster,
  Round,
  Snake,
  State,
  Team,
  Welcome,
} from "../protocol/types";
import { StoredValue } from "../util/stored-value";
import { Life, type Outcome } from "./life";

/**
 * What the player is doing. "waiting" means that the board is too crowded to spawn on. "over"
 * means that a life has just ended. "watching" is any other time without a snake.
 */
export type PlayerStatus = "watching" | "spawning" | "waiting" | "alive" | "over";

/** One of the players who share this device. `room` is absent while they are not connected. */
export interface LocalSeat extends LocalPlayer {
  readonly room: RoomState | undefined;
}

/** How many deaths the kill feed holds, and for how long. */
const KILL_FEED_LINES = 4;
const KILL_FEED_SECONDS = 5;

/** For this long after a crash, a key was probably meant for the snake that has died. */
const LATE_KEY_SECONDS = 1;

/** The server names a round's replay only during its result, so a reload would lose it. */
const storedLastRound = new StoredValue<{ room: string; replay: string }>(
  "sessionStorage",
  "last-round",
);

/** What the server has told one player about a room since `welcome`. The screens show this. */
export class RoomState {
  status: PlayerStatus;
  spectator: boolean;
  /** Whether the player is left out of the rounds for being idle. */
  sittingOut = false;
  /** How the last life ended. It is cleared at the next life or round. */
  outcome: Outcome | undefined;
  /** The latest update of the board. */
  state: State | undefined;
  leaders: Leaders | undefined;
  minimap: Minimap | undefined;
  round: Round | undefined;
  /** The result to show. Lockstep rounds follow too fast to read, so only their last is shown. */
  result: Round | undefined;
  /** Whether the room's match is over. */
  finished = false;
  roster: Roster | undefined;
  /** It is empty unless several players share this device. */
  localSeats: readonly LocalSeat[] = [];
  /** The deaths in view, newest first. */
  recentDeaths: { readonly death: Death; readonly tick: number }[] = [];
  /** Where the player's head is, or last was. */
  head: Cell | undefined;
  /** The replay id of the last round that finished. */
  roundReplay: string | undefined;
  /** Whether the latest life set no score, because the player's address is over its share. */
  scoreRefused = false;
  private lastRanked: Ranked | undefined;
  private life: Life | undefined;

  /** `earlier` is the outcome to show if the player has come back without their seat. */
  constructor(
    readonly welcome: Welcome,
    earlier?: Outcome,
  ) {
    this.spectator = welcome.spectator;
    this.status = welcome.spectator ? "watching" : "spawning";
    if (welcome.life) {
      this.status = "alive";
      this.life = new Life(0, welcome.tick, welcome.life);
    } else if (welcome.spectator && earlier) {
      this.status = "over";
      this.outcome = earlier;
    }
    const stored = storedLastRound.get();
    if (stored && stored.room === welcome.room) this.roundReplay = stored.replay;
  }

  get solo(): boolean {
    return this.welcome.rules.solo;
  }

  get score(): number {
    return (this.outcome ?? this.life)?.score ?? 0;
  }

  /** A lockstep game waits for each key anyway. */
  get mayPause(): boolean {
    return this.solo && this.status === "alive" && !this.welcome.rules.lockstep;
  }

  /** A one-player game that still waits for its first move is not paused. */
  get paused(): boolean {
    return this.mayPause && Boolean(this.ownSnake?.still && this.life?.ticks);
  }

  /** A game with rounds has none, because its player is in the next round anyway. */
  get outcomeIfSeatIsLost(): Outcome | undefined {
    if (this.welcome.rules.round_based) return undefined;
    if (this.status === "alive") return this.life?.asLost();
    return this.status === "over" ? this.outcome : undefined;
  }

  get isHost(): boolean {
    return this.roster?.host === this.welcome.id;
  }

  /** The room's maker may always act as its host, and takes the role back by doing so. */
  get mayHost(): boolean {
    return this.isHost || this.member(this.welcome.id)?.maker === true;
  }

  /** Anyone may start a round for an idle host. A lockstep room starts its own. */
  get mayStart(): boolean {
    return (this.mayHost || this.roster?.host_idle === true) && !this.welcome.rules.lockstep;
  }

  /** How many more players the first round waits for. */
  get missingPlayers(): number {
    if (this.round?.phase !== "lobby" || this.round.number > 0) return 0;
    const present = this.roster?.players.filter(({ away }) => !away).length ?? 0;
    return Math.max(0, (this.welcome.rules.min_players ?? 0) - present);
  }

  get mayReact(): boolean {
    if (this.welcome.rules.lockstep) return false;
    return this.round ? !this.roundIsOn : this.status !== "alive";
  }

  get isMatch(): boolean {
    return Boolean(this.welcome.rules.wins || this.welcome.rules.rounds);
  }

  get roundIsOn(): boolean {
    return this.round?.phase === "countdown" || this.round?.phase === "playing";
  }

  get team(): Team | undefined {
    return this.spectator ? undefined : this.member(this.welcome.id)?.team;
  }

  get shared(): boolean {
    return this.localSeats.length > 0;
  }

  /** Without rounds, a new seat comes with a snake that nobody asked for, so the page watches. */
  get returnsAsSpectator(): boolean {
    return this.spectator || !this.welcome.rules.round_based;
  }

  get ownSnake(): Snake | undefined {
    return this.state?.snakes.find((snake) => snake.id === this.welcome.id);
  }

  get watchedSnake(): Snake | undefined {
    return this.state?.snakes.find((snake) => snake.id === this.state?.watching);
  }

  /** Whether `spawn` would do anything. In a room with rounds, a player spawns without asking. */
  get maySpawn(): boolean {
    if (this.finished && this.welcome.rules.lockstep) return false;
    const hasNoSnake = this.status === "over" || this.status === "watching";
    return this.spectator || this.sittingOut || (!this.round && hasNoSnake);
  }

  get hasJustCrashed(): boolean {
    const since = this.outcome ? -this.secondsUntil(this.outcome.tick) : Infinity;
    return Math.abs(since) < LATE_KEY_SECONDS;
  }

  /** Boost shares its key with Play again, which therefore waits for a moment after a crash. */
  get mayStillPressBoost(): boolean {
    const { boost, lockstep } = this.welcome.rules;
    return boost && !lockstep && this.hasJustCrashed;
  }

  /** Whether the player has won the round whose result stands. */
  get wonRound(): boolean {
    const winner = this.round?.phase === "result" ? this.round.winner : undefined;
    return winner?.team ? winner.team === this.team : winner?.id === this.welcome.id;
  }

  /** How long the life that has just ended was moving. */
  get secondsLived(): number {
    return ((this.outcome?.ticks ?? 0) * this.tickMs) / 1000;
  }

  /** The leaderboard ranks of the life that has just ended, once the server has sent them. */
  get ranking(): Ranked | undefined {
    const { outcome, life } = this;
    const ranked = this.lastRanked;
    if (!ranked) return undefined;
    if (outcome) return ranked.tick === outcome.tick ? ranked : undefined;
    // A round's winner gets no `died` to match ticks with, so any rank since the life began counts.
    const isOfThisLife = life !== undefined && ranked.tick >= life.firstTick;
    return this.wonRound && isOfThisLife ? ranked : undefined;
  }

  /** Whether this is the player's id, or that of someone who shares their device. */
  isLocal(id: number): boolean {
    return id === this.welcome.id || this.localSeats.some(({ room }) => room?.welcome.id === id);
  }

  /** Finds a player or a spectator of a hosted room. */
  member(id: number): Member | undefined {
    const { players = [], spectators = [] } = this.roster ?? {};
    return [...players, ...spectators].find((member) => member.id === id);
  }

  /** The result is negative once `tick` has passed. */
  secondsUntil(tick: number): number {
    return ((tick - (this.state ?? this.welcome).tick) * this.tickMs) / 1000;
  }

  /** Returns the id after or before the watched one, among the leaders and the snakes in view. */
  nextToWatch(step: 1 | -1): number | undefined {
    const known = [...(this.leaders?.leaders ?? []), ...(this.state?.snakes ?? [])];
    const ids = [...new Set(known.map(({ id }) => id))].sort((a, b) => step * (a - b));
    const watched = this.state?.watching;
    return ids.find((id) => watched !== undefined && step * (id - watched) > 0) ?? ids[0];
  }

  onTurn(): void {
    if (this.life && this.status === "alive") this.life.mayCount = true;
  }

  get neverSteered(): boolean {
    return this.life?.mayCount === false;
  }

  onSpawnRequested(): void {
    this.spectator = false;
    this.sittingOut = false;
    this.status = this.round ? "watching" : "spawning";
    this.outcome = undefined;
  }

  onWatchRequested(): void {
    if (this.status === "over") this.status = "watching";
  }

  onMessage(message: RoomMessage): void {
    switch (message.type) {
      case "state":
        this.onState(message);
        break;
      case "died":
      case "won":
        this.status = "over";
        this.outcome = message;
        break;
      case "ranked":
        this.lastRanked = message;
        break;
      case "limited":
        if (message.what === "score") this.scoreRefused = true;
        break;
      case "waiting":
        this.status = "waiting";
        break;
      case "sitting_out":
        this.sittingOut = true;
        break;
      case "unseated":
        this.onUnseated();
        break;
      case "leaders":
        this.leaders = message;
        break;
      case "minimap":
        this.minimap = message;
        break;
      case "roster":
        this.roster = message;
        break;
      case "round":
        this.onRound(message);
        break;
      case "error":
        if (message.code !== "room_full") break;
        this.spectator = true;
        this.status = "watching";
        break;
    }
  }

  private get tickMs(): number {
    const { lockstep, tick_ms } = this.welcome.rules;
    return lockstep ? USUAL_TICK_MS : tick_ms;
  }

  /** A tab that was frozen loses its living snake with its seat, and gets no `died`. */
  private onUnseated(): void {
    this.spectator = true;
    // In a hosted room, the player has asked for this.
    if (this.welcome.hosted) {
      this.status = "watching";
      this.sittingOut = false;
      return;
    }
    const outcome = this.outcomeIfSeatIsLost;
    if (!outcome) return;
    this.status = "over";
    this.outcome = outcome;
  }

  private onRound(round: Round): void {
    const { phase, replay, last = false } = round;
    if (this.round && this.finished && round.match === this.round.match) {
      // The last result stands until a rematch, and only its table is kept up to date.
      this.round = { ...this.round, standings: round.standings };
      return;
    }
    // A round's winner goes straight into the next, with no update in which they have no snake.
    const isNextRound =
      this.round !== undefined && (round.number !== this.round.number || this.finished);
    if (isNextRound && this.status === "alive") this.status = "watching";
    this.round = round;
    this.finished = last;
    this.result = phase === "result" && (last || !this.welcome.rules.lockstep) ? round : undefined;
    if (phase === "countdown") this.lastRanked = undefined;
    if (replay) this.saveRoundReplay(replay);
    if (this.status === "spawning") this.status = "watching";
    if (phase === "lobby" || phase === "countdown") this.outcome = undefined;
  }

  private onState(state: State): void {
    this.state = state;
    this.recordDeaths(state);
    const snake = this.ownSnake;
    if (snake && state.tick > (this.outcome?.tick ?? -1)) {
      if (this.status !== "alive") this.beginLife(state.tick);
      this.life?.update(snake, state.tick);
      this.head = snake.body[0];
      this.status = "alive";
      this.outcome = undefined;
    } else if (this.status === "alive" || (this.status === "over" && !this.outcome)) {
      this.status = "watching";
    }
  }

  private beginLife(tick: number): void {
    this.life = new Life(tick, tick);
    this.scoreRefused = false;
    this.sittingOut = false;
  }

  private recordDeaths({ deaths = [], tick }: State): void {
    this.recentDeaths = [...deaths.map((death) => ({ death, tick })), ...this.recentDeaths]
      .filter((it) => -this.secondsUntil(it.tick) < KILL_FEED_SECONDS)
      .slice(0, KILL_FEED_LINES);
  }

  private saveRoundReplay(replay: string): void {
    this.roundReplay = replay;
    storedLastRound.set({ room: this.welcome.room, replay });
  }
}
