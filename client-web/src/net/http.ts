/** The server's JSON routes. Each call rejects with an `HttpError`. */

import type {
  HttpErrorBody,
  Leaderboard,
  NewRoom,
  Notice,
  Room,
  RoomList,
  Settings,
} from "../protocol/types";
import { timeoutSignal } from "../util/timeout-signal";
import { playerKey, storedName } from "./identity";
import type { LeaderboardQuery } from "./urls";

const TIMEOUT_MS = 10_000;

export type ListedRoom = RoomList["rooms"][number];

export class HttpError extends Error {
  /** `body` is absent if the game's server did not answer. */
  constructor(readonly body: HttpErrorBody | undefined) {
    super(body?.message ?? "The request got no answer");
  }
}

export async function listRooms(): Promise<ListedRoom[]> {
  return (await fetchJson<RoomList>("api/rooms")).rooms;
}

export function fetchRoom(code: string): Promise<Room> {
  return fetchJson(`api/rooms/${encodeURIComponent(code)}`);
}

export function createRoom(settings: Settings): Promise<NewRoom> {
  const headers = { "Content-Type": "application/json" };
  return fetchJson("api/rooms", { method: "POST", headers, body: JSON.stringify(settings) });
}

/** The server marks the scores that belong to this browser's name or key. */
export function fetchLeaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
  const search = new URLSearchParams({ ...query, name: storedName.get() ?? "" });
  return fetchJson(`api/scores?${search}`, { headers: { "Player-Key": playerKey() } });
}

export function fetchNotice(): Promise<Notice> {
  return fetchJson("api/notice");
}

/** Resolves with whether the server answers. A proxy in front of an absent one answers with 5xx. */
export function isServerReachable(): Promise<boolean> {
  return fetch("healthz", { signal: timeoutSignal(TIMEOUT_MS) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

export async function fetchJson<T>(url: string, request: RequestInit = {}): Promise<T> {
  const signal = timeoutSignal(TIMEOUT_MS);
  const response = await fetch(url, { ...request, signal }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  throw new HttpError(body?.code ? body : undefined);
}
