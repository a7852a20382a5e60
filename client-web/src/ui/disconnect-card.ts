import { formatDateTime, isolate } from "../i18n/format";
import { t } from "../i18n/messages";
import type { Disconnect } from "../net/connection";
import type { JoinParams } from "../net/join-params";
import { disconnectReason } from "../net/retry";
import { CLOSE_CODES } from "../protocol/close-codes";
import type { Cards } from "./cards";
import { describeError } from "./describe-error";
import { byId, setText, setVisible } from "./dom";

/** The buttons that the card may offer, besides the one that leads to the first page. */
const ACTIONS = ["watch-instead", "retry", "other-code", "new-game", "quick-play"] as const;

interface Explanation {
  readonly title: string;
  readonly text: string;
  readonly actions: readonly (typeof ACTIONS)[number][];
}

/** Says why the player is not in the game, and offers what to do next. */
export class DisconnectCard {
  private readonly element = byId("disconnect");
  private readonly title = byId("disconnect-title");
  private readonly text = byId("disconnect-text");

  constructor(private readonly cards: Cards) {}

  show(disconnect: Disconnect, params: JoinParams): void {
    this.showExplanation(explain(disconnect, params));
  }

  showNoSuchRoom(room: string): void {
    this.showExplanation(explainNoSuchRoom(room));
  }

  showRoomMissing(): void {
    this.showExplanation(explanation("roomMissing", ["new-game", "quick-play"]));
  }

  private showExplanation({ title, text, actions }: Explanation): void {
    setText(this.title, title);
    setText(this.text, text);
    for (const action of ACTIONS) setVisible(byId(`offer-${action}`), actions.includes(action));
    this.cards.show(this.element);
  }
}

function explain(disconnect: Disconnect, { room = "", spectate }: JoinParams): Explanation {
  const { joined, closeCode, error } = disconnect;
  if (disconnectReason(disconnect) === "fault")
    return explanation("fault", ["retry", "quick-play"]);
  if (closeCode === CLOSE_CODES.normal || (joined && error?.code === "no_such_room")) {
    return explanation("roomGone", ["new-game", "quick-play"]);
  }
  if (error?.code === "no_such_room") return explainNoSuchRoom(room);
  if (error?.code === "room_locked")
    return explanation("locked", ["retry", "new-game", "quick-play"]);
  if (error?.code === "room_full") {
    if (!spectate) return explanation("roomFull", ["watch-instead", "retry", "quick-play"]);
    return { ...explanation("roomFull", ["retry"]), text: t("disconnect.roomFull.spectatorText") };
  }
  if (error?.code === "too_many_bots") return explanation("tooManyBots", ["new-game", "retry"]);
  if (error?.code === "kicked") return explanation("kicked", []);
  if (error?.until) return explainBan(error.until);
  if (closeCode === CLOSE_CODES.removed || error?.code === "removed") {
    return explanation("removed", ["retry", "new-game", "quick-play"]);
  }
  if (closeCode === CLOSE_CODES.replaced) return explanation("replaced", []);

  const general = explanation(joined ? "lost" : "notJoined", ["retry"]);
  if (closeCode === CLOSE_CODES.rateLimited || (joined && error?.code === "rate_limited")) {
    return { ...general, text: t("disconnect.tooFast") };
  }
  return error ? { ...general, text: describeError(error) } : general;
}

function explainNoSuchRoom(room: string): Explanation {
  return {
    title: t("disconnect.noSuchRoom.title"),
    text: t("disconnect.noSuchRoom.text", { room: isolate(room) }),
    actions: ["other-code", "new-game", "quick-play"],
  };
}

function explainBan(until: string): Explanation {
  const text = t("disconnect.banned.text", { until: formatDateTime(new Date(until)) });
  return { title: t("disconnect.banned.title"), text, actions: [] };
}

type Case =
  | "tooManyBots"
  | "roomMissing"
  | "fault"
  | "roomGone"
  | "locked"
  | "roomFull"
  | "removed"
  | "kicked"
  | "replaced"
  | "lost"
  | "notJoined";

function explanation(name: Case, actions: Explanation["actions"]): Explanation {
  return { title: t(`disconnect.${name}.title`), text: t(`disconnect.${name}.text`), actions };
}
