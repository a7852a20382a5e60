import { Connection, type ConnectionListener, type Disconnect } from "../../net/connection";
import { listRooms } from "../../net/http";
import { askForNotice } from "../../net/notices";
import { RedirectLimiter } from "../../net/retry";
import { WorldView } from "../../netcode/world-view";
import type { RoomMessage } from "../../protocol/messages";
import type { Scene } from "../../state/scene";
import type { StartCard } from "../../ui/start/start-card";

const IDLE_MS = 120_000;
const REFRESH_MS = 5000;
const ACTIVITY_EVENTS = ["pointermove", "pointerdown", "keydown", "visibilitychange"];

/**
 * Keeps the first page live: it watches the game behind the card, and refreshes the list of rooms.
 * It pauses while the tab is hidden or the visitor is idle, and then costs the server nothing.
 */
export class Backdrop implements ConnectionListener {
  private view: WorldView | undefined;
  private readonly stopped = new AbortController();
  private connection: Connection | undefined;
  private readonly redirects = new RedirectLimiter();
  private refreshTimer: number | undefined;
  private idleTimer: number | undefined;
  /** A server whose own mode is for one player has no game to watch. */
  private hasGameToWatch = true;

  constructor(private readonly startCard: StartCard) {
    for (const type of ACTIVITY_EVENTS) {
      document.addEventListener(type, () => this.onActivity(), { signal: this.stopped.signal });
    }
    this.onActivity();
  }

  sceneAt(now: number): Scene | undefined {
    return this.connection && this.view?.sceneAt(now);
  }

  leave(): void {
    this.stopped.abort();
    this.pause();
  }

  onMessage(message: RoomMessage): void {
    this.view?.onMessage(message, performance.now());
    if (message.type !== "welcome") return;
    this.redirects.reset();
    this.view = new WorldView(message, (command) => this.connection?.send(command));
    this.startCard.setServerMode(message.rules.mode);
    // This visitor's own join may have opened the first room.
    this.refreshRooms();
    this.hasGameToWatch = !message.rules.solo;
    if (!this.hasGameToWatch) this.disconnect();
  }

  onDisconnect(disconnect: Disconnect): void {
    this.connection = undefined;
    const redirect = this.redirects.follow(disconnect);
    if (redirect) this.connect(redirect);
  }

  private onActivity(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.pause(), IDLE_MS);
    if (document.hidden) {
      this.pause();
    } else if (this.refreshTimer === undefined) {
      this.refreshTimer = setInterval(() => this.refresh(), REFRESH_MS);
      this.refresh();
    }
  }

  private refresh(): void {
    if (this.hasGameToWatch) this.connect();
    else askForNotice();
    this.refreshRooms();
  }

  private async refreshRooms(): Promise<void> {
    const { rooms } = this.startCard;
    await listRooms().then(
      (listed) => rooms.update(listed),
      (error) => rooms.showFailure(error),
    );
  }

  private pause(): void {
    clearTimeout(this.idleTimer);
    clearInterval(this.refreshTimer);
    this.refreshTimer = undefined;
    this.disconnect();
  }

  private connect(room?: string): void {
    this.connection ??= new Connection({ type: "join", room, spectate: true }, this);
  }

  private disconnect(): void {
    this.connection?.leave();
    this.connection = undefined;
  }
}
