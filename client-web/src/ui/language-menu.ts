import { t } from "../i18n/messages";
import { availableLanguages, switchLanguage } from "../net/language";
import { createElement } from "./dom";

/** Puts a menu into each `.language-menu`. It lies unseen over a globe and the language's name. */
export function fillLanguageMenus(): void {
  const current = document.documentElement.lang;
  for (const place of document.querySelectorAll(".language-menu")) {
    const menu = createElement("select");
    menu.setAttribute("aria-label", t("language.label"));
    menu.append(...availableLanguages().map(createOption));
    menu.value = current;
    menu.addEventListener("change", () => switchLanguage(menu.value));
    const name = createElement("span", "", ownName(current));
    name.setAttribute("aria-hidden", "true");
    place.setAttribute("translate", "no");
    place.append(name, menu);
  }
}

function createOption(language: string): HTMLOptionElement {
  return Object.assign(new Option(ownName(language), language), { lang: language });
}

/** Returns what a language calls itself. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
