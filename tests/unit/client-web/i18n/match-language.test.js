import assert from "node:assert/strict";
import { test } from "node:test";
import { matchLanguage } from "../../../../client-web/src/i18n/match-language";

const AVAILABLE = ["en", "de", "pt", "zh-Hans"];

test("the earliest language that has a catalogue wins, and keeps its region", () => {
  for (const [wanted, language, locale] of [
    [["nl", "de-CH", "en"], "de", "de-CH"],
    [["en-GB", "de"], "en", "en-GB"],
    [["pt", "en-US", "pt-PT"], "pt", "pt-PT"],
    [["zh-CN"], "zh-Hans", "zh-CN"],
    [["zh-TW"], "zh-Hans", "zh-TW"],
    [[" DE_at "], "de", "de-AT"],
    [["", "en-US@posix", "de"], "de", "de"],
    [["nl"], "en", "en"],
    [[], "en", "en"],
  ]) {
    assert.deepEqual(matchLanguage(wanted, AVAILABLE), { language, locale }, String(wanted));
  }
});

test("of two catalogues in one language, the closer one wins", () => {
  const available = [...AVAILABLE, "pt-PT", "zh-Hant"];
  const chosen = ["zh-TW", "zh", "pt-PT", "pt-BR"].map(
    (tag) => matchLanguage([tag], available).language,
  );
  assert.deepEqual(chosen, ["zh-Hant", "zh-Hans", "pt-PT", "pt"]);
});
