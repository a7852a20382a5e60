import assert from "node:assert/strict";
import { test } from "node:test";
import { formatDuration } from "../../client-web/src/i18n/format";
import { NETWORK_ERROR, visit } from "../support/browser/player.js";
import { startProxy } from "../support/browser/proxy.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

const expectedError = NETWORK_ERROR;

/** Waits for a second welcome, and checks that it gave back the same snake. */
async function assertResumes(player) {
  await until("a second welcome", () => player.received("welcome").length === 2);
  const [first, second] = player.received("welcome");
  assert.deepEqual([second.room, second.id], [first.room, first.id]);
  await player.waitForText("Rank 1 of 1");
  await player.waitForDrawnText("Ada");
  assert.deepEqual([...player.sent("spawn"), ...player.received("died")], []);
}

test("a reload keeps the snake", async (t) => {
  const ada = await visit(t, (await startServer(t)).url);
  await ada.play("Ada");
  await ada.page.reload();
  await assertResumes(ada);
});

test("a broken network keeps the snake", async (t) => {
  const proxy = await startProxy(t, await startServer(t), "/");
  const ada = await visit(t, `http://localhost:${proxy.port}/`, { expectedError });
  await ada.play("Ada");
  proxy.cut();
  await assertResumes(ada);
});

test("after a restart with a new store, quick play waits for a key and a private room is gone", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, { expectedError });
  const bob = await visit(t, server.url, { expectedError });
  await ada.play("Ada");
  await bob.host("Bob");
  await server.stop();
  await ada.waitForText("The server is restarting");

  await startServer(t, { port: server.port });
  await ada.waitForText("Your game ended while you were disconnected");
  assert.equal(ada.received("welcome").at(-1).spectator, true);
  await ada.page.getByRole("button", { name: "Play again", disabled: false }).waitFor();
  await ada.page.keyboard.press("Space");
  await ada.waitForText("Rank 1 of 1");
  await bob.waitForText("The room is gone");
  await bob.press("New private game");
  await bob.press("Create game");
  await bob.waitForText("Start round");
});

test("score and time are right after a reload, and a life lost meanwhile waits for a key", async (t) => {
  const ada = await visit(t, (await startServer(t, { walls: "solid", width: 40, height: 40 })).url);
  await ada.play("Ada");
  await until("a second has passed", () => ada.states.length > 10);
  await ada.page.reload();
  await ada.waitForText("You hit the wall");
  const { score, ticks } = await until("the death arrives", () => ada.received("died")[0]);
  const expected = [String(score), formatDuration(ticks / 10)];
  assert.deepEqual(await ada.page.locator("#outcome dd").allTextContents(), expected);

  await ada.page.reload();
  await ada.waitForText("You hit the wall");
  assert.deepEqual(await ada.page.locator("#outcome dd").allTextContents(), expected);
  assert.deepEqual(ada.sent("spawn"), []);
});

test("Back leads to the first page, also after an invitation and a reload", async (t) => {
  const { url } = await startServer(t);
  const ada = await visit(t, url);
  const bob = await visit(t, await ada.host("Ada"));
  await bob.join("Bob");
  await ada.waitForText("Players: 2 of 4");
  await bob.page.reload();
  await bob.waitForText("Players: 2 of 4");
  for (const player of [bob, ada]) {
    await player.page.goBack();
    await player.waitForText("Join with a code");
    assert.equal(player.page.url(), url);
    if (player === bob) await ada.waitForText("Players: 1 of 4");
  }
});

test("after Leave, one Back goes to the page before the game", async (t) => {
  const { url } = await startServer(t);
  const ada = await visit(t, `${url}?scores`);
  await ada.page.getByRole("link", { name: "Play" }).click();
  await ada.play("Ada");
  await ada.press("Leave");
  await ada.page.evaluate(() => history.back());
  await ada.waitForText("Private games do not count");
});

test("a host who reloads is still the host", async (t) => {
  const ada = await visit(t, (await startServer(t)).url);
  await ada.host("Ada");
  await ada.page.reload();
  await ada.waitForText("Start round");
  await ada.waitForText("Players: 1 of 4");
});

test("after leaving, a reload shows the first page with the name", async (t) => {
  const ada = await visit(t, (await startServer(t)).url);
  await ada.play("Ada");
  await ada.press("Leave");
  await ada.page.reload();
  await ada.waitForText("New private game");
  assert.equal(await ada.page.getByLabel("Your name").inputValue(), "Ada");
});
