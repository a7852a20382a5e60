import type { SoundPlayer } from "../audio/sound-player";
import { currentDevice } from "../input/device";
import type { RoomCommand } from "../protocol/messages";
import type { Reaction } from "../protocol/types";
import type { RoomState } from "../state/room-state";
import type { Announcer } from "./announcer";
import { BoostButton } from "./boost-button";
import type { Cards } from "./cards";
import { ControlsHint } from "./controls-hint";
import { Countdown } from "./countdown";
import { DeathCard } from "./death-card";
import { describeStatus } from "./describe";
import { Hud } from "./hud";
import { KillFeed } from "./kill-feed";
import { LeadersPanel } from "./leaders-panel";
import { LobbyCard } from "./lobby-card";
import { LocalPlayersPanel } from "./local-players-panel";
import { Menu } from "./menu";
import { MinimapPanel } from "./minimap-panel";
import type { NewGameCard } from "./new-game-card";
import { Notice } from "./notice";
import type { Panel } from "./panel";
import { PodiumCard } from "./podium-card";
import { PowersPanel } from "./powers-panel";
import { ReactionBar, ReactionFeed } from "./reactions";
import { ResultCard } from "./result-card";
import { SpectatorPanel } from "./spectator-panel";
import { StatsPanel } from "./stats-panel";

/** What the player can do to someone who is listed on the screen. */
export interface GameScreenListener {
  onWatch(id: number): void;
  onCommand(command: RoomCommand): void;
}

/** A card that the player has asked for. */
export type Overlay = "lobby" | "settings";

/** Everything that is shown over the board during a game: the panels, and one card or none. */
export class GameScreen {
  readonly boostButton = new BoostButton();
  readonly hud = new Hud();
  readonly menu: Menu;
  private readonly notice = new Notice();
  /** The panels of a player who has the device to themselves, and of players who share it. */
  private readonly panels: Record<"alone" | "shared", readonly Panel[]>;
  private readonly reactionBar: ReactionBar;
  private readonly reactionFeed = new ReactionFeed();
  private readonly podiumCard = new PodiumCard();
  private readonly lobbyCard: LobbyCard;
  private readonly resultCard = new ResultCard();
  private readonly deathCard = new DeathCard();

  constructor(
    private readonly cards: Cards,
    private readonly announcer: Announcer,
    private readonly settingsCard: NewGameCard,
    sounds: SoundPlayer,
    listener: GameScreenListener,
  ) {
    this.menu = new Menu(sounds);
    this.lobbyCard = new LobbyCard(announcer, (command) => listener.onCommand(command));
    this.reactionBar = new ReactionBar((emote) => listener.onCommand({ type: "react", emote }));
    const common = [
      new LeadersPanel((id) => listener.onWatch(id)),
      new KillFeed(),
      new Countdown(),
      new PowersPanel(),
    ];
    const personal = [
      new StatsPanel(),
      new ControlsHint(),
      new MinimapPanel(),
      new SpectatorPanel(),
    ];
    this.panels = {
      alone: [...common, ...personal, this.boostButton],
      shared: [...common, new LocalPlayersPanel()],
    };
  }

  hide(): void {
    for (const panel of Object.values(this.panels).flat()) panel.hide();
    this.hud.hide();
    this.menu.hide();
    this.notice.hide();
    this.announcer.say("");
  }

  /** Shows only `text` and the menu, for the time without a connection. */
  showConnecting(text: string): void {
    this.hide();
    this.cards.show(undefined);
    this.notice.show(text);
    this.menu.show();
  }

  showReaction(reaction: Reaction): void {
    if (!this.reactionBar.muted) this.reactionFeed.show(reaction);
  }

  /**
   * This runs for every message, so each part changes only what differs. An `alert` replaces the
   * usual line of status.
   */
  update(room: RoomState, overlay: Overlay | undefined, alert: string): void {
    const card = this.chooseCard(room, overlay);
    card?.update(room);
    this.cards.show(card?.element);
    this.hud.update(room, card !== undefined);
    this.reactionBar.update(room, card?.element);
    const panels = this.panels[room.shared ? "shared" : "alone"];
    for (const panel of panels) panel.update(room, card !== undefined);
    this.menu.update(room, card === this.lobbyCard);
    this.announcer.update(room);
    this.notice.show(alert || (card ? "" : describeStatus(room, currentDevice())));
  }

  private chooseCard(room: RoomState, overlay: Overlay | undefined) {
    const { round, status, welcome, finished, result, mayHost, shared } = room;
    if (finished && welcome.rules.lockstep) return this.resultCard;
    if (overlay === "settings" && mayHost) return this.settingsCard;
    if (finished && !overlay) return this.podiumCard;
    if (welcome.hosted && (overlay || round?.phase === "lobby")) return this.lobbyCard;
    if (welcome.rules.round_based) return result ? this.resultCard : undefined;
    return status === "over" && !shared ? this.deathCard : undefined;
  }
}
