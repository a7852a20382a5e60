import { isolate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Room } from "../../protocol/types";
import type { Cards } from "../cards";
import { describeSettings } from "../describe-match";
import { byId, setText, setVisible } from "../dom";
import { MatchResults } from "./match-results";

const hasFinishedMatch = (room: Room) => room.finished || room.last_match !== undefined;

/** A contest has results from its first round on, because it may be stopped before its last. */
export const hasResults = (room: Room): boolean =>
  hasFinishedMatch(room) ||
  (room.contest === true && room.standings.some(({ rounds }) => rounds > 0));

/** What a room's link shows once it has results. */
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
    this.results.update(room.last_match ?? room, () => false, {
      isContest: room.contest,
      isOver: hasFinishedMatch(room),
    });
    this.results.showReplays(room);
    this.cards.show(this.element);
  }
}
