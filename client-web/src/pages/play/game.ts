import { SoundCues } from "../../audio/sound-cues";
import type { SoundPlayer } from "../../audio/sound-player";
import { t } from "../../i18n/messages";
import type { InputTarget } from "../../input/actions";
import type { Disconnect } from "../../net/connection";
import { storedName } from "../../net/identity";
import type { JoinParams } from "../../net/join-params";
import { type Interruption, RoomSession, type SessionListener } from "../../net/room-session";
import { createView, type View } from "../../netcode/create-view";
import type { RoomCommand, RoomMessage } from "../../protocol/messages";
import type { Direction, ErrorMessage, Welcome } from "../../protocol/types";
import { withBoardFilled } from "../../state/filled-board";
import { storedOutcome } from "../../state/life";
import { RoomState } from "../../state/room-state";
import type { Scene } from "../../state/scene";
import { describeCompanionError, describeRoomError } from "../../ui/describe-error";
import type { GameScreen, Overlay } from "../../ui/game-screen";
import { chosenSkin } from "../../ui/skin-picker";
import { reducedMotionQuery } from "../../util/reduced-motion";
import { Alerts } from "./alerts";
import { GameInput } from "./game-input";
import { SharedDevice } from "./shared-device";

/** How long a player who is out of a round sees the crash before the view follows the leader. */
const CRASH_VIEW_SECONDS = 1.5;
const SETTINGS_ALERT_MS = 2500;

export interface GameOptions
  extends Pick<SessionListener, "onParamsChanged" | "onRoomMissing" | "onEnded"> {
  readonly screen: GameScreen;
  readonly sounds: SoundPlayer;
  /** The card that is open at first. */
  readonly overlay: Overlay | undefined;
}

/** One player's game. It sends their commands to the server, and shows the server's messages. */
export class Game implements SessionListener {
  readonly alerts = new Alerts();
  private readonly session: RoomSession;
  /** Absent if the player has this device to themselves. */
  private readonly shared: SharedDevice | undefined;
  private readonly cues: SoundCues;
  private readonly reducedMotion = reducedMotionQuery();
  private view: View | undefined;
  /** Absent while there is no connection. */
  private room: RoomState | undefined;
  private silent = false;
  private overlay: Overlay | undefined;
  /** Whether the screen must be updated at the next frame. */
  private screenIsStale = false;
  private boostHeld = false;
  private lastCommand: RoomCommand | undefined;

  constructor(
    params: JoinParams,
    private readonly options: GameOptions,
  ) {
    this.overlay = options.overlay;
    const onError = this.onCompanionError.bind(this);
    this.shared = params.localPlayers && new SharedDevice(params.localPlayers, this, onError);
    this.cues = new SoundCues((sound) => options.sounds.play(sound));
    if (!params.seat) storedOutcome.clear();
    options.screen.showConnecting(t(params.seat ? "connection.resuming" : "connection.joining"));
    this.session = new RoomSession(params, chosenSkin, this);
  }

  /** The room, but only while the connection works. At other times nothing can be done in it. */
  get liveRoom(): RoomState | undefined {
    return this.silent ? undefined : this.room;
  }

  /** The round trip to the server, while it is known. */
  get pingMs(): number | undefined {
    const trip = this.liveRoom && this.view?.player.clock.roundTripMs;
    return trip && Math.round(trip);
  }

  /** Returns what a set of keys or a gamepad steers. Without `controls`, it is for a lone player. */
  inputFor(controls?: string): InputTarget | undefined {
    if (controls) return this.shared?.inputFor(controls);
    return this.shared || this.overlay === "settings" ? undefined : new GameInput(this);
  }

  sceneAt(now: number): Scene | undefined {
    if (this.screenIsStale) this.updateScreen();
    const { room, view } = this;
    const showsKillCam =
      room?.status === "over" && !room.round && !this.reducedMotion.matches && !this.shared;
    const own = (showsKillCam ? view?.killCam?.sceneAt(now) : undefined) ?? view?.sceneAt(now);
    const scene = own && (this.shared?.share(own, now) ?? own);
    if (scene) this.cues.onScene(scene);
    return scene && room?.outcome?.type === "won" ? withBoardFilled(scene) : scene;
  }

  leave(): void {
    this.session.leave();
    this.shared?.leave();
  }

  sendCommand(command: RoomCommand): void {
    this.lastCommand = command;
    // Each player at this device chooses their own team.
    const companion = command.type === "team" ? this.shared?.companion(command.id) : undefined;
    (companion ?? this.session).send(command);
    if (command.type !== "profile" || typeof command.name !== "string") return;
    storedName.set(command.name);
    this.session.setName(command.name);
  }

  /** Starts whatever comes next: a round, a match or a rematch. */
  start(): void {
    this.sendCommand({ type: this.room?.finished ? "rematch" : "start" });
  }

  showOverlay(overlay: Overlay | undefined): void {
    this.overlay = overlay;
    this.updateScreen();
  }

  /** A game without rounds has no lobby to fall back to, so it is asked for. */
  closeSettings(): void {
    this.showOverlay(this.room?.round ? undefined : "lobby");
  }

  spawn(): void {
    if (!this.room?.maySpawn || this.room.mayStillPressBoost) return;
    this.session.send({ type: "spawn", skin: chosenSkin() });
    this.room.onSpawnRequested();
    this.alerts.clear();
    this.showOverlay(undefined);
  }

  turn(dir: Direction): void {
    this.room?.onTurn();
    this.view?.player.turn(dir, performance.now());
  }

  setBoost(held: boolean): void {
    this.boostHeld = held;
    this.view?.player.setBoost(held, performance.now());
  }

  /** Does nothing unless this is a one-player game. */
  pause(): void {
    if (this.room?.mayPause) this.session.send({ type: "pause" });
  }

  /** A pause lasts until the next turn, so a turn straight ahead ends it. */
  togglePause(): void {
    const snake = this.room?.ownSnake;
    if (snake && this.room?.paused) this.turn(snake.dir);
    else this.pause();
  }

  /** Follows a snake or, without `id`, the leader. */
  watch(id?: number): void {
    this.room?.onWatchRequested();
    this.session.send({ type: "watch", id });
    this.updateScreen();
  }

  watchNext(step: 1 | -1): void {
    this.watch(this.room?.nextToWatch(step));
  }

  onMessage(message: RoomMessage): void {
    const now = performance.now();
    if (message.type === "welcome") this.onWelcome(message);
    if (message.type === "error") this.onError(message);
    if (message.type === "reaction") this.options.screen.showReaction(message);
    const { room } = this;
    if (!room) return;
    const phaseBefore = room.round?.phase;
    this.view?.onMessage(message, now);
    room.onMessage(message);
    this.alerts.onMessage(message, room);
    this.cues.onRoomState(room);
    this.session.setSpectating(room.returnsAsSpectator);
    storedOutcome.set(room.outcomeIfSeatIsLost);
    // Only the first player's cards are shown, so the host's role is of no use to a companion.
    if (message.type === "roster")
      this.shared?.companion(message.host)?.send({ type: "hand_over", id: room.welcome.id });

    const { round, status, outcome } = room;
    const sinceCrash = outcome ? -room.secondsUntil(outcome.tick) : 0;
    if (round && status === "over" && sinceCrash >= CRASH_VIEW_SECONDS) this.watch();
    // A lockstep room can send many updates a frame, and many rounds a second.
    if (room.welcome.rules.lockstep) {
      this.screenIsStale = true;
      return;
    }
    const keepsOverlay =
      this.overlay === "settings" ? !room.roundIsOn : round?.phase === phaseBefore;
    if (!keepsOverlay) this.overlay = undefined;
    // The `round` that follows a welcome decides the card. Until then the old one keeps the focus.
    if (message.type !== "welcome" || !room.welcome.rules.round_based) this.updateScreen();
  }

  onParamsChanged(params: JoinParams): void {
    this.options.onParamsChanged(params);
  }

  onSilenceChanged(silent: boolean): void {
    this.silent = silent;
    if (silent) this.options.screen.showConnecting(t("connection.lost"));
    else this.updateScreen();
  }

  onInterrupted(interruption: Interruption): void {
    if (interruption === "moved" && this.room) this.alerts.show(t("connection.arrived"));
    this.room = undefined;
    this.options.screen.showConnecting(t(`connection.${interruption}`));
  }

  onRoomMissing(): void {
    this.options.onRoomMissing();
  }

  onEnded(disconnect: Disconnect, params: JoinParams): void {
    this.shared?.leave();
    this.options.onEnded(disconnect, params);
  }

  private onWelcome(welcome: Welcome): void {
    this.silent = false;
    // A welcome without a break in the connection means that the host has changed the settings.
    const before = this.room;
    this.room = new RoomState(welcome, before ? undefined : storedOutcome.get());
    this.room.roster = before?.roster;
    if (before) this.onSettingsChanged(welcome);
    this.view = createView(welcome, (command) => this.session.send(command));
    this.setBoost(this.boostHeld);
    this.shared?.enter(welcome.room, chosenSkin());
  }

  private onSettingsChanged({ spectator, rules }: Welcome): void {
    const isOwnChange = this.overlay === "settings";
    if (!isOwnChange) this.alerts.show(t("settings.changed"), SETTINGS_ALERT_MS);
    // Without rounds a seat comes with a snake, so the host watches until they press Play.
    const stepsOut = isOwnChange && !rules.round_based && !spectator && !this.shared;
    if (stepsOut) this.session.send({ type: "spectate" });
    this.overlay = this.overlay && (spectator || stepsOut) ? "lobby" : undefined;
  }

  private onError(error: ErrorMessage): void {
    if (error.code === "room_full" && this.session.isQuickPlay) {
      this.room = undefined;
      this.options.screen.showConnecting(t("connection.joining"));
      this.session.findFreeSeat();
    } else if (this.room?.mayHost && this.overlay === "settings") {
      this.options.screen.showSettingsError(describeRoomError(error, this.room, this.lastCommand));
    } else if (this.room && error.code !== "bad_message") {
      this.alerts.show(describeRoomError(error, this.room, this.lastCommand));
    }
  }

  private onCompanionError(error: ErrorMessage, request?: string): void {
    // A companion hands the host's role back by itself, and the role may have returned meanwhile.
    if (error.code === "bad_message" || error.code === "not_host") return;
    this.alerts.show(describeCompanionError(error, request));
  }

  private updateScreen(): void {
    this.screenIsStale = false;
    if (!this.liveRoom) return;
    this.liveRoom.localSeats = this.shared?.seats ?? [];
    this.options.screen.update(this.liveRoom, this.overlay, this.alerts.text);
  }
}
