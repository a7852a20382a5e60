/** Until it is set, the browser's own locale applies. */
let locale: Intl.Locale | undefined;
let numberFormat = new Intl.NumberFormat();

/** Sets whose numbers and dates are used. The digits stay 0 to 9, as they are in a room's code. */
export function setLocale(tag: string): void {
  locale = new Intl.Locale(tag, { numberingSystem: "latn" });
  numberFormat = new Intl.NumberFormat(locale.toString());
}

/**
 * Wraps a name or a code, so that it cannot reorder a sentence that runs in the other direction.
 * `setText` also keeps the browser's translator from it.
 */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export function formatNumber(value: number): string {
  return numberFormat.format(value);
}

/** Formats a duration as a stopwatch shows it, such as 1:07. */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function formatDateTime(at: Date): string {
  return at.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** Formats a past time briefly: the time if it is today, the day if this year, or else the month. */
export function formatPastTime(at: Date, now: Date): string {
  if (at.toDateString() === now.toDateString()) {
    return at.toLocaleTimeString(locale, { timeStyle: "short" });
  }
  const detail = at.getFullYear() === now.getFullYear() ? "day" : "year";
  return at.toLocaleDateString(locale, { month: "short", [detail]: "numeric" });
}
