import { t } from "../../i18n/messages";
import type { RoomCommand } from "../../protocol/messages";
import type { RoomState } from "../../state/room-state";
import type { Announcer } from "../announcer";
import { describeLobby, describeSettings } from "../describe-match";
import { byId, setText, setVisible } from "../dom";
import { StandingsTable } from "../results/standings-table";
import { isOfferedMode } from "../settings/room-settings";
import { TeamScores } from "../team-scores";
import { HostTools } from "./host-tools";
import { Invitation } from "./invitation";
import { MemberList } from "./member-list";
import { ProfileEditor } from "./profile-editor";
import { TeamPicker } from "./team-picker";

/** Who is in a hosted room, and how to invite more. It opens between rounds, or with Invite. */
export class LobbyCard {
  readonly element = byId("lobby");
  private readonly settings = byId("lobby-settings");
  private readonly playerCount = byId("player-count");
  private readonly waitingFor = byId("lobby-wait");
  private readonly voided = byId("voided");
  private readonly results = byId("lobby-results");
  private readonly lastWinner = byId("last-winner");
  private readonly teamScores = new TeamScores(byId("lobby-teams"));
  private readonly standings = new StandingsTable(byId("lobby-standings", HTMLTableElement));
  private readonly startButton = byId("start-round");
  private readonly spawnButton = byId("lobby-spawn");
  private readonly settingsButton = byId("open-settings");
  private readonly closeButton = byId("close-invite");
  private readonly invitation = new Invitation();
  private readonly parts: readonly { update(room: RoomState): void }[];

  constructor(announcer: Announcer, send: (command: RoomCommand) => void) {
    this.parts = [
      new TeamPicker(send),
      new MemberList(send),
      new ProfileEditor(announcer, send),
      new HostTools(send),
    ];
  }

  update(room: RoomState): void {
    const { welcome, round, roster, mayHost } = room;
    const players = roster?.players.length ?? 0;
    const locked = roster?.locked ? ` · ${t("settings.locked")}` : "";
    this.element.classList.toggle("guest", !mayHost);
    setText(this.settings, describeSettings(welcome.rules) + locked);
    setText(this.playerCount, t("lobby.playerCount", { players, max: welcome.rules.max_players }));
    setText(this.waitingFor, round?.phase === "lobby" ? describeWait(room) : "");
    setText(this.voided, round?.voided ? t("lobby.voided", { number: round.voided }) : "");
    this.invitation.update(welcome.room);
    this.showResults(room);
    this.showButtons(room);
    for (const part of this.parts) part.update(room);
  }

  private showResults(room: RoomState): void {
    const { round, welcome, finished } = room;
    setVisible(this.results, Boolean(round?.standings.some(({ rounds }) => rounds > 0)));
    setText(this.lastWinner, round?.phase === "lobby" || finished ? describeLobby(room) : "");
    this.teamScores.showWins(welcome.rules, round?.team_standings);
    this.standings.update(round?.standings, (id) => room.isLocal(id));
  }

  private showButtons(room: RoomState): void {
    const { round, welcome, finished, isMatch, mayStart, mayHost, maySpawn, roundIsOn } = room;
    const inLobby = round?.phase === "lobby";
    const start = !isMatch ? "startRound" : round?.number ? "resumeMatch" : "startMatch";
    setText(this.startButton, t(finished ? "match.rematch" : `lobby.${start}`));
    setVisible(this.startButton, (inLobby || finished) && mayStart && room.missingPlayers === 0);
    setVisible(this.spawnButton, maySpawn);
    this.spawnButton.classList.toggle("plain", !this.startButton.hidden);
    const mayConfigure = mayHost && isOfferedMode(welcome.rules.mode) && !welcome.rules.lockstep;
    setVisible(this.settingsButton, mayConfigure && !roundIsOn);
    setVisible(this.closeButton, !inLobby || finished);
  }
}

function describeWait(room: RoomState): string {
  const { roster, welcome, isHost, mayHost, sittingOut, missingPlayers } = room;
  if (missingPlayers > 0) return t("lobby.waitingForMore", { count: missingPlayers });
  if (sittingOut) return t("lobby.sittingOut");
  if (welcome.rules.lockstep) return t("lobby.waitingForPlayers");
  if (isHost) return "";
  if (mayHost) return t("lobby.takeBack");
  if (roster?.host_idle) return t("lobby.hostIdle");
  return t(roster?.host === null ? "lobby.waitingForHost" : "lobby.waitingForStart");
}
