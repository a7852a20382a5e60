import assert from "node:assert/strict";
import { test } from "node:test";
import { LAN_HOST } from "../support/browser/browser.js";
import { visit } from "../support/browser/player.js";
import { startProxy } from "../support/browser/proxy.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

/** Runs in the page. A headless browser has no screen to keep on, and no share sheet. */
function mockPhone() {
  globalThis.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    globalThis.shared = data;
    throw new DOMException("The player closed the sheet", "AbortError");
  };
}

test("a lobby keeps the screen on, shares its link, and goes to full screen", async (t) => {
  const server = await startServer(t, { title: "Class 7b" });
  const ada = await visit(t, server.url, { prepare: (page) => page.addInitScript(mockPhone) });
  const { page } = ada;
  const heldLocks = () => page.evaluate(() => locks.filter((it) => !it.released).length);
  await ada.waitForText("Your name");
  assert.equal(await heldLocks(), 0);
  const url = await ada.host("Ada");
  assert.equal(await heldLocks(), 1);
  await ada.setHidden(true);
  await page.evaluate(() => locks[0].release());
  await ada.setHidden(false);
  assert.equal(await heldLocks(), 1);

  await ada.press("Share");
  assert.deepEqual(await page.evaluate(() => shared), { title: "Class 7b", url });
  for (const pressed of [true, false]) {
    await ada.press("Full screen");
    await page.getByRole("button", { name: "Full screen", pressed }).waitFor();
    assert.equal(await page.evaluate(() => document.fullscreenElement !== null), pressed);
  }

  await ada.press("Leave");
  await ada.waitForText("Your name");
  assert.equal(await heldLocks(), 0);
});

/** Runs in the page. */
function removeWhatSafari15Lacks() {
  delete AbortSignal.timeout;
  delete Document.prototype.fullscreenEnabled;
}

test("a browser with none of those hosts a game, and shows no button that cannot work", async (t) => {
  const { port } = await startServer(t);
  const prepare = (page) => page.addInitScript(removeWhatSafari15Lacks);
  // Plain HTTP on a LAN has no wake lock and no share sheet.
  const ada = await visit(t, `http://${LAN_HOST}:${port}/`, { prepare });
  await ada.host("Ada", { bots: 4 });
  assert.equal(await ada.page.getByRole("button", { name: /^(Share|Full screen)$/ }).count(), 0);
  await ada.press("Start round");
  await ada.waitForDrawnText("Ada");
});

test("the manifest has the host's title, and works under a sub-path", async (t) => {
  const title = 'Zoë\'s "club"';
  const { port } = await startProxy(t, await startServer(t, { title }), "/snake/");
  const home = `http://localhost:${port}/snake/`;
  const { page } = await visit(t, `${home}?scores`);
  const devTools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { name, start_url, icons } = JSON.parse(data);
  assert.deepEqual([name, new URL(start_url, url).href], [title, home]);
  assert.deepEqual(
    icons.map(({ sizes }) => sizes),
    ["192x192", "512x512"],
  );
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("a browser that is too old gets a plain message, and joins nothing", async (t) => {
  const server = await startServer(t);
  let refusal;
  const prepare = async (page) => {
    page.on("pageerror", (error) => {
      refusal = error;
    });
    // Such a browser takes :has() for an unknown selector.
    await page.route(/\.(css|js)$/, async (route) => {
      const text = await (await fetch(route.request().url())).text();
      const contentType = route.request().url().endsWith(".js") ? "text/javascript" : "text/css";
      await route.fulfill({ contentType, body: text.replaceAll(":has(", ":unknown(") });
    });
  };
  const ada = await visit(t, server.url, { prepare });
  await until("the script stops", () => refusal);
  await ada.page.getByText("This browser is too old").waitFor();
  assert.equal(await ada.page.getByLabel("Your name").isVisible(), false);
  assert.deepEqual(ada.backdrops, []);
});
