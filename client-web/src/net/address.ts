/** The WebSocket beside a page. It is relative, so the game can be served under any path. */
export function socketAddress(page: string, room?: string): string {
  const url = new URL("ws", page);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  if (room) url.searchParams.set("room", room);
  return url.href;
}

/** The room that a page's address invites to, if any. */
export function invitedRoom(page: string): string | undefined {
  return new URL(page).searchParams.get("room")?.trim() || undefined;
}
