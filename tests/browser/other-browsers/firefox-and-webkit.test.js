// `scripts/long browsers` runs these. They are too slow for CI.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Client } from "../../support/node/client.js";
import { startServer } from "../../support/node/server.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";
import { poll } from "../../support/node/until.js";
import { startFirefox } from "../../support/other-browsers/firefox.js";
import { KEYS, Tab } from "../../support/other-browsers/tab.js";
import { startWebKit } from "../../support/other-browsers/webkit.js";

/** With this seed, the first food lies straight below the snake. */
const CLASSIC = { mode: "classic", walls: "solid", seed: 276 };
const OUTAGE_MS = 45_000;
/** The page's tries are at most 4 s apart by then. The rest allows for a busy machine. */
const REJOIN_MS = 7000;

/** Runs in the page. A floor is nearly black or white, so a vivid pixel is a snake or food. */
function boardHasVividPixels() {
  const board = document.getElementById("board");
  const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
  return data.some((red, index) => index % 4 === 0 && Math.abs(red - data[index + 1]) > 60);
}

const waitForBoard = (tab) => poll("the board is drawn", () => tab.evaluate(boardHasVividPixels));

/** Runs in the page. */
function isCentred(id) {
  const { left, right } = document.getElementById(id).getBoundingClientRect();
  return left > 0 && Math.abs(left + right - innerWidth) < 2;
}

/** The button comes with the list of players, and until then the lobby's layout may change. */
const waitForHostsLobby = (tab) =>
  poll("the host can start a round", () => tab.read("start-round", "offsetWidth"));

async function hostGame(tab) {
  await tab.press("New private game");
  await tab.press("Create game");
  await waitForHostsLobby(tab);
  return new URL(await tab.read("link", "value")).searchParams.get("room");
}

for (const [browser, start] of [
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
]) {
  /** Opens the first page, and types a name. */
  const visit = async (t, { url }) => {
    const driver = await start(t);
    t.diagnostic(`${browser} ${driver.version}`);
    const tab = new Tab(driver);
    await tab.open(url);
    await tab.waitForText("Your name");
    assert.doesNotMatch(await tab.text(), /too old/);
    await tab.type("Ada");
    return tab;
  };

  test(`${browser}: a player sets a record, and watches its replay`, async (t) => {
    const tab = await visit(t, await startServer(t, CLASSIC));
    await tab.type(KEYS.enter);
    await tab.waitForText("Pause");
    await waitForBoard(tab);
    await tab.type(KEYS.down);
    await tab.waitForText("New record!");
    await tab.saveScreenshot(`${browser}-death`);
    const score = await tab.read("final-score", "textContent");

    await tab.open(await tab.read("death-replay", "href"));
    await tab.waitForText(`hit the wall. Score ${score}.`);
    await waitForBoard(tab);
    const lastFrame = Number(await tab.read("replay-slider", "value"));
    await tab.saveScreenshot(`${browser}-replay`);
    const dateVisibility = () =>
      getComputedStyle(document.getElementById("replay-about")).visibility;
    assert.equal(
      await tab.evaluate(dateVisibility),
      "hidden",
      "the outcome takes the date's place",
    );
    await tab.press("Step back");
    const frame = async () => Number(await tab.read("replay-slider", "value"));
    await poll("the replay steps back", async () => (await frame()) === lastFrame - 1);
  });

  test(`${browser}: a host makes a game, and plays a round with a guest`, async (t) => {
    const server = await startServer(t);
    const tab = await visit(t, server);
    const room = await hostGame(tab);
    assert.ok(await tab.evaluate(isCentred, "lobby"), "the lobby is in the middle");
    await poll("the QR code shows", () => tab.read("qr", "naturalWidth"));
    await tab.press("Copy");
    await tab.waitForText("Link copied.");

    const guest = new Client(t, server);
    await guest.join({ room, name: "Grace" });
    await tab.waitForText("Grace");
    await tab.saveScreenshot(`${browser}-lobby`);
    await tab.press(await tab.read("start-round", "textContent"));
    await tab.waitForText("Rank");
    await waitForBoard(tab);
    await tab.saveScreenshot(`${browser}-round`);
    await poll("the round has ended", () => tab.read("result", "offsetWidth"));
    await tab.waitForText("Watch replay");
  });

  test(`${browser}: a player is soon back in the lobby after a long outage`, async (t) => {
    const store = { "data-dir": temporaryDirectory() };
    const server = await startServer(t, store);
    const tab = await visit(t, server);
    await hostGame(tab);
    await server.stop();
    await setTimeout(OUTAGE_MS);
    assert.equal(await tab.read("notice", "hidden"), false);

    await startServer(t, { ...store, port: server.port });
    const restarted = performance.now();
    await poll("the page is back", () => tab.read("notice", "hidden"));
    const tookMs = Math.round(performance.now() - restarted);
    t.diagnostic(`rejoined in ${tookMs} ms`);
    assert.ok(tookMs < REJOIN_MS, `it took ${tookMs} ms`);
    await waitForHostsLobby(tab);
  });
}
