export interface LanguageMatch {
  /** The tag of a catalogue, such as `pt`. */
  readonly language: string;
  /** The locale for numbers and dates, such as `pt-BR`. */
  readonly locale: string;
}

/** Returns the `available` language that serves the earliest of the `wanted` tags, or English. */
export function matchLanguage(
  wanted: readonly string[],
  available: readonly string[],
): LanguageMatch {
  const locales = wanted.flatMap(parseLocale);
  for (const locale of locales) {
    const language = closestTo(locale, available);
    if (!language) continue;
    // A choice from the menu names no region, but one of the browser's languages may.
    const regional = locales.find((it) => it.region && closestTo(it, available) === language);
    return { language, locale: (regional ?? locale).baseName };
  }
  return { language: "en", locale: "en" };
}

function closestTo(locale: Intl.Locale, available: readonly string[]): string | undefined {
  const related = available.filter((tag) => new Intl.Locale(tag).language === locale.language);
  const hasSameScript = (tag: string) =>
    new Intl.Locale(tag).maximize().script === locale.maximize().script;
  return (
    related.find((tag) => tag === locale.baseName) ?? related.find(hasSameScript) ?? related[0]
  );
}

/** Returns no locale for a tag that is malformed. */
function parseLocale(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.trim().replace("_", "-"))];
  } catch {
    return [];
  }
}
