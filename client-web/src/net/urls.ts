/** Reads and makes the game's URLs. All are relative to the page, so it works under any path. */

import { isMode } from "../protocol/modes";
import type { Mode, Period } from "../protocol/types";

/** Far longer than any real code, and short enough that the `join` is not refused for its size. */
const MAX_CODE_LENGTH = 32;

/** A code has this many characters, and more if it starts with the name of a node. */
const MIN_CODE_LENGTH = 6;

/** Names a leaderboard. The server chooses whatever is left out. */
export interface LeaderboardQuery {
  readonly mode?: Mode;
  readonly period?: Period;
}

/** One row of a leaderboard. */
export interface Score {
  readonly name: string;
  readonly score: number;
}

export function socketUrl(page: string, room?: string | null): string {
  const url = new URL("ws", page);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  if (room) url.searchParams.set("room", room);
  return url.href;
}

/** Returns the code of the room that the page's URL invites to, if any. */
export function roomFromUrl(page: string): string | undefined {
  return codeAtStart(new URL(page).searchParams.get("room") ?? "");
}

/** Whether the page's URL leads straight into its room, as a spectator. */
export function asksToWatch(page: string): boolean {
  return new URL(page).searchParams.has("watch");
}

/** Whether the big screen's URL asks it to show no reactions. */
export function asksToMute(page: string): boolean {
  return new URL(page).searchParams.has("mute");
}

/** Returns the room code in what someone typed or pasted, which may be a message with a link. */
export function roomFromText(text: string): string | undefined {
  const inLink = linkParameter(text, "room");
  if (inLink !== undefined) return codeAtStart(inLink);
  // In a sentence, the code is the word in capitals.
  const plain = text.normalize("NFKC");
  const inSentence = /[a-z]/.test(plain) ? plain.match(/\b[A-Z\d]{6,}\b/)?.[0] : undefined;
  return normalizeCode(inSentence ?? text);
}

/** Whether a code stands for quick play, and so names no room. A room's last six have no zero. */
export function isQuickPlayCode(code: string): boolean {
  return /0[A-Z]{5}$/.test(code);
}

/** Returns the URL of the first page or, given a `room`, the invitation to it. */
export function pageUrl(page: string, room?: string): string {
  const url = new URL(".", page);
  if (room) url.searchParams.set("room", room);
  return url.href;
}

/** Returns the room whose big screen the page's URL asks for, if any. */
export function screenFromUrl(page: string): string | undefined {
  return /[?&]screen\b/i.test(new URL(page).search) ? roomFromUrl(page) : undefined;
}

export function screenUrl(page: string, room: string): string {
  return `${pageUrl(page, room)}&screen`;
}

/** Returns the leaderboard that the page's URL asks for, if it is that of the scores page. */
export function leaderboardFromUrl(page: string): LeaderboardQuery | undefined {
  const query = new URLSearchParams(new URL(page).search.toLowerCase());
  if (!query.has("scores")) return undefined;
  const mode = query.get("mode") ?? "";
  return {
    ...(isMode(mode) && { mode }),
    ...periodFromUrl(page),
  };
}

/** Returns the URL of a leaderboard or, given a `row`, of that row in it. */
export function scoresUrl(page: string, leaderboard: LeaderboardQuery, row?: Score): string {
  const query = String(new URLSearchParams({ ...leaderboard, ...(row && scoreParameters(row)) }));
  return `${pageUrl(page)}?scores${query && `&${query}`}`;
}

/** Returns the score that the URL of a leaderboard points at, or that a replay was opened from. */
export function scoreFromUrl(page: string): Score | undefined {
  const query = new URL(page).searchParams;
  const name = query.get("player");
  return name ? { name, score: Number(query.get("score")) } : undefined;
}

export function periodFromUrl(page: string): { period?: Period } {
  const query = new URLSearchParams(new URL(page).search.toLowerCase());
  return query.get("period") === "day" ? { period: "day" } : {};
}

/** Returns the replay id in the page's URL, if any. Only the server knows what a valid id is. */
export function replayFromUrl(page: string): string | undefined {
  const value = new URL(page).searchParams.get("replay");
  return value === null ? undefined : replayAtStart(value);
}

/** Returns the id in a pasted message that holds a replay's link. */
export function replayFromText(text: string): string | undefined {
  const inLink = linkParameter(text, "replay");
  return inLink && replayAtStart(inLink);
}

export function replayUrl(page: string, id: string): string {
  return `${pageUrl(page)}?replay=${encodeURIComponent(id)}`;
}

/** Returns the URL of a replay that follows a score's player, and leads back to their row. */
export function scoreReplayUrl(page: string, id: string, period: Period, row: Score): string {
  return `${replayUrl(page, id)}&${new URLSearchParams({ period, ...scoreParameters(row) })}`;
}

export function replayFileUrl(page: string, id: string): string {
  return new URL(`api/replays/${encodeURIComponent(id)}`, page).href;
}

export function qrUrl(page: string, room: string): string {
  const url = new URL(`api/rooms/${encodeURIComponent(room)}/qr`, page);
  url.searchParams.set("page", pageUrl(page));
  return url.href;
}

/** Whether a URL leads everyone who opens it to their own machine. */
export function isLoopback(page: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(page).hostname);
}

function scoreParameters({ name, score }: Score) {
  return { player: name, score: String(score) };
}

/** Returns the value of a link's parameter, together with any words that follow the link. */
function linkParameter(text: string, name: "room" | "replay"): string | undefined {
  const value = text.normalize("NFKC").match(new RegExp(`[?&]${name}=([^&#]*)`, "i"))?.[1];
  return value === undefined ? undefined : (new URLSearchParams(`it=${value}`).get("it") ?? "");
}

/** Chat apps take the full stop or the words after a link for a part of it. This leaves them out. */
function codeAtStart(text: string): string | undefined {
  let code = "";
  for (const word of text.normalize("NFKC").match(/[a-z\d-]+/gi) ?? []) {
    if (code.length < MIN_CODE_LENGTH) code += word.replace(/-/g, "");
  }
  return normalizeCode(code);
}

function replayAtStart(text: string): string {
  const trimmed = text.normalize("NFKC").trim();
  return trimmed.match(/^[a-z\d]+(-[a-z\d]+)?/i)?.[0] ?? trimmed;
}

function normalizeCode(text: string): string | undefined {
  const letters = text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  return [...letters.toUpperCase()].slice(0, MAX_CODE_LENGTH).join("") || undefined;
}
