/**
 * Keeps the browser's history in step with the page. There are at most two entries: the first
 * page, and one above it that every game reuses. So Back always leads to the first page.
 */

import { pageUrl } from "../../net/urls";

const ABOVE_FIRST_PAGE = "above-first-page";

export function isAtFirstEntry(): boolean {
  return history.state !== ABOVE_FIRST_PAGE;
}

/** Makes sure that the entry before this one is the first page. */
export function leaveFirstPage(): void {
  if (!isAtFirstEntry()) return;
  showRoomInUrl(undefined);
  history.pushState(ABOVE_FIRST_PAGE, "");
}

export function showRoomInUrl(room: string | undefined): void {
  history.replaceState(history.state, "", pageUrl(location.href, room));
}
