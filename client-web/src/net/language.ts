/** Chooses the page's language, and loads its catalogue. English is part of the page's script. */

import { setLocale } from "../i18n/format";
import { matchLanguage } from "../i18n/match-language";
import { setCatalogue, t } from "../i18n/messages";
import { StoredValue } from "../util/stored-value";
import { catalogueUrls } from "./site";

const PARAMETER = "lang";

const storedLanguage = new StoredValue<string>("localStorage", "language");
/** The language that a URL has asked for. It lasts through the tab's reloads and further pages. */
const languageOfTab = new StoredValue<string>("sessionStorage", "language");

export function availableLanguages(): string[] {
  return ["en", ...catalogueUrls().keys()];
}

/** The URL comes first, then the menu's choice, and then the browser's languages. */
export async function loadLanguage(): Promise<void> {
  takeLanguageFromUrl();
  const chosen = [languageOfTab.get(), storedLanguage.get()].flatMap((tag) => tag ?? []);
  const { language, locale } = matchLanguage(
    [...chosen, ...navigator.languages],
    availableLanguages(),
  );
  const url = catalogueUrls().get(language);
  // A catalogue that does not arrive leaves the page in English, which is better than no game.
  const loaded = url && (await import(url).catch(() => undefined));
  if (loaded) setCatalogue(language, loaded.default);
  setLocale(url && !loaded ? "en" : locale);
  document.documentElement.lang = loaded ? language : "en";
  document.documentElement.dir = t("language.direction");
}

/** Loads the page again. The URL carries the choice too, in case the browser forbids storage. */
export function switchLanguage(language: string): void {
  storedLanguage.set(language);
  const url = new URL(location.href);
  url.searchParams.set(PARAMETER, language);
  history.replaceState(history.state, "", url);
  location.reload();
}

/** Removes the parameter, so that whoever is sent this address still gets their own language. */
function takeLanguageFromUrl(): void {
  const url = new URL(location.href);
  const language = url.searchParams.get(PARAMETER);
  if (language === null) return;
  languageOfTab.set(language);
  url.searchParams.delete(PARAMETER);
  history.replaceState(history.state, "", url);
}
