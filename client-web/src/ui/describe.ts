/** Chooses the messages that describe a game. */

import { t } from "../i18n/messages";
import { isolateName } from "../i18n/names";
import type { Device } from "../input/device";
import type { Ranked } from "../protocol/types";
import type { Outcome } from "../state/life";
import type { RoomState } from "../state/room-state";
import { describeWinner } from "./describe-match";

/** The end of a round with a time limit is announced this many ticks ahead. */
const TIME_LIMIT_WARNING_TICKS = 100;

export function describeOutcome(outcome: Outcome): string {
  if (outcome.type !== "died") return t(`outcome.${outcome.type}`);
  const { cause, by_name } = outcome;
  if (cause === "wall" || cause === "self") return t(`outcome.${cause}`);
  return t(`outcome.${cause}`, {
    rival: by_name ? isolateName(by_name) : t("outcome.unknownRival"),
  });
}

/**
 * Returns two lines, which a wide card shows as one. The ranks belong to the name's best score, so
 * that score is given when this life did not set it.
 */
export function describeRanking({ day, all }: Ranked): string {
  const ranks = t("ranking.ranks", { today: day.rank, allTime: all.rank });
  if ([day, all].some(({ rank, record }) => record && rank === 1)) {
    return `${t("ranking.record")}\n${ranks}`;
  }
  if (all.record) return `${t("ranking.personalBest")}\n${ranks}`;
  if (day.record) return `${t("ranking.bestToday")}\n${ranks}`;
  return `${t("ranking.best", { score: all.best })}\n${ranks}`;
}

export function describeResult({ result, welcome, shared }: RoomState): string {
  if (!result?.winner) return t("result.draw");
  const isOwnWin = result.winner.id === welcome.id && !result.winner.team && !shared;
  if (isOwnWin) return t("result.youWin");
  return t("result.winner", { name: describeWinner(result.winner) });
}

export function describeRound({ round, welcome }: RoomState): string {
  const number = round?.number ?? 0;
  const total = welcome.rules.rounds;
  return total ? t("round.numberOfTotal", { number, total }) : t("round.number", { number });
}

/** Returns the seconds to show for a wait that ends at `tick`. They never reach zero. */
export function countdownSeconds(room: RoomState, tick = 0): number {
  return Math.max(1, Math.ceil(room.secondsUntil(tick)));
}

/** Returns the one line that the player most needs now, or an empty string. */
export function describeStatus(room: RoomState, device: Device): string {
  const { status, round, state, outcome, ownSnake, spectator } = room;
  if (status === "waiting") return t("status.crowded");
  if (room.welcome.rules.lockstep) return describeLockstepStatus(room, device);
  if (room.sittingOut && !room.shared) return t(`status.sittingOut.${device}`);
  if (room.paused) return t(`status.paused.${device}`);
  if (!round) return ownSnake?.still ? t(`status.firstMove.${device}`) : "";
  if (round.phase === "lobby") return t("status.waitingForRival");
  if (round.phase !== "playing") return "";
  if (status === "alive" || spectator || room.shared) {
    if (isTimeRunningOut(room)) {
      return t("status.longestWinsInSeconds", { seconds: countdownSeconds(room, round.until) });
    }
    if (!state?.next_bounds) return "";
    const seconds = countdownSeconds(room, state.next_bounds.tick);
    return t("status.wallsCloseInSeconds", { seconds });
  }
  if (!outcome) return t("status.nextRound");
  return t("status.outOfRound", { outcome: describeOutcome(outcome) });
}

function ticksLeft({ round, state }: RoomState): number {
  return round?.phase === "playing" && round.until && state ? round.until - state.tick : Infinity;
}

function isTimeRunningOut(room: RoomState): boolean {
  return ticksLeft(room) <= TIME_LIMIT_WARNING_TICKS;
}

/** A lockstep tick has no fixed length, so nothing here is in seconds. */
function describeLockstepStatus(room: RoomState, device: Device): string {
  const { status, round, state, outcome } = room;
  if (status === "alive") {
    if (isTimeRunningOut(room)) return t("status.longestWinsInMoves", { count: ticksLeft(room) });
    if (!state?.next_bounds) return t(`status.eachMove.${device}`);
    return t("status.wallsCloseInMoves", { count: state.next_bounds.tick - state.tick });
  }
  return round && outcome ? t("status.outOfRound", { outcome: describeOutcome(outcome) }) : "";
}
