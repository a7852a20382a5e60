import assert from "node:assert/strict";
import { test } from "node:test";
import { LAN_HOST } from "../support/browser/browser.js";
import { forbidStorage } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { codeBlocks } from "../support/node/manual.js";
import { startHttpMock } from "../support/node/mock-servers.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

test("the title names every page, stays text, and fits a phone", async (t) => {
  const title = `</title><em>Zoë's</em> "{title}" &amp; ${"W".repeat(40)}`;
  const server = await startServer(t, { title });
  const { page } = await visit(t, server.url, { viewport: { width: 320, height: 568 } });
  const heading = page.getByRole("heading", { level: 1 });
  assert.equal((await heading.textContent()).trim(), title);
  assert.equal(await page.title(), title);
  assert.ok(await heading.evaluate((it) => it.scrollWidth <= it.clientWidth));
  await page.goto(`${server.url}?scores`);
  assert.equal(await page.title(), `High scores · ${title}`);
});

/** Opens a page on another site than the game's, which embeds it as the manual says. */
async function visitEmbedder(t, { allowed = true, ...options } = {}) {
  let html;
  const site = await startHttpMock(t, (_, response) => response.end(html));
  const origin = `http://${LAN_HOST}:${site.port}`;
  const server = await startServer(t, { "allow-origin": allowed ? origin : "https://example.org" });
  const [iframe] = codeBlocks("docs/hosting/branding.md", "html");
  html = `<!doctype html><input autofocus><body style="height: 300vh">
    ${iframe.replace("https://snake.example.org/", server.url)}`;
  const player = await visit(t, origin, options);
  return { player, server, game: player.page.frames()[1] };
}

test("an allowed site embeds the game, which takes the keys only once it is clicked", async (t) => {
  const { player, game } = await visitEmbedder(t);
  await game.getByLabel("Your name").waitFor();
  assert.equal(await game.evaluate(() => document.hasFocus()), false);

  await game.getByLabel("Your name").fill("Ada");
  await game.getByRole("button", { name: "Play", exact: true }).click();
  await game.getByRole("region", { name: "Your snake" }).waitFor();
  const scrolled = await player.page.evaluate(() => scrollY);
  for (const key of ["ArrowDown", "ArrowLeft", "ArrowUp"]) await player.page.keyboard.press(key);
  await until("Ada turns", () => player.sent("turn").length > 0);
  assert.equal(await player.page.evaluate(() => scrollY), scrolled);
});

test("without storage, the maker of a game in a frame is still its host", async (t) => {
  const { player, server, game } = await visitEmbedder(t, { prepare: forbidStorage });
  await game.getByLabel("Your name").fill("Ada");
  await game.getByRole("button", { name: "New private game" }).click();
  await game.getByRole("button", { name: "Create game" }).click();
  const link = await game.getByRole("textbox", { name: "Invitation link" }).inputValue();
  assert.ok(link.startsWith(`${server.url}?room=`));
  assert.ok(player.sent("join")[0].host, "the join has the host's token");
  await game.getByRole("button", { name: /^Start/ }).waitFor();
});

test("another site cannot embed the game", async (t) => {
  const logged = [];
  const prepare = (page) => page.on("console", (entry) => logged.push(entry.text()));
  const { game } = await visitEmbedder(t, { allowed: false, prepare });
  await until("the browser refuses", () => logged.some((line) => line.includes("frame-ancestors")));
  assert.equal(await game.locator("#board").count(), 0);
});
