import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES } from "./harness/devices.js";
import { visit } from "./harness/player.js";
import { startServer } from "./harness/server.js";
import { until } from "./harness/until.js";

for (const [name, device] of DEVICES) {
  test(`${name}: the controls are hinted at on first play only`, async (t) => {
    const ada = await visit(t, (await startServer(t)).url, device);
    const hint = ada.page.getByRole("region", { name: "Controls" });
    await ada.join("Ada");
    await ada.reads(device.hasTouch ? "Swipe anywhere to steer" : "Hold Space for speed");
    await hint.waitFor({ state: "hidden" });
    const boost = ada.page.getByRole("button", { name: "Boost" });
    assert.equal(await boost.isVisible(), Boolean(device.hasTouch));

    await ada.page.reload();
    await ada.reads(/Ping \d+ ms/);
    await ada.reads("Rank 1 of 1");
    assert.equal(await hint.isVisible(), false);
  });
}

test("a chosen skin and the mute are remembered, and the skin is worn", async (t) => {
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
  const born = ada.states.find(({ snakes }) => snakes.length > 0).tick;
  const died = await until("the death is heard", () => ada.received("died")[0]);
  const time = await ada.page.locator("#final-time").textContent();
  assert.equal(time, `0:0${Math.round((died.tick - born) / 5)}`);
});
