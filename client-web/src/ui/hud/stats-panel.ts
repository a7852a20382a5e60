import { formatNumber } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { currentDevice } from "../../input/device";
import type { RoomState } from "../../state/room-state";
import { byId, setText, setVisible } from "../dom";
import { Panel } from "../panel";

/** The player's score, rank and boost. */
export class StatsPanel extends Panel {
  private readonly score = byId("score");
  private readonly rank = byId("rank");
  private readonly fuel = byId("fuel");

  constructor() {
    super("stats");
  }

  update({ status, score, leaders, state, welcome, solo }: RoomState): void {
    setVisible(this.element, status === "alive");
    setText(this.score, formatNumber(score));
    const rank = !solo && status === "alive" && leaders?.rank;
    setText(this.rank, rank ? t("stats.rank", { rank, snakes: leaders.snakes }) : "");
    setText(this.fuel, t(`stats.boost.${state?.fuel ? currentDevice() : "empty"}`));
    setVisible(this.fuel, welcome.rules.boost);
  }
}
