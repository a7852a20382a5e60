import type { OutgoingMessage, RoomMessage } from "../protocol/messages";
import type { Skin } from "../protocol/types";
import { Connection, type ConnectionListener, type Disconnect } from "./connection";
import { keyOfSlot } from "./identity";
import {
  fallbackParams,
  type JoinParams,
  storedHostToken,
  storedParamsOf,
  withSeat,
} from "./join-params";
import { Backoff, type DisconnectReason, isFinal, RedirectLimiter } from "./retry";

/** The backoff starts afresh only once a connection has lasted for this many pongs. */
const STABLE_PONGS = 10;

/** Why the player is waiting for a connection. "unreachable" is "lost" before the first welcome. */
export type Interruption = DisconnectReason | "lost" | "unreachable";

export interface SessionListener extends Pick<ConnectionListener, "onMessage"> {
  /** The parameters for joining again have changed, and may name another room. */
  onParamsChanged(params: JoinParams): void;
  /** The connection is open but nothing gets through, or it works again. */
  onSilenceChanged(silent: boolean): void;
  /** There is no connection, and the session is trying to get one. */
  onInterrupted(interruption: Interruption): void;
  /** The hosted room is not found. It may return with its server, so the session keeps asking. */
  onRoomMissing(): void;
  /** The session has given up. A new session can try again with `params`. */
  onEnded(disconnect: Disconnect, params: JoinParams): void;
}

/** Keeps a player in a room: it reconnects, resumes the seat and follows redirects. */
export class RoomSession implements ConnectionListener {
  private connection: Connection | undefined;
  private retryTimer: number | undefined;
  private pongs = 0;
  private readonly backoff = new Backoff();
  private readonly redirects = new RedirectLimiter();
  /** The last parameters that had a seat. Falling back to others does not change them. */
  private seatedParams: JoinParams | undefined;
  private roomIsMissing = false;
  private readonly stopped = new AbortController();

  constructor(
    private params: JoinParams,
    private readonly skin: () => Skin,
    private readonly listener: SessionListener,
  ) {
    if (params.seat) this.seatedParams = params;
    const { signal } = this.stopped;
    const check = () => this.checkConnection();
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    this.connect();
  }

  /** Whether the player left the choice of the room to the server. */
  get isQuickPlay(): boolean {
    return this.params.room === undefined;
  }

  send(message: OutgoingMessage): void {
    this.connection?.send(message);
  }

  /** Records whether to come back as a spectator if the seat is lost. */
  setSpectating(spectate: boolean): void {
    if (spectate !== this.params.spectate) this.saveParams({ ...this.params, spectate });
  }

  /** Records a new name, in case the player has to join again. */
  setName(name: string): void {
    this.saveParams({ ...this.params, name });
  }

  /** Leaves the room, and asks quick play for one that has a free seat. */
  findFreeSeat(): void {
    this.connection?.leave();
    this.params = { ...this.params, seat: undefined, spectate: false };
    this.connect();
  }

  leave(): void {
    this.connection?.leave();
    this.stop();
    this.storedParams.clear();
  }

  onMessage(message: RoomMessage): void {
    if (message.type === "welcome") {
      this.pongs = 0;
      this.roomIsMissing = false;
      this.backoff.forgetReason();
      this.redirects.reset();
      this.saveParams(withSeat(this.params, message));
    }
    if (message.type === "pong" && ++this.pongs >= STABLE_PONGS) this.backoff.reset();
    this.listener.onMessage(message);
  }

  onSilenceChanged(silent: boolean): void {
    this.listener.onSilenceChanged(silent);
  }

  onDisconnect(disconnect: Disconnect): void {
    this.connection = undefined;
    if (this.waitForMissingRoom(disconnect) || this.redirectOrFallBack(disconnect)) return;
    this.retryOrEnd(disconnect);
  }

  private get storedParams() {
    return storedParamsOf(this.params.slot ?? 0);
  }

  /** Only the resume token is tried again, because the server limits the tries of a wrong code. */
  private waitForMissingRoom(disconnect: Disconnect): boolean {
    const code = disconnect.error?.code;
    const hostedParams = this.seatedParams?.mode ? undefined : this.seatedParams;
    if (code === "no_such_room" && hostedParams) {
      this.params = hostedParams;
      this.roomIsMissing = true;
      this.listener.onRoomMissing();
    } else if (!this.roomIsMissing || (code !== "bad_resume" && isFinal(disconnect))) {
      return false;
    }
    return this.scheduleRetry(disconnect);
  }

  /** Connects again at once if the server's error leaves another room to try. */
  private redirectOrFallBack(disconnect: Disconnect): boolean {
    const { code, room } = disconnect.error ?? {};
    if (code === "moved") {
      if (disconnect.joined) this.listener.onInterrupted("moved");
      if (this.params.seat?.room !== room) this.params = { ...this.params, seat: undefined };
    }
    const redirect = this.redirects.follow(disconnect);
    const unknown = code === "bad_resume" || code === "no_such_room";
    const fallback = unknown && fallbackParams(this.params);
    if (fallback) this.params = fallback;
    if (!redirect && !fallback) return false;
    this.connect(redirect);
    return true;
  }

  private retryOrEnd(disconnect: Disconnect): void {
    const joined = this.seatedParams !== undefined;
    if (!isFinal(disconnect) && this.scheduleRetry(disconnect)) {
      this.listener.onInterrupted(this.backoff.reason ?? (joined ? "lost" : "unreachable"));
      return;
    }
    this.stop();
    if (isFinal(disconnect)) this.storedParams.clear();
    this.listener.onEnded({ ...disconnect, joined }, this.params);
  }

  /** Returns false if it is time to give up. */
  private scheduleRetry(disconnect: Disconnect): boolean {
    const delay = this.backoff.next(disconnect, Math.random());
    if (delay !== undefined) this.retryTimer = setTimeout(() => this.connect(), delay);
    return delay !== undefined;
  }

  private connect(redirect?: string): void {
    clearTimeout(this.retryTimer);
    const { name, mode, spectate, seat, slot = 0, awaitRematch, localPlayers } = this.params;
    const room = redirect ?? seat?.room ?? this.params.room;
    const secrets = {
      key: keyOfSlot(slot),
      resume: seat?.resume,
      host: room && slot === 0 ? storedHostToken(room).get() : undefined,
    };
    const options = {
      spectate,
      await_rematch: awaitRematch,
      whole_board: localPlayers && true,
      wait_for_turn: true,
    };
    const join = { name, mode, room, skin: this.skin(), heartbeat: true, ...options, ...secrets };
    this.connection = new Connection({ type: "join", ...join }, this);
  }

  /** After a phone is unlocked or the network returns, the old connection may be dead. */
  private checkConnection(): void {
    if (this.connection) this.connection.checkAlive();
    else this.connect();
  }

  private saveParams(params: JoinParams): void {
    this.params = params;
    this.seatedParams = params;
    this.storedParams.set(params);
    this.listener.onParamsChanged(params);
  }

  private stop(): void {
    this.connection = undefined;
    clearTimeout(this.retryTimer);
    this.stopped.abort();
  }
}
