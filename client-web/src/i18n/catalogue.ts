/** The types that hold every language to the keys and placeholders of the English catalogue. */

import type { en } from "./en";

type English = typeof en;
export type MessageKey = keyof English;

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };
export type Message = string | PluralForms;
export type Catalogue = Readonly<Record<MessageKey, Message>>;

/** The names between braces in a message, or in any of its plural forms. */
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : Text extends PluralForms
    ? Placeholders<Text[keyof Text]>
    : never;

export type PlaceholdersOf<Key extends MessageKey> = Placeholders<English[Key]>;

/** `Text`, if it has each of the `Needed` placeholders and none but the `Allowed` ones. */
type CheckedText<Text, Needed, Allowed> = [
  Exclude<Needed, Placeholders<Text>> | Exclude<Placeholders<Text>, Allowed>,
] extends [never]
  ? Text & string
  : { mustHaveThePlaceholders: Allowed };

/** Only a message with a count has plural forms. A form may say its number in words. */
type CheckedMessage<Text, Names> = Text extends PluralForms
  ? "count" extends Names
    ? {
        [Form in keyof Text]: Form extends Intl.LDMLPluralRule
          ? CheckedText<Text[Form], Form extends "other" ? Names : Exclude<Names, "count">, Names>
          : never;
      }
    : string
  : CheckedText<Text, Names, Names>;

type Checked<Messages> = {
  [Key in keyof Messages]: Key extends MessageKey
    ? CheckedMessage<Messages[Key], PlaceholdersOf<Key>>
    : never;
};

/** Does not compile if a key or a placeholder is missing or stray. Pass the messages `as const`. */
export function defineCatalogue<Messages extends Catalogue & Checked<Messages>>(
  messages: Messages,
): Catalogue {
  return messages;
}
