import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { findClippedText } from "../support/browser/audit.js";
import { NETWORK_ERROR, visit } from "../support/browser/player.js";
import { TOUR_FLAGS, tour } from "../support/browser/tour.js";
import { request } from "../support/node/http.js";
import { startServer } from "../support/node/server.js";

const waitForPlayButton = (page, name) => page.getByRole("button", { name, exact: true }).waitFor();

test("the browser picks the language, the menu overrides it, and only that one is loaded", async (t) => {
  const server = await startServer(t);
  const scripts = [];
  const prepare = (page) =>
    page.on("request", (it) => scripts.push(...(it.url().match(/[\w-]+(?=-\w{12}\.js)/) ?? [])));
  const { page } = await visit(t, server.url, { locale: "de-AT", prepare });
  await waitForPlayButton(page, "Spielen");
  assert.deepEqual(scripts, ["main", "de"]);

  await page.locator("#name").fill("Ada");
  await page.getByRole("combobox", { name: "Sprache" }).focus();
  await page.getByRole("combobox", { name: "Sprache" }).selectOption("日本語");
  await waitForPlayButton(page, "プレイ");
  assert.equal(await page.locator("#name").inputValue(), "Ada");
  assert.equal(page.url(), server.url);
  await page.goto(`${server.url}?scores`);
  await page.getByRole("combobox", { name: "言語" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "ja");

  scripts.length = 0;
  await page.goto(`${server.url}?lang=EN`);
  await waitForPlayButton(page, "Play");
  assert.deepEqual(scripts, ["main"]);
  await page.reload();
  await waitForPlayButton(page, "Play");
});

test("a catalogue that does not arrive leaves the game in English", async (t) => {
  const prepare = (page) => page.route(/\/ar-\w+\.js/, (route) => route.abort());
  const options = { locale: "ar", prepare, expectedError: NETWORK_ERROR };
  const ada = await visit(t, (await startServer(t)).url, options);
  await ada.play("Ada");
  assert.equal(await ada.page.locator("html").getAttribute("dir"), "ltr");
});

test("the server's own text is in the language that the request asks for", async (t) => {
  const server = await startServer(t);
  for (const [path, accepted, expected] of [
    ["", "de-CH,de;q=0.9,en;q=0.8", "Dieses Spiel braucht JavaScript."],
    ["", "nl, en;q=0.2, ZH-cn ; q=0.7", "本游戏需要启用 JavaScript。"],
    ["", "de;q=0, ;=,*", "This game needs JavaScript."],
    ["?room=ABCDEF", "ja", '"og:title" content="Snake Arenaで一緒に遊ぼう"'],
    ["?replay=1&lang=fr", "de", '"og:title" content="Un replay de Snake Arena"'],
  ]) {
    const { body, headers } = await request(server, path, {
      headers: { "accept-language": accepted },
    });
    assert.ok(body.includes(expected), `${accepted} gets ${expected}`);
    assert.doesNotMatch(body, /\{page\./);
    assert.match(headers.vary, /Accept-Language/);
  }
});

/** Runs in the page. Returns the Latin words that show and are not marked as a name or a code. */
function findLatinWords() {
  const elements = [...document.querySelectorAll("main *:not(option, noscript, kbd, code)")];
  return elements
    .filter((it) => it.checkVisibility() && !it.closest("[translate=no], #loopback, #replay-url"))
    .flatMap((it) => [...it.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE))
    .flatMap(({ data }) => data.match(/[A-Z]*[a-z]{2,}|[A-Z]{4,}/g) ?? []);
}

/** Runs in the page. Returns the parts that are mirrored but must not be. */
function findMirroredControls() {
  const parts = document.querySelectorAll("#board, #map-cells, #watching, #replay-controls");
  return [...parts].filter((it) => getComputedStyle(it).direction !== "ltr").map(({ id }) => id);
}

describe("at 320 px, the text of every screen fits", { concurrency: true }, () => {
  // German has the longest words. In Arabic, a Latin word would be English that was left over.
  for (const locale of ["de", "ar"]) {
    test(`in ${locale}`, async (t) => {
      await tour(t, await startServer(t, TOUR_FLAGS), locale, async (page, screen) => {
        assert.deepEqual(await page.evaluate(findClippedText), [], screen);
        if (locale !== "ar") return;
        assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
        assert.deepEqual(await page.evaluate(findLatinWords), [], screen);
        assert.deepEqual(await page.evaluate(findMirroredControls), [], screen);
      });
    });
  }
});
