import type { Catalogue, Message, MessageKey, PlaceholdersOf } from "./catalogue";
import { en } from "./en";
import { formatNumber } from "./format";

/** The keys of the messages that have no placeholders. */
export type PlainMessageKey = {
  [Key in MessageKey]: [PlaceholdersOf<Key>] extends [never] ? Key : never;
}[MessageKey];

let catalogue: Catalogue = en;
let pluralRules = new Intl.PluralRules("en");

/** Takes all further messages from `messages`, which are written in `language`. */
export function setCatalogue(language: string, messages: Catalogue): void {
  catalogue = messages;
  pluralRules = new Intl.PluralRules(language);
}

/** Returns a message's text. It takes a value for each placeholder, if the message has any. */
export function t<Key extends MessageKey>(
  key: Key,
  ...[values]: [PlaceholdersOf<Key>] extends [never]
    ? []
    : [Record<PlaceholdersOf<Key>, string | number>]
): string {
  return fill<string | number>(catalogue[key], values ?? {})
    .map((part) => (typeof part === "number" ? formatNumber(part) : part))
    .join("");
}

/** Returns a message as a list of its own text and its values, so that a value can be an element. */
export function messageParts<Key extends MessageKey>(
  key: Key,
  values: Record<PlaceholdersOf<Key>, Node>,
): (string | Node)[] {
  return fill<Node>(catalogue[key], values);
}

/** Checks a key that the type checker cannot see, such as one in index.html. */
export function isPlainMessageKey(key: string): key is PlainMessageKey {
  const message: unknown = en[key as MessageKey];
  return typeof message === "string" && !message.includes("{");
}

function fill<Value>(message: Message, values: Record<string, Value>) {
  const text =
    typeof message === "string"
      ? message
      : (message[pluralRules.select(Number(values.count))] ?? message.other);
  // The split puts the name of each placeholder at an odd index.
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? "") : part));
}
