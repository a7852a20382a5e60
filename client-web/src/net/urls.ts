/** Reads and makes the game's URLs. All are relative to the page, so it works under any path. */

import { isMode } from "../protocol/modes";
import type { Mode, Period } from "../protocol/types";
import { codeAtStart, replayAtStart } from "./codes";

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
