import type { SoundPlayer } from "../audio/sound-player";
import { currentDevice } from "../input/device";
import type { RoomCommand } from "../protocol/messages";
import type { Reaction } from "../protocol/types";
import type { RoomState } from "../state/room-state";
import type { Announcer } from "./announcer";
import type { Cards } from "./cards";
import { describeStatus } from "./describe";
import { BoostButton } from "./hud/boost-button";
import { ControlsHint } from "./hud/controls-hint";
import { Countdown } from "./hud/countdown";
import { Hud } from "./hud/hud";
import { KillFeed } from "./hud/kill-feed";
import { LeadersPanel } from "./hud/leaders-panel";
import { LocalPlayersPanel } from "./hud/local-players-panel";
import { Menu } from "./hud/menu";
import { MinimapPanel } from "./hud/minimap-panel";
import { PowersPanel } from "./hud/powers-panel";
import { ReactionBar, ReactionFeed } from "./hud/reactions";
import { SpectatorPanel } from "./hud/spectator-panel";
import { StatsPanel } from "./hud/stats-panel";
import { LobbyCard } from "./lobby/lobby-card";
import type { Panel } from "./panel";
import { DeathCard } from "./results/death-card";
import { PodiumCard } from "./results/podium-card";
import { RoundResultCard } from "./results/round-result-card";
import type { NewGameCard } from "./settings/new-game-card";
import { StatusLine } from "./status-line";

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
  private readonly statusLine = new StatusLine();
  /** The panels of a player who has the device to themselves, and of players who share it. */
  private readonly panels: Record<"alone" | "shared", readonly Panel[]>;
  private readonly reactionBar: ReactionBar;
  private readonly reactionFeed = new ReactionFeed();
  private readonly podiumCard = new PodiumCard();
  private readonly lobbyCard: LobbyCard;
  private readonly roundResultCard = new RoundResultCard();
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
    this.statusLine.hide();
    this.announcer.say("");
  }

  /** Shows only `text` and the menu, for the time without a connection. */
  showConnecting(text: string): void {
    this.hide();
    this.cards.show(undefined);
    this.statusLine.show(text);
    this.menu.show();
  }

  showSettingsError(text: string): void {
    this.settingsCard.showError(text);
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
    this.statusLine.show(alert || (card ? "" : describeStatus(room, currentDevice())));
  }

  private chooseCard(room: RoomState, overlay: Overlay | undefined) {
    const { round, status, welcome, finished, result, mayHost, shared } = room;
    if (finished && welcome.rules.lockstep) return this.roundResultCard;
    if (overlay === "settings" && mayHost) return this.settingsCard;
    if (finished && !overlay) return this.podiumCard;
    if (welcome.hosted && (overlay || round?.phase === "lobby")) return this.lobbyCard;
    if (welcome.rules.round_based) return result ? this.roundResultCard : undefined;
    return status === "over" && !shared ? this.deathCard : undefined;
  }
}
