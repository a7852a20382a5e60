import assert from "node:assert/strict";
import { test } from "node:test";
import { visitMockGame, WELCOME } from "../support/browser/mock-game.js";
import { visit } from "../support/browser/player.js";
import { outcomeOf, tryJoin } from "../support/node/client.js";
import { request } from "../support/node/http.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

test("a player who is limited is told once, and not that the connection is lost", async (t) => {
  let send;
  let pings = 0;
  const { ada } = await visitMockGame(t, "", (_, socket) => {
    send = (message) => socket.send(JSON.stringify(message));
    socket.onMessage((text) => {
      pings++;
      send({ type: "pong", t: JSON.parse(text).t, tick: 0, elapsed_ms: 0 });
    });
    send(WELCOME);
    send({ type: "limited", what: "updates" });
  });
  await ada.join("Ada");
  await ada.waitForText("some updates are skipped");
  await until("the page has had no update for longer than a silence", () => pings > 5);
  assert.doesNotMatch(await ada.page.locator("#notice").textContent(), /lost/);

  send({ type: "limited", what: "replay" });
  await ada.waitForText("not recorded");
  send({ type: "limited", what: "updates" });
  send({ type: "died", tick: 2, cause: "wall", score: 3, ticks: 2 });
  send({ type: "limited", what: "score" });
  await ada.waitForText("This life set no score");
  assert.doesNotMatch(await ada.page.locator("#notice").textContent(), /skipped/);
  assert.equal(await ada.page.getByRole("link", { name: "Watch replay" }).count(), 0);
});

test("whoever makes a room is told which older one it replaced", async (t) => {
  const server = await startServer(t, { "max-rooms": 1, "trusted-proxy": "127.0.0.1" });
  const headers = { "X-Forwarded-For": "203.0.113.7" };
  const { code } = JSON.parse(
    (await request(server, "api/rooms", { method: "POST", headers })).body,
  );
  const ada = await visit(t, server.url, { extraHTTPHeaders: headers });
  await ada.host("Ada");
  await ada.waitForText(`\u2068${code}\u2069, an older empty room`);
});

test("the maker clears out an address that fills the room, takes a seat, and undoes it", async (t) => {
  const server = await startServer(t, { "trusted-proxy": "127.0.0.1" });
  const ada = await visit(t, server.url);
  const link = await ada.host("Ada", { players: 3 });
  await ada.waitForText("Players: 1 of 3");
  await ada.press("Leave");
  const room = new URL(link).searchParams.get("room");
  const headers = { "X-Forwarded-For": "203.0.113.7" };
  const intrude = async (name) => outcomeOf(await tryJoin(t, server, { room, name }, { headers }));
  for (const name of ["Eve", "Fay", "Gus"])
    await until(`${name} is in`, async () => (await intrude(name)) === "welcome");

  await ada.page.goto(link);
  await ada.press("Join the game");
  await ada.press("Remove Eve");
  await ada.press("Remove everyone on their network");
  await ada.waitForText("and 2 more");
  assert.equal(await intrude("Hal"), "removed");
  await ada.press("Play");
  await ada.waitForText("Players: 1 of 3");

  await ada.press("Undo the removal of Eve");
  await ada.page.getByText("and 2 more").waitFor({ state: "hidden" });
  assert.equal(await intrude("Hal"), "welcome");
});
