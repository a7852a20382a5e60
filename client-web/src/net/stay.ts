import { recallSkin } from "../memory";
import { Connection, type Ending, LEAVING, type Listener, type News } from "./connection";
import type { ClientMessage } from "./protocol";
import { isFinal, retryDelay, type Setback, setbackOf } from "./retry";
import { heldTicket, hostToken, type Ticket } from "./ticket";

/** A connection that breaks before it has answered this many pings must still back off. */
const STEADY_PONGS = 10;

export interface Guest {
  received(message: News): void;
  /** The connection is lost and being restored. A `welcome` or `ended` follows. */
  interrupted(setback: Setback | undefined): void;
  /** `ticket` is the way to try again. */
  ended(ending: Ending, ticket: Ticket): void;
}

/** One stay in a room, over as many connections as it takes. */
export class Stay implements Listener {
  private connection: Connection | undefined;
  private retryTimer: number | undefined;
  private retries = 0;
  private pongs = 0;
  /** Outlasts the tries that reach no server, and so bring no reason of their own. */
  private setback: Setback | undefined;
  private wasIn: boolean;
  private readonly over = new AbortController();

  constructor(
    private ticket: Ticket,
    private readonly guest: Guest,
  ) {
    this.wasIn = ticket.place !== undefined;
    const { signal } = this.over;
    addEventListener("online", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.connect();
  }

  send(message: ClientMessage): void {
    this.connection?.send(message);
  }

  /** Notes whether to come back as a spectator, should the place be lost. */
  setSpectating(spectate: boolean): void {
    if (spectate !== this.ticket.spectate) this.amend({ spectate });
  }

  leave(): void {
    this.connection?.close(LEAVING);
    this.stop();
    heldTicket.forget();
  }

  received(message: News): void {
    if (message.type === "welcome") {
      this.wasIn = true;
      this.pongs = 0;
      this.setback = undefined;
      this.amend({ place: { room: message.room, resume: message.resume } });
    }
    if (message.type === "pong" && ++this.pongs >= STEADY_PONGS) this.retries = 0;
    this.guest.received(message);
  }

  ended(ending: Ending): void {
    this.connection = undefined;
    const code = ending.refusal?.code;
    if (this.ticket.place && (code === "bad_resume" || code === "no_such_room")) {
      this.ticket = { ...this.ticket, place: undefined };
      this.connect();
      return;
    }

    this.setback = setbackOf(ending) ?? this.setback;
    const delay = retryDelay(this.retries++, Math.random(), this.setback);
    if ((this.wasIn || this.setback) && !isFinal(ending) && delay !== undefined) {
      this.retryTimer = setTimeout(() => this.connect(), delay);
      this.guest.interrupted(this.setback);
      return;
    }
    this.stop();
    if (isFinal(ending)) heldTicket.forget();
    this.guest.ended({ ...ending, joined: this.wasIn }, this.ticket);
  }

  private connect(): void {
    clearTimeout(this.retryTimer);
    const { place, ...entry } = this.ticket;
    const host = entry.room && hostToken(entry.room).recall();
    const skin = recallSkin();
    this.connection = new Connection({ type: "join", ...entry, skin, host, ...place }, this);
  }

  /** The phone is unlocked or the network is back, so the connection may be dead, or possible. */
  private wake(): void {
    if (this.connection) this.connection.doubt();
    else this.connect();
  }

  private amend(change: Partial<Ticket>): void {
    this.ticket = { ...this.ticket, ...change };
    heldTicket.keep(this.ticket);
  }

  private stop(): void {
    this.connection = undefined;
    clearTimeout(this.retryTimer);
    this.over.abort();
  }
}
