import { isolate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { Connection, type ConnectionListener, type Disconnect } from "../../net/connection";
import { playerKey } from "../../net/identity";
import { Backoff, RedirectLimiter } from "../../net/retry";
import { asksToMute } from "../../net/urls";
import { createView, type View } from "../../netcode/create-view";
import { CLOSE_CODES } from "../../protocol/close-codes";
import type { RoomMessage } from "../../protocol/messages";
import { Renderer } from "../../render/renderer";
import { RoomState } from "../../state/room-state";
import { byId } from "../../ui/dom";
import { Countdown } from "../../ui/hud/countdown";
import { KillFeed } from "../../ui/hud/kill-feed";
import { ReactionFeed } from "../../ui/hud/reactions";
import { StatusLine } from "../../ui/status-line";
import { ScreenWakeLock } from "../../util/wake-lock";
import { Scoreboard } from "./scoreboard";
import { Stage } from "./stage";

/** Names are drawn at their usual size on a screen this high, and grow with it. */
const USUAL_HEIGHT = 560;
/** The server limits the tries of a wrong code, so a room that is missing is asked for rarely. */
const MISSING_ROOM_DELAY_MS = 10_000;

const REMOVALS = new Set<string | undefined>(["removed", "kicked", "banned"]);

/** The big screen, for a projector or a television. It only watches, and needs no click. */
export class ScreenPage implements ConnectionListener {
  private readonly renderer = new Renderer(byId("board", HTMLCanvasElement));
  private readonly panels = [new Scoreboard(), new Stage(), new Countdown(), new KillFeed()];
  private readonly reactions = new ReactionFeed();
  private readonly statusLine = new StatusLine();
  private readonly backoff = new Backoff();
  private readonly redirects = new RedirectLimiter();
  private room: RoomState | undefined;
  private view: View | undefined;
  private panelsAreStale = false;

  constructor(private readonly code: string) {}

  open(): void {
    document.documentElement.classList.add("big-screen");
    new ScreenWakeLock().setWanted(true);
    this.statusLine.show(t("connection.joining"));
    this.connect(this.code);
    requestAnimationFrame((now) => this.drawFrame(now));
  }

  onMessage(message: RoomMessage): void {
    if (message.type === "welcome") {
      this.room = new RoomState(message);
      this.view = createView(message, () => {});
      this.backoff.reset();
      this.statusLine.hide();
    }
    if (message.type === "reaction" && !asksToMute(location.href)) this.reactions.show(message);
    this.view?.onMessage(message, performance.now());
    this.room?.onMessage(message);
    this.panelsAreStale = this.room?.state !== undefined;
  }

  onSilenceChanged(silent: boolean): void {
    this.statusLine.show(silent ? t("connection.lost") : "");
  }

  onDisconnect(disconnect: Disconnect): void {
    const redirect = this.redirects.follow(disconnect);
    if (redirect) {
      this.connect(redirect);
    } else if (
      disconnect.closeCode === CLOSE_CODES.removed ||
      REMOVALS.has(disconnect.error?.code)
    ) {
      this.statusLine.show(t("screen.removed"));
    } else {
      this.retry(disconnect);
    }
  }

  private retry(disconnect: Disconnect): void {
    const usualDelay = this.backoff.next(disconnect, Math.random());
    const code = disconnect.error?.code;
    const isMissing = code === "no_such_room";
    const isLocked = code === "room_locked";
    const problem = code === "room_full" ? "full" : (this.backoff.reason ?? "unreachable");
    const text = isLocked ? t("error.roomLocked") : t(`connection.${problem}`);
    this.statusLine.show(isMissing ? t("screen.noSuchRoom", { room: isolate(this.code) }) : text);
    const delay = isMissing || isLocked ? undefined : usualDelay;
    setTimeout(() => this.connect(this.code), delay ?? MISSING_ROOM_DELAY_MS);
  }

  private connect(room: string): void {
    new Connection({ type: "join", room, screen: true, key: playerKey() }, this);
  }

  private drawFrame(now: number): void {
    requestAnimationFrame((next) => this.drawFrame(next));
    const { room } = this;
    if (room && this.panelsAreStale) for (const panel of this.panels) panel.update(room);
    this.panelsAreStale = false;
    const scene = this.view?.sceneAt(now);
    this.renderer.nameScale = Math.max(1, innerHeight / USUAL_HEIGHT);
    if (scene) this.renderer.draw({ ...scene, overview: true }, now);
  }
}
