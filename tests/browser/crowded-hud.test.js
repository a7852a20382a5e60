import assert from "node:assert/strict";
import { test } from "node:test";
import { CROWDED_GAMES, joinCrowdedGame } from "../support/browser/crowded-hud.js";
import { PHONE, PHONE_LANDSCAPE, touchScreenOf } from "../support/browser/devices.js";
import { until } from "../support/node/until.js";

test("a phone on its side shows a crash's names whole, and can scroll a long notice", async (t) => {
  const game = CROWDED_GAMES["arena with a notice"];
  const { page } = await joinCrowdedGame(t, game, { ...PHONE_LANDSCAPE, locale: "de" });
  const isWhole = (it) => it.scrollWidth <= it.clientWidth;
  for (const part of await page.locator("#kills p:first-child, #kills p:first-child .name").all())
    assert.ok(await part.evaluate(isWhole));

  const banner = page.locator("#banner");
  const { x, y, height } = await banner.boundingBox();
  assert.ok(y + height <= (await page.locator("#boost").boundingBox()).y);
  await page.locator("#banner-text").evaluate((it) => it.replaceChildren("再".repeat(300)));
  await page.locator("#banner.overflowing").waitFor();
  const screen = await touchScreenOf(page);
  await screen.down(0, x + 20, y + height - 20);
  await screen.draw(0, ["up", "up"]);
  await until("the notice scrolls", () => banner.evaluate((it) => it.scrollTop > 0));
});

test("on a phone on its side, a short notice does not take a swipe from the game", async (t) => {
  const game = CROWDED_GAMES["arena with a notice"];
  const messages = [...game.messages, { type: "notice", text: "We stop at noon. Save your link." }];
  const { page } = await joinCrowdedGame(t, { ...game, messages }, PHONE_LANDSCAPE);
  const text = page.getByText("We stop at noon.");
  const { x, y, height } = await text.boundingBox();
  await page.evaluate(() => {
    globalThis.ended = new Promise((resolve) => {
      for (const type of ["pointerup", "pointercancel"])
        addEventListener(type, () => resolve(type));
    });
  });
  const screen = await touchScreenOf(page);
  await screen.down(0, x + 10, y + height / 2);
  await screen.draw(0, ["down"]);
  await screen.up(0);
  // A browser that takes a swipe for scrolling cancels it.
  assert.equal(await page.evaluate(() => globalThis.ended), "pointerup");
});

for (const locale of ["en", "ar"]) {
  test(`${locale}: neither Leave nor Play again is under the thumb that holds Boost`, async (t) => {
    const { arena } = CROWDED_GAMES;
    const { page } = await joinCrowdedGame(t, arena, { ...PHONE, locale });
    const thumb = await page.locator("#boost").boundingBox();
    // A life in a private game has no ranking, so its card has one row less.
    await page.locator("#death").evaluate((it) => it.removeAttribute("hidden"));
    await page.locator("#outcome dd").evaluateAll((all) => {
      for (const it of all) it.textContent = "0:10";
    });
    for (const button of ["#menu [data-action=home]", "#play-again"]) {
      const { x, width } = await page.locator(button).boundingBox();
      assert.ok(x + width < thumb.x, button);
    }
  });
}
