/** The server's own names for players are English. Each page shows them in its own language. */

import { isolate } from "./format";
import { isPlainMessageKey, t } from "./messages";

/** What the server sends in place of a name that is not allowed. */
const MASKED_NAME = "(hidden)";
/** What a room calls a member that joined as a screen. */
const SCREEN_NAME = "Big screen";

/** Translates a generated name, such as "Merry Mamba 2". Any other name stays as it is. */
export function displayName(name: string): string {
  if (name === MASKED_NAME) return t("name.hidden");
  const [, first, second, number = ""] = name.match(/^(\w+) (\w+)( \d+)?$/) ?? [];
  if (`${first} ${second}` === SCREEN_NAME) return t("name.screen") + number;
  const [mood, kind] = [`name.mood.${first}`, `name.kind.${second}`];
  if (!isPlainMessageKey(mood) || !isPlainMessageKey(kind)) return name;
  return t("name.generated", { mood: t(mood), kind: t(kind) }) + number;
}

/** Returns a player's name for use within a sentence. */
export function isolateName(name: string): string {
  return isolate(displayName(name));
}
