import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/browser/audit.js";
import { DEVICES, PHONE_LANDSCAPE } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

const waitForAnnouncement = (page, text) =>
  page.locator("#announcer[role=status]", { hasText: text }).waitFor();

for (const [name, device] of [...DEVICES, ["phone in landscape", PHONE_LANDSCAPE]]) {
  test(`${name}: every screen passes axe and fits`, async (t) => {
    const server = await startServer(t, { walls: "solid", bots: 3, "tick-ms": 200 });
    const ada = await visit(t, server.url, {
      ...device,
      reducedMotion: "reduce",
      expectedError: /404/,
    });
    const { page } = ada;
    await page.getByRole("button", { name: /^Watch room/ }).waitFor();
    await audit(page, "the first page");
    await ada.play("Ada");
    await audit(page, "play");

    await waitForAnnouncement(page, /Score \d+\. You/);
    await audit(page, "the death card");
    await ada.press("watch the others");
    await audit(page, "watching");

    await ada.press("Leave");
    await ada.press("New private game");
    await audit(page, "the new game form");
    await ada.press("Back");
    const link = await ada.host("Ada", { players: 2, bots: 4 });
    await audit(page, "the lobby");
    await ada.press("Start round");
    await waitForAnnouncement(page, "Round 1 is starting");
    await audit(page, "the countdown");

    await ada.press("Leave");
    await page.goto(link);
    await ada.waitForText("You are invited");
    await audit(page, "an invitation");
    await page.goto(`${server.url}?room=AAAAAA`);
    await ada.waitForText("No such room");
    await audit(page, "the disconnect card");
  });
}

test("the end of a round is announced, and its card passes axe", async (t) => {
  const server = await startServer(t, { mode: "royale", walls: "solid", bots: 2, "tick-ms": 50 });
  const ada = await visit(t, server.url, { reducedMotion: "reduce" });
  await ada.join("Ada");
  await waitForAnnouncement(ada.page, /the round|a draw/);
  await audit(ada.page, "the result");
});

test("the keyboard alone goes through the screens, and the focus always shows", async (t) => {
  const ada = await visit(t, (await startServer(t)).url);
  const { keyboard } = ada.page;
  const focus = () =>
    ada.page.evaluate(() => {
      const it = document.activeElement;
      const hasOutline = it === document.body || getComputedStyle(it).outlineStyle !== "none";
      return { text: it.textContent.trim(), hasOutline };
    });
  const choose = async (text) => {
    await until(`Tab reaches ${text}`, async () => {
      await keyboard.press("Tab");
      const now = await focus();
      assert.ok(now.hasOutline, `the focus shows on "${now.text}"`);
      return now.text === text;
    });
    await keyboard.press("Enter");
  };
  await choose("New private game");
  await choose("Create game");
  await ada.waitForText("Invitation link");
  await choose("Start round");
  await ada.waitForText("Round 1");
  await choose("Leave");
  await choose("just watch");
  await ada.waitForText("Watching");
  await choose("Join in");
  await until("Ada has a snake", () => ada.snake());
});

test("cards slide in only for those who have not asked for less motion", async (t) => {
  const { page } = await visit(t, (await startServer(t)).url);
  const animation = () =>
    page.locator("#start").evaluate((it) => getComputedStyle(it).animationName);
  assert.equal(await animation(), "rise");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});
