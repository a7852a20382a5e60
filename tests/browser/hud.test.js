import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../client-web/src/render/camera";
import { DEVICES, PHONE_LANDSCAPE, steer } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

for (const [name, device] of DEVICES) {
  test(`${name}: the controls are explained on the first play only`, async (t) => {
    const ada = await visit(t, (await startServer(t)).url, device);
    const hint = ada.page.getByRole("region", { name: "Controls" });
    await ada.join("Ada");
    await ada.waitForText(device.hasTouch ? "Swipe anywhere to steer" : "Hold Space for speed");
    await hint.waitFor({ state: "hidden" });
    const boost = ada.page.getByRole("button", { name: "Boost" });
    assert.equal(await boost.isVisible(), Boolean(device.hasTouch));

    await ada.page.reload();
    await ada.waitForText(/Ping \d+ ms/);
    await ada.waitForText("Rank 1 of 1");
    assert.equal(await hint.isVisible(), false);
  });
}

test("a chosen skin and the mute are remembered, and the snake has that skin", async (t) => {
  const ada = await visit(t, (await startServer(t)).url, {
    prepare: (page) => page.addInitScript(() => Object.assign(Math, { random: () => 0 })),
  });
  for (const button of ["Colour", "Colour", "Pattern"]) await ada.press(button);
  await ada.page.reload();
  await ada.page.getByRole("img", { name: "Aqua, Bands" }).waitFor();
  await ada.play("Ada");
  assert.deepEqual((await until("Ada has a snake", () => ada.snake())).skin, [2, 1]);

  await ada.press("Mute");
  await ada.page.keyboard.press("Space");
  await ada.page.reload();
  await ada.page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
});

test("a crash shows in the kill feed, and the card gives the time", async (t) => {
  const ada = await visit(t, (await startServer(t, { walls: "solid", "tick-ms": 200 })).url);
  await ada.play("<b>ليلى");
  const feed = ada.page.getByRole("group", { name: "Latest crashes" });
  await feed.getByText("hit the wall").waitFor();
  assert.equal(await feed.locator("bdi").textContent(), "<b>ليلى");
  const started = ada.states.findLast(({ snakes }) => snakes[0]?.still).tick;
  const died = await until("the death arrives", () => ada.received("died")[0]);
  const time = await ada.page.locator("#final-time").textContent();
  assert.equal(time, `0:0${Math.round((died.tick - started) / 5)}`);
});

for (const [name, device] of [...DEVICES, ["phone in landscape", PHONE_LANDSCAPE]]) {
  test(`${name}: the death card covers neither the middle nor a crash at its own wall`, async (t) => {
    const server = await startServer(t, { walls: "solid", width: 40, height: 40 });
    const ada = await visit(t, server.url, { ...device, reducedMotion: "reduce" });
    await ada.play("Ada");
    const turns = device === PHONE_LANDSCAPE ? ["down", "right"] : ["right", "down"];
    await steer(ada.page, device, turns);
    const card = await ada.page.getByRole("alertdialog").boundingBox();

    const { width, height } = device.viewport;
    const crash = ada.states.findLast(({ snakes }) => snakes.length > 0).snakes[0];
    assert.equal(crash.dir, turns[1]);
    const [head] = crash.body;
    const { rules } = ada.received("welcome")[0];
    const clear = await ada.page
      .locator("#clear-area")
      .evaluate((it) => it.getBoundingClientRect().toJSON());
    const { left, top, scale } = new Camera().viewport(head, rules, { width, height, clear }, 0);
    const covers = (x, y) =>
      x > card.x && x < card.x + card.width && y > card.y && y < card.y + card.height;
    assert.equal(covers(width / 2, height / 2), false);
    assert.equal(covers((head[0] - left) * scale, (head[1] - top) * scale), false);
  });
}
