// What the type checker cannot see in a catalogue.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../../../../client-web/src/i18n/en";
import { setCatalogue } from "../../../../client-web/src/i18n/messages";
import { displayName } from "../../../../client-web/src/i18n/names";

const FOLDER = new URL("../../../../client-web/src/i18n/languages/", import.meta.url);

const tagsIn = (message) => JSON.stringify(message).match(/<\/?\w+>/g) ?? [];

function generatedNames() {
  const source = readFileSync("common/protocol/names.cpp", "utf8");
  const [moods, kinds] = ["moods", "kinds"].map((list) =>
    source.match(new RegExp(`${list}\\{(.*?)\\}`, "s"))[1].match(/\w+/g),
  );
  return moods.flatMap((mood) => kinds.map((kind) => `${mood} ${kind}`));
}

test("English has each word of the server's generated names", () => {
  const words = Object.keys(en).flatMap((key) => key.match(/(?<=^name\.(?:mood|kind)\.)\w+/) ?? []);
  assert.deepEqual(new Set(words), new Set(generatedNames().flatMap((name) => name.split(" "))));
});

for (const file of readdirSync(FOLDER)) {
  const language = file.replace(".ts", "");

  test(`${language} has its plural forms, the English markup, and distinct names`, async () => {
    const { default: catalogue } = await import(new URL(file, FOLDER));
    assert.deepEqual(Intl.getCanonicalLocales(language), [language]);
    assert.match(catalogue["language.direction"], /^(ltr|rtl)$/);

    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const [key, message] of Object.entries(catalogue)) {
      assert.deepEqual(tagsIn(message), tagsIn(en[key]), key);
      if (typeof message === "string") continue;
      for (const form of forms) assert.ok(message[form], `${key} needs the form "${form}"`);
    }

    setCatalogue(language, catalogue);
    const names = generatedNames();
    assert.equal(new Set(names.map(displayName)).size, names.length);
  });
}

test("only the server's own names are translated", async () => {
  setCatalogue("es", (await import(new URL("es.ts", FOLDER))).default);
  const names = ["Merry Viper", "Merry Viper 2", "(hidden)", "Merry Ada", "Viper"];
  const shown = ["Víbora Alegre", "Víbora Alegre 2", "(oculto)", "Merry Ada", "Viper"];
  assert.deepEqual(names.map(displayName), shown);
  assert.equal(displayName("Big screen 2"), "Pantalla grande 2");
});
