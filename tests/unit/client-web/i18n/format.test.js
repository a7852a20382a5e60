import assert from "node:assert/strict";
import { test } from "node:test";
import { formatNumber, formatPastTime, setLocale } from "../../../../client-web/src/i18n/format";

test("an older score's time is shown in less detail", () => {
  setLocale("en-GB");
  const when = (at) => formatPastTime(new Date(at), new Date("2026-12-31T20:00"));
  const times = ["2026-12-31T14:02", "2026-12-30T14:02", "2025-12-31T14:02"];
  assert.deepEqual(times.map(when), ["14:02", "30 Dec", "Dec 2025"]);
});

test("numbers are grouped as the locale does it, with the digits 0 to 9", () => {
  setLocale("de");
  assert.equal(formatNumber(12345.5), "12.345,5");
  setLocale("ar-EG");
  assert.equal(formatNumber(42), "42");
});
