import { t } from "./messages";

/** The one notice that the server words itself, in `server/runtime/shared_state.hpp`. */
const DRAIN_NOTICE = /^This server is stopping for maintenance, within (\d+) minutes?\.$/;

/** Translates the notice of a drain. An admin's notice stays as it was typed. */
export function displayNotice(text: string): string {
  const minutes = text.match(DRAIN_NOTICE)?.[1];
  return minutes ? t("banner.draining", { minutes: Number(minutes) }) : text;
}
