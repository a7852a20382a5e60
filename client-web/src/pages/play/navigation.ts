import { SoundPlayer } from "../../audio/sound-player";
import { isolate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { isQuickPlayCode } from "../../net/codes";
import type { Disconnect } from "../../net/connection";
import { createRoom, fetchRoom, type HttpError } from "../../net/http";
import {
  type JoinParams,
  type JoinTarget,
  type LocalPlayer,
  storedHostToken,
  storedJoinParams,
} from "../../net/join-params";
import { asksToWatch, roomFromUrl } from "../../net/urls";
import type { Settings } from "../../protocol/types";
import type { Scene } from "../../state/scene";
import { Announcer } from "../../ui/announcer";
import type { Cards } from "../../ui/cards";
import { DisconnectCard } from "../../ui/disconnect-card";
import { byId } from "../../ui/dom";
import { GameScreen, type Overlay } from "../../ui/game-screen";
import { FinishedRoomCard, hasResults } from "../../ui/results/finished-room-card";
import { NewGameCard } from "../../ui/settings/new-game-card";
import { DEFAULT_CHOICES, settingsFor } from "../../ui/settings/room-settings";
import { SkinPicker } from "../../ui/skin-picker";
import { StartCard } from "../../ui/start/start-card";
import { TogetherCard } from "../../ui/start/together-card";
import { ScreenWakeLock } from "../../util/wake-lock";
import { Backdrop } from "./backdrop";
import { Game } from "./game";
import { leaveFirstPage, showRoomInUrl } from "./history";

/** The match that players at one device start with. They can change it in the lobby. */
const LOCAL_MATCH = settingsFor({ ...DEFAULT_CHOICES, players: 8, wins: 3 });

/** Moves the player between the first page and a game, and keeps the address bar in step. */
export class Navigation {
  readonly startCard: StartCard;
  readonly gameScreen: GameScreen;
  private readonly newGameCard: NewGameCard;
  private readonly disconnectCard: DisconnectCard;
  private readonly togetherCard: TogetherCard;
  private readonly finishedRoomCard: FinishedRoomCard;
  private readonly sounds = new SoundPlayer();
  private readonly wakeLock = new ScreenWakeLock();
  /** Absent while the disconnect card shows. */
  private current: Backdrop | Game | undefined;
  private retryParams: JoinParams | undefined;
  /** The finished room whose results the player has seen, and which they want to join. */
  private rematchRoom: string | undefined;
  /** Counts the changes of screen, so that an answer that comes after one can be dropped. */
  private screenChanges = 0;

  constructor(cards: Cards) {
    const announcer = new Announcer();
    this.startCard = new StartCard(cards, (target) => this.join(target));
    this.newGameCard = new NewGameCard(cards, {
      host: (settings) => this.host(settings),
      configure: (change) => (change ? this.game?.sendCommand(change) : this.game?.closeSettings()),
    });
    this.togetherCard = new TogetherCard(cards, {
      host: (players) => this.host(LOCAL_MATCH, players),
      join: (localPlayers, room) => this.join({ room, localPlayers, awaitRematch: true }),
    });
    this.finishedRoomCard = new FinishedRoomCard(cards);
    this.disconnectCard = new DisconnectCard(cards);
    new SkinPicker(byId("skin"), announcer);
    this.gameScreen = new GameScreen(cards, announcer, this.newGameCard, this.sounds, {
      onWatch: (id) => this.game?.watch(id),
      onCommand: (command) => this.game?.sendCommand(command),
    });
  }

  get game(): Game | undefined {
    return this.current instanceof Game ? this.current : undefined;
  }

  get atFirstPage(): boolean {
    return this.current instanceof Backdrop;
  }

  /** Returns `undefined` while the last picture should stay. */
  sceneAt(now: number): Scene | undefined {
    return this.current?.sceneAt(now);
  }

  /** A reload returns to its game, unless the URL leads somewhere else. */
  start(): void {
    const invitation = roomFromUrl(location.href);
    const params = storedJoinParams.get();
    const leadsBack = invitation === params?.room || invitation === params?.seat?.room;
    if (params && leadsBack) this.enterGame(params);
    else if (invitation && asksToWatch(location.href))
      this.enterGame({ name: "", room: invitation, spectate: true });
    else this.showFirstPage(invitation);
  }

  showFirstPage(invitation?: string): void {
    this.showBackdrop(invitation);
    this.startCard.show(invitation);
    if (invitation && !isQuickPlayCode(invitation)) this.checkInvitation(invitation);
  }

  showNewGame(): void {
    leaveFirstPage();
    this.showBackdrop(undefined);
    this.newGameCard.show();
  }

  showTogether(): void {
    const invitation = roomFromUrl(location.href);
    leaveFirstPage();
    this.showBackdrop(undefined);
    this.togetherCard.show(this.startCard.commitName(), invitation);
  }

  /** Goes on from the results of a match to the invitation to its room. */
  acceptRematchInvitation(): void {
    this.rematchRoom = roomFromUrl(location.href);
    this.showFirstPage(this.rematchRoom);
  }

  join(target: JoinTarget, overlay?: Overlay): void {
    const name = target.localPlayers?.[0]?.name ?? this.startCard.commitName();
    const awaitRematch = target.room && target.room === this.rematchRoom ? true : undefined;
    this.enterGame({ awaitRematch, ...target, name }, overlay);
  }

  /** Enters the game that last ended again, with any `change`. */
  retry(change: JoinTarget = {}): void {
    if (this.retryParams) this.enterGame({ ...this.retryParams, ...change });
  }

  /** If the server merely fails to answer, the invitation stays as it is. */
  private async checkInvitation(code: string): Promise<void> {
    const { screenChanges } = this;
    try {
      const room = await fetchRoom(code);
      if (screenChanges !== this.screenChanges) return;
      if (hasResults(room) && code !== this.rematchRoom) this.finishedRoomCard.show(room);
      else this.startCard.showSettings(room);
    } catch (error) {
      const isMissing = (error as HttpError).body?.code === "no_such_room";
      if (isMissing && screenChanges === this.screenChanges)
        this.disconnectCard.showNoSuchRoom(code);
    }
  }

  /** If the player goes elsewhere before the room is made, they are left there. */
  private async host(settings: Settings, localPlayers?: readonly LocalPlayer[]): Promise<void> {
    const { screenChanges } = this;
    const created = await createRoom(settings).catch((error) => {
      if (screenChanges === this.screenChanges) throw error;
    });
    if (!created || screenChanges !== this.screenChanges) return;
    const { code, host, round_based, replaced } = created;
    storedHostToken(code).set(host);
    // A game without rounds has no lobby to wait in, so its host watches while sharing the link.
    this.join({ room: code, spectate: !round_based, localPlayers }, "lobby");
    if (replaced)
      this.game?.alerts.showOnArrival(t("newGame.replaced", { room: isolate(replaced) }));
  }

  private enterGame(params: JoinParams, overlay?: Overlay): void {
    this.screenChanges++;
    this.current?.leave();
    leaveFirstPage();
    showRoomInUrl(params.room);
    this.wakeLock.setWanted(true);
    this.current = new Game(params, {
      screen: this.gameScreen,
      sounds: this.sounds,
      overlay,
      onParamsChanged: ({ room }) => showRoomInUrl(room),
      onRoomMissing: () => {
        this.gameScreen.hide();
        this.disconnectCard.showRoomMissing();
      },
      onEnded: (disconnect, lastParams) => this.onGameEnded(disconnect, lastParams),
    });
  }

  private onGameEnded(disconnect: Disconnect, params: JoinParams): void {
    this.current = undefined;
    this.retryParams = params;
    this.wakeLock.setWanted(false);
    this.gameScreen.hide();
    if (disconnect.error?.code === "room_finished") this.showFirstPage(params.room);
    else this.disconnectCard.show(disconnect, params);
  }

  private showBackdrop(invitation: string | undefined): void {
    this.screenChanges++;
    showRoomInUrl(invitation);
    if (this.atFirstPage) return;
    this.current?.leave();
    storedJoinParams.clear();
    this.wakeLock.setWanted(false);
    this.gameScreen.hide();
    this.current = new Backdrop(this.startCard);
  }
}
