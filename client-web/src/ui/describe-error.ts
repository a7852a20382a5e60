/** Words the server's errors from their codes. The server's own text is written for programmers. */

import { type PlainMessageKey, t } from "../i18n/messages";
import { HttpError } from "../net/http";
import type { RoomCommand } from "../protocol/messages";
import type { Configure, ErrorMessage, HttpErrorBody, Remove } from "../protocol/types";
import type { RoomState } from "../state/room-state";
import { seatsTaken } from "../state/seats";

type ErrorCode = ErrorMessage["code"] | HttpErrorBody["code"];

/** The codes that are missing here mean a bug in the page, or have a card of their own. */
const MESSAGES: Partial<Record<ErrorCode, PlainMessageKey>> = {
  bad_origin: "error.badOrigin",
  bad_request: "error.badRequest",
  bad_resume: "error.badResume",
  fault: "error.fault",
  moved: "error.moved",
  not_host: "error.notHost",
  rate_limited: "error.rateLimited",
  room_full: "error.roomFull",
  room_locked: "error.roomLocked",
  server_full: "error.serverFull",
  store_busy: "error.storeBusy",
  too_many_bots: "error.tooManyBots",
};

/** All faults of a map share one code, so only the server's text tells them apart. */
function describeMapError({ message }: ErrorMessage | HttpErrorBody): string | undefined {
  if (!message?.startsWith("map ")) return undefined;
  const [, row, column] = message.match(/row (\d+) has a sealed pocket in column (\d+)/) ?? [];
  if (row && column) return t("error.map.pocket", { row, column });
  if (message.includes("too little room")) return t("error.map.tooFull");
  return t(message.includes("too many") ? "error.map.tooManyObstacles" : "error.map.other");
}

export function describeError(error: ErrorMessage | HttpErrorBody): string {
  return describeMapError(error) ?? t(MESSAGES[error.code] ?? "error.other");
}

/** Describes what a call of net/http.ts rejected with. */
export function describeHttpError(error: unknown): string {
  if (!(error instanceof HttpError)) throw error;
  return error.body ? describeError(error.body) : t("error.noAnswer");
}

/**
 * Describes an error that leaves the player in the room. The code `not_now` has several causes,
 * which the last command and the state of the room tell apart.
 */
export function describeRoomError(
  error: ErrorMessage,
  room: RoomState,
  command: RoomCommand | undefined,
): string {
  if (error.code === "bad_message") return describeMapError(error) ?? t("error.badRequest");
  if (error.code !== "not_now") return describeError(error);
  switch (command?.type) {
    case "start":
      return room.finished ? t("error.start.finished") : whyNotStarted(room);
    case "rematch":
      return whyNotStarted(room);
    case "remove":
      return whyNotRemoved(room, command);
    case "readmit":
      return t("error.readmit.forgotten");
    case "configure":
      return whyNotConfigured(room, command);
    case "team":
    case "profile":
    case "react":
    case "hand_over":
      return t(`error.${command.type}`);
    default:
      return describeError(error);
  }
}

/** Describes an error of a further player at this device, given their last request. */
export function describeCompanionError(error: ErrorMessage, request: string | undefined): string {
  const isExplained = error.code === "not_now" && (request === "team" || request === "hand_over");
  return isExplained ? t(`error.${request}`) : describeError(error);
}

function whyNotConfigured({ roundIsOn, roster }: RoomState, { max_players }: Configure): string {
  if (roundIsOn) return t("error.configure.underWay");
  const isTooSmall = (roster ? seatsTaken(roster) : 0) > (max_players ?? Infinity);
  return t(isTooSmall ? "error.configure.seats" : "error.configure.tooOften");
}

function whyNotStarted({ roundIsOn, roster, welcome }: RoomState): string {
  if (roundIsOn) return t("error.start.underWay");
  // Asking to start ends the sitting out of the one who asks.
  const ready = roster?.players.filter(
    ({ id, away, idle }) => !away && (!idle || id === welcome.id),
  );
  if (Math.max(ready?.length ?? 0, welcome.rules.bots) < 2) return t("error.start.tooFew");
  const teams = new Set(ready?.map(({ team }) => team));
  const hasNoBots = welcome.rules.bots <= (ready?.length ?? 0);
  if (welcome.rules.teams && teams.size < 2 && hasNoBots) return t("error.start.oneTeam");
  return t("error.start.stopping");
}

function whyNotRemoved(room: RoomState, { id, same_address }: Remove): string {
  const member = room.member(id);
  if (!member) return t("error.remove.gone");
  return t(same_address && !member.maker ? "error.remove.privateAddress" : "error.remove.creator");
}
