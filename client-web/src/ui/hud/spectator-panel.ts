import { t } from "../../i18n/messages";
import { isolateName } from "../../i18n/names";
import type { RoomState } from "../../state/room-state";
import { describeRound } from "../describe";
import { byId, setText, setVisible } from "../dom";
import { Panel } from "../panel";

/** Says whom the player is watching, with buttons to switch or to play. */
export class SpectatorPanel extends Panel {
  private readonly watched = byId("watched");
  private readonly joinButton = byId("join-in");

  constructor() {
    super("watching");
  }

  update(room: RoomState, covered: boolean): void {
    setVisible(this.element, room.status === "watching" && !covered);
    if (room.status !== "watching") return;
    setText(this.watched, describeWatching(room));
    setText(this.joinButton, t(room.spectator ? "spectating.joinIn" : "action.playAgain"));
    setVisible(this.joinButton, room.maySpawn);
  }
}

function describeWatching(room: RoomState): string {
  const snake = room.watchedSnake;
  const watching = snake
    ? t("spectating.snake", { name: isolateName(snake.name) })
    : t("spectating.label");
  // A lockstep round has no countdown that would show its number.
  if (!room.welcome.rules.lockstep || !room.round) return watching;
  return t("spectating.inRound", { round: describeRound(room), watching });
}
