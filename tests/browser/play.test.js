import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

test("two browsers play and see each other", async (t) => {
  const server = await startServer(t, { "tick-ms": 250 });
  const [ada, bob] = [await visit(t, server.url), await visit(t, server.url)];
  await ada.play("Ada");
  await until("Ada rests at a wall", () => {
    const [earlier, later] = ada.states.slice(-2);
    // A new snake lies still too, in the open, where Bob could run into it.
    if (!later || earlier.snakes[0]?.still) return false;
    return `${earlier.snakes[0]?.body}` === `${later.snakes[0]?.body}`;
  });
  await bob.play("Bob");

  for (const [player, name, rival] of [
    [bob, "Bob", ada],
    [ada, "Ada", bob],
  ]) {
    await rival.waitForDrawnText(name);
    const dir = await player.turnRight();
    await until(`${name}'s turn is seen`, () => rival.snake(player.id)?.dir === dir);
    await rival.page.getByRole("listitem").filter({ hasText: name }).waitFor();
  }
  await ada.waitForText(/Rank [12] of 2/);
});

test("a death gives its cause and score, and one key plays again", async (t) => {
  const server = await startServer(t, { walls: "solid" });
  const ada = await visit(t, server.url);
  await ada.play("Ada");
  await ada.waitForText("You hit the wall");
  const [{ score }] = await until("the death arrives", () => {
    return ada.received("died").length > 0 && ada.received("died");
  });
  assert.equal(await ada.page.locator("#final-score").textContent(), String(score));
  await ada.waitForText("You did not steer");

  await ada.page.mouse.click(5, 400);
  await ada.page.getByRole("button", { name: "Play again", disabled: false }).waitFor();
  await ada.page.keyboard.press("Space");
  await until("a second life ends", () => ada.received("died").length === 2);
  assert.equal(ada.sent("spawn").length, 1);
});

for (const [name, device] of DEVICES) {
  test(`${name}: house bots are marked on the board and among the leaders`, async (t) => {
    const server = await startServer(t, { bots: 3 });
    const ada = await visit(t, server.url, device);
    await ada.play("Ada");
    await ada.waitForDrawnText("BOT");
    await ada.page.getByRole("listitem").getByText("bot", { exact: true }).first().waitFor();
  });
}

test("the canvas has a pixel for each of the screen's, also after a resize", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, { deviceScaleFactor: 2 });
  await ada.play("Ada");
  await ada.page.setViewportSize({ width: 320, height: 500 });
  const size = () => ada.page.locator("#board").evaluate((it) => `${it.width}×${it.height}`);
  await until("the canvas is 640×1000", async () => (await size()) === "640×1000");
});

test("the page asks for a new snake to wait, and it then starts by itself", async (t) => {
  const ada = await visit(t, (await startServer(t, { walls: "wrap" })).url);
  await ada.play("Ada");
  await until("it moves", () => ada.snake() && !ada.snake().still);
  assert.equal(ada.states.filter(({ snakes }) => snakes[0]?.still).length, 20);
});
