import { t } from "../../i18n/messages";
import type { RoomState } from "../../state/room-state";
import { describeRanking } from "../describe";
import { setText, setVisible } from "../dom";

/**
 * Shows a life's leaderboard ranks in `line`. They come late, so where a score can count the line
 * takes its space while still empty, and nothing moves when it is filled.
 */
export function showRanking(line: HTMLElement, room: RoomState): void {
  const { ranking, scoreRefused, welcome, spectator } = room;
  setVisible(line, ranking !== undefined || (!welcome.hosted && !spectator));
  if (ranking) setText(line, describeRanking(ranking));
  else if (scoreRefused) setText(line, t("limited.score"));
  else setText(line, room.neverSteered ? t("ranking.noTurn") : "");
  line.classList.toggle("record", Boolean(ranking?.all.record || ranking?.day.record));
}
