import { isolate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Room } from "../../protocol/types";
import type { Cards } from "../cards";
import { describeSettings } from "../describe-match";
import { byId, setText, setVisible } from "../dom";
import { MatchResults } from "./match-results";

/** What a room's link shows once it has finished a match. */
export class FinishedRoomCard {
  private readonly element = byId("results");
  private readonly about = byId("results-about");
  private readonly joinButton = byId("results-join");
  private readonly results = new MatchResults(byId("results-body"));

  constructor(private readonly cards: Cards) {}

  show(room: Room): void {
    const settings = room.last_match ? t("match.last") : describeSettings(room);
    setText(this.about, t("match.about", { room: isolate(room.code), settings }));
    setVisible(this.joinButton, !room.lockstep);
    this.results.update(room.last_match ?? room);
    this.results.showReplays(room);
    this.cards.show(this.element);
  }
}
