import { CLOSE_CODES } from "../protocol/close-codes";
import type { Outgoing, OutgoingMessage, RoomMessage } from "../protocol/messages";
import type { ErrorMessage, Join, ServerMessage } from "../protocol/types";
import { Heartbeat } from "./heartbeat";
import { isServerReachable } from "./http";
import { Mirror } from "./mirror";
import { reportNotice } from "./notices";
import { socketUrl } from "./urls";

/** The server closes the connection after each of these. */
const CLOSING_ERRORS = new Set<ErrorMessage["code"]>(["moved", "rate_limited", "kicked", "banned"]);

/**
 * Whether the page's last try to open a WebSocket failed. Firefox delays each try after a failed one
 * by more, up to a minute. So the page then asks by HTTP, and tries again only once that works.
 */
let lastTryFailed = false;

/** How a connection ended. */
export interface Disconnect {
  /** Whether the server had sent `welcome`. */
  readonly joined: boolean;
  readonly closeCode?: number;
  readonly error?: ErrorMessage;
}

export interface ConnectionListener {
  onMessage(message: RoomMessage): void;
  /** Nothing gets through although the socket is open, or it works again. */
  onSilenceChanged?(silent: boolean): void;
  onDisconnect(disconnect: Disconnect): void;
}

/** One WebSocket to a room. It joins, keeps pinging, and turns each delta into a whole state. */
export class Connection {
  /** Absent while the page asks whether the server is back. */
  private socket: WebSocket | undefined;
  private opened = false;
  private closed = false;
  private readonly heartbeat = new Heartbeat({
    sendPing: (t, unhurried) => this.send({ type: "ping", t, ...(unhurried && { unhurried }) }),
    onSilenceChanged: (silent) => this.joined && this.listener.onSilenceChanged?.(silent),
    onDead: () => this.end({}),
  });
  /** Absent until the `welcome`. */
  private mirror: Mirror | undefined;

  constructor(
    join: Outgoing<Join>,
    private readonly listener: ConnectionListener,
  ) {
    if (lastTryFailed) this.openIfReachable(join);
    else this.open(join);
  }

  send(message: OutgoingMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Gives up the seat and closes. The listener is not called. */
  leave(): void {
    this.close(CLOSE_CODES.normal);
  }

  checkAlive(): void {
    this.heartbeat.checkAlive();
  }

  private get joined(): boolean {
    return this.mirror !== undefined;
  }

  private async openIfReachable(join: Outgoing<Join>): Promise<void> {
    const reachable = await isServerReachable();
    if (this.closed) return;
    if (reachable) this.open(join);
    else this.end({});
  }

  private open(join: Outgoing<Join>): void {
    this.socket = new WebSocket(socketUrl(location.href, join.room));
    this.socket.onopen = () => {
      this.opened = true;
      lastTryFailed = false;
      this.send({ ...join, feed: "delta" });
    };
    this.socket.onmessage = (event) => this.onMessage(JSON.parse(event.data));
    this.socket.onclose = (event) => this.end({ closeCode: event.code });
  }

  private onMessage(message: ServerMessage): void {
    this.heartbeat.onMessage();
    switch (message.type) {
      case "welcome":
        this.mirror = new Mirror(message.rules);
        this.heartbeat.ping();
        // If this server has a notice, it comes next.
        reportNotice({ type: "notice", text: "" });
        this.listener.onMessage(message);
        break;
      case "delta":
        if (this.mirror) this.listener.onMessage(this.mirror.apply(message));
        break;
      case "pong":
        // A pong from before the welcome does not carry the room's time.
        if (this.joined && this.heartbeat.acceptPong(message)) this.listener.onMessage(message);
        break;
      case "notice":
      case "renamed":
        reportNotice(message);
        break;
      case "stopping":
        // The close frame that follows may not get through a proxy that is stopping too.
        this.end({ closeCode: CLOSE_CODES.stopping });
        break;
      case "error":
        this.onError(message);
        break;
      default:
        this.listener.onMessage(message);
    }
  }

  private onError(error: ErrorMessage): void {
    if (!this.joined || CLOSING_ERRORS.has(error.code)) {
      this.end({ error });
      return;
    }
    if (error.code === "bad_message") console.error(error.message);
    this.listener.onMessage(error);
  }

  private end(cause: Omit<Disconnect, "joined">): void {
    if (!this.opened) lastTryFailed = true;
    this.close();
    this.listener.onDisconnect({ ...cause, joined: this.joined });
  }

  /** Without a code, the server keeps the seat for a while. */
  private close(code?: number): void {
    this.closed = true;
    this.heartbeat.stop();
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close(code);
  }
}
