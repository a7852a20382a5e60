import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/browser/audit.js";
import { PHONE } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { createRoom } from "../support/node/api.js";
import { tryJoin } from "../support/node/client.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

const calm = { reducedMotion: "reduce" };

test("a team match ends on a podium and a results page, and the room goes on", async (t) => {
  const server = await startServer(t);
  const settings = { mode: "royale", width: 20, height: 20, tick_ms: 50, teams: 2, rounds: 1 };
  const { code, host } = await createRoom(server, { ...settings, bots: 4, bot_level: "easy" });
  const link = `${server.url}?room=${code}`;
  const prepare = (page) =>
    page.addInitScript(
      (it) => sessionStorage.setItem(...it),
      [`snake-arena.host.${code}`, JSON.stringify(host)],
    );
  const ada = await visit(t, link, { ...PHONE, ...calm, prepare });
  const screen = await visit(t, `${link}&screen`, { viewport: { width: 800, height: 450 } });
  await ada.waitForText("1 round · 2 teams");
  await ada.join("Ada");
  await ada.page.getByRole("button", { name: /^●.Blue/ }).tap();
  await screen.page.getByRole("listitem").filter({ hasText: "●Ada" }).waitFor();
  await screen.page.getByRole("img", { name: "QR code" }).evaluate((image) => image.decode());
  await ada.waitForText("Players: 1 of");
  await audit(ada.page, "a lobby with teams");
  await audit(screen.page, "the big screen");

  await ada.page.getByRole("button", { name: "Start match" }).dblclick();
  await screen.waitForDrawnText("● Ada");
  await ada.page.getByRole("link", { name: /^Round 1/ }).waitFor();
  const verdict = await ada.page.locator("#podium h2").textContent();
  await screen.waitForText(verdict);
  await audit(ada.page, "the podium");
  assert.equal(ada.sent("start").length, 1);

  const bob = await visit(t, link, calm);
  await bob.waitForText(verdict);
  await bob.page.getByRole("link", { name: /^Round 1/ }).waitFor();
  await bob.press("Join the room");
  await bob.join("Bob");
  await bob.waitForText("The host can start a rematch");

  await ada.press("Settings");
  await ada.page.getByLabel("Match", { exact: true }).selectOption("First to 2 wins");
  await ada.press("Save");
  await bob.waitForText("First to 2 wins · 2 teams · Fast · 20×20");
  assert.deepEqual(
    bob.received("welcome").map(({ id }) => id),
    [bob.id, bob.id],
  );

  const cy = await visit(t, link, calm);
  await cy.waitForText(verdict);
  await cy.page.getByRole("link", { name: /^Round 1/ }).waitFor();
});

test("the lobby's tools: a name, reactions, a lock, a referee and a new host", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, calm);
  const link = await ada.host("Ada");
  const bob = await visit(t, link, calm);
  await bob.join("Bob");
  await bob.page.getByText("Change your name or skin").click();
  await bob.page.getByLabel("New name").fill("<b>Rob");

  // Bob goes on typing while the host changes the settings.
  await ada.press("Settings");
  await ada.page.getByLabel("Bots").selectOption("4");
  await ada.press("Save");
  await bob.waitForText("Bots fill to 4");
  await bob.page.keyboard.type("in\n");
  await ada.waitForText("<b>Robin");

  await bob.press("Hide reactions");
  await ada.press("Applaud");
  await ada.page.getByRole("log").getByText("Ada").waitFor();
  await until("Bob is sent it", () => bob.received("reaction").length);
  assert.equal(await bob.page.getByRole("log", { includeHidden: true }).textContent(), "");

  await ada.page.getByText("Change your name or skin").click();
  await ada.press("Watch without playing");
  await ada.page.getByText("Lock the room, or").click();
  await ada.page.getByLabel("Let nobody new in").check();
  await bob.waitForText("Locked");
  await bob.waitForText("Players: 1 of 4");
  const room = new URL(link).searchParams.get("room");
  assert.equal((await tryJoin(t, server, { room })).code, "room_locked");
  await ada.press("Hand over");
  await bob.waitForText("Start round");
});

test("a host who changes the game to an arena stays in the lobby until they press Play", async (t) => {
  const ada = await visit(t, (await startServer(t)).url, calm);
  await ada.host("Ada");
  await ada.press("Settings");
  await ada.page.locator("#mode").selectOption("arena");
  await ada.press("Save");
  await ada.waitForText("Players: 0 of 4");
  await ada.press("Play");
  await ada.waitForText("Rank 1 of 1");
});

test("Back cancels a slow Create, which then leaves the next game alone", async (t) => {
  let answer;
  const prepare = (page) =>
    page.route(/api\/rooms$/, (route) => {
      if (route.request().method() !== "POST") return route.continue();
      answer = () => route.continue();
    });
  const ada = await visit(t, (await startServer(t)).url, { prepare });
  await ada.press("New private game");
  await ada.press("Create game");
  await until("the request is made", () => answer);
  await ada.press("Back");
  await ada.play("Ada");

  await Promise.all([ada.page.waitForEvent("requestfinished"), answer()]);
  const seen = ada.states.length;
  await until("the game goes on", () => ada.states.length > seen + 5);
  assert.deepEqual(
    ada.received("welcome").map(({ hosted }) => hosted),
    [false],
  );
});
