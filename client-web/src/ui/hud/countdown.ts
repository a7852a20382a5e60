import { t } from "../../i18n/messages";
import type { RoomState } from "../../state/room-state";
import { countdownSeconds, describeRound } from "../describe";
import { describeTeam } from "../describe-match";
import { byId, setText, setVisible } from "../dom";
import { Panel } from "../panel";

/** The seconds until a round starts. */
export class Countdown extends Panel {
  private readonly round = byId("countdown-round");
  private readonly seconds = byId("countdown-seconds");

  constructor() {
    super("countdown");
  }

  update(room: RoomState): void {
    setVisible(this.element, room.round?.phase === "countdown");
    if (room.round?.phase !== "countdown") return;
    const round = describeRound(room);
    const team = room.shared ? undefined : room.team;
    setText(this.round, team ? t("round.inTeam", { round, team: describeTeam(team) }) : round);
    setText(this.seconds, String(countdownSeconds(room, room.round.until)));
  }
}
