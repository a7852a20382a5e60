/** Far beyond any real code, and short enough that the `join` is not refused for its size. */
const MAX_CODE_LENGTH = 32;

/** The WebSocket beside a page. It is relative, so the game can be served under any path. */
export function socketAddress(page: string, room?: string): string {
  const url = new URL("ws", page);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  if (room) url.searchParams.set("room", room);
  return url.href;
}

/** The room that a page's address invites to, if any. */
export function invitedRoom(page: string): string | undefined {
  return tidyCode(new URL(page).searchParams.get("room") ?? "");
}

/** The room in what someone typed or pasted: a code, or a whole invitation. */
export function typedRoom(text: string): string | undefined {
  return tidyCode(text.match(/[?&]room=([^&#]*)/)?.[1] ?? text);
}

/** The page's own address, inviting to `room` or to none. */
export function pageAddress(page: string, room?: string): string {
  const url = new URL(".", page);
  if (room) url.searchParams.set("room", room);
  return url.href;
}

export function qrAddress(page: string, room: string): string {
  const url = new URL(`api/rooms/${encodeURIComponent(room)}/qr`, page);
  url.searchParams.set("page", pageAddress(page));
  return url.href;
}

/** Whether an address leads everyone who opens it to their own machine. */
export function isLoopback(page: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(page).hostname);
}

function tidyCode(text: string): string | undefined {
  return text.replace(/[\s-]/g, "").toUpperCase().slice(0, MAX_CODE_LENGTH) || undefined;
}
