import { t } from "../../i18n/messages";
import type { RoomState } from "../../state/room-state";
import { countdownSeconds, describeResult, describeRound } from "../describe";
import { byId, setText, setVisible } from "../dom";
import { setReplayLink } from "../replay-link";
import { TeamScores } from "../team-scores";
import { showRanking } from "./ranking-line";
import { StandingsTable } from "./standings-table";

/** The card that ends a round, or all the rounds of a lockstep room. */
export class RoundResultCard {
  readonly element = byId("result");
  private readonly title = byId("result-title");
  private readonly note = byId("result-note");
  private readonly ranking = byId("result-ranking");
  private readonly replayLink = byId("result-replay", HTMLAnchorElement);
  private readonly teams = new TeamScores(byId("result-teams"));
  private readonly pauseButton = byId("pause-match");
  private readonly standings = new StandingsTable(byId("result-standings", HTMLTableElement));

  update(room: RoomState): void {
    setText(this.title, room.result ? describeResult(room) : t("result.final"));
    setText(this.note, describeWhatFollows(room));
    showRanking(this.ranking, room);
    setReplayLink(this.replayLink, room.result?.replay);
    this.teams.showWins(room.welcome.rules, room.round?.team_standings);
    this.standings.update(
      room.round?.standings,
      (id) => room.isLocal(id),
      room.welcome.rules.contest,
    );
    setVisible(this.pauseButton, room.isMatch && room.mayHost && !room.finished);
  }
}

function describeWhatFollows(room: RoomState): string {
  const round = describeRound(room);
  if (room.finished) return t("result.gameOver", { round });
  const seconds = countdownSeconds(room, room.round?.until);
  return t(room.isMatch ? "result.nextIn" : "result.backIn", { round, seconds });
}
