import { formatDuration, formatNumber } from "../../i18n/format";
import { scoresUrl } from "../../net/urls";
import type { RoomState } from "../../state/room-state";
import { describeOutcome } from "../describe";
import { byId, setLink, setText, setVisible } from "../dom";
import { setReplayLink } from "../replay-link";
import { showRanking } from "./ranking-line";

/** The camera stops short of a wall, so a crash within this many cells of one is far off centre. */
const NEAR_WALL_CELLS = 12;

/** The card that ends a life in a game without rounds. */
export class DeathCard {
  readonly element = byId("death");
  private readonly cause = byId("cause");
  private readonly score = byId("final-score");
  private readonly time = byId("final-time");
  private readonly ranking = byId("death-ranking");
  private readonly againButton = byId("play-again");
  private readonly watchButton = byId("death-watch");
  private readonly replayLink = byId("death-replay", HTMLAnchorElement);
  private readonly scoresLink = byId("death-scores", HTMLAnchorElement);

  constructor() {
    // Space presses a button when it is released, which may be after the guard has ended.
    this.againButton.addEventListener("keydown", (event) => {
      if (event.code === "Space" && this.element.classList.contains("guarded"))
        event.preventDefault();
    });
  }

  update(room: RoomState): void {
    const { outcome, score, secondsLived, solo, welcome } = room;
    if (outcome) setText(this.cause, describeOutcome(outcome));
    setText(this.score, formatNumber(score));
    setText(this.time, formatDuration(secondsLived));
    setVisible(this.watchButton, !solo);
    showRanking(this.ranking, room);
    setReplayLink(this.replayLink, outcome?.replay);
    setLink(this.scoresLink, scoresUrl(location.href, { mode: welcome.rules.mode }));
    this.keepClearOfCrash(room);
    this.element.classList.toggle("guarded", room.mayStillPressBoost);
    this.againButton.setAttribute("aria-disabled", String(room.mayStillPressBoost));
  }

  private keepClearOfCrash({ head, welcome: { rules } }: RoomState): void {
    const nearEnd = (at: number, side: number) => side - at < Math.min(side / 2, NEAR_WALL_CELLS);
    const [x, y] = head ?? [0, 0];
    this.element.classList.toggle("crash-right", nearEnd(x, rules.width));
    this.element.classList.toggle("crash-low", nearEnd(y, rules.height));
  }
}
