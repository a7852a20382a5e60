// Lists are updated in place, so a change to one row leaves the focus and a click on another alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visitMockGame, WELCOME } from "../support/browser/mock-game.js";
import { visit } from "../support/browser/player.js";
import { Client } from "../support/node/client.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

const hasFocus = (locator) => locator.evaluate((it) => it === document.activeElement);

async function holdMouseOn(locator) {
  await locator.hover();
  await locator.page().mouse.down();
}

/** Joins as a spectator. `send` gives the page a message from the server. */
async function watchMockGame(t) {
  let server;
  const { ada } = await visitMockGame(t, "", (_, socket) => {
    server = socket;
    return { ...WELCOME, spectator: true };
  });
  await ada.join("Ada");
  await until("the page joins", () => server);
  return { ada, send: (message) => server.send(JSON.stringify(message)) };
}

test("the focus and a click stay on a member while others come and go", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, { reducedMotion: "reduce" });
  const room = new URL(await ada.host("Ada")).searchParams.get("room");
  const join = async (name) => {
    const client = new Client(t, server);
    await client.join({ room, name });
    await ada.waitForText(new RegExp(`^${name}$`));
    return client;
  };
  const [bob, cy] = [await join("Bob"), await join("Cy")];
  const removeCy = ada.page.getByRole("button", { name: "Remove Cy" });

  await removeCy.focus();
  bob.leave();
  await ada.waitForText("Players: 2 of 4");
  assert.ok(await hasFocus(removeCy));

  await holdMouseOn(removeCy);
  await join("Di");
  await ada.page.mouse.up();
  await ada.press("Yes, remove Cy");
  assert.equal(await cy.waitForClose(), 4002);
});

test("the focus stays on a leader whose rank changes", async (t) => {
  const { ada, send } = await watchMockGame(t);
  const names = ada.page.getByRole("region", { name: "Leaders" }).locator("bdi");
  const rank = async (order) => {
    const leaders = [...order].map((name) => ({ id: name.charCodeAt(0), name, length: 5 }));
    send({ type: "leaders", leaders, snakes: leaders.length });
    await until(`${order} shows`, async () => (await names.allTextContents()).join("") === order);
  };

  await rank("ABC");
  const leader = ada.page.getByRole("button").filter({ has: ada.page.getByText(/^B$/) });
  await leader.focus();
  for (const order of ["BAC", "CAB", "DBC", "CBD", "B"]) {
    await rank(order);
    assert.ok(await hasFocus(leader), order);
  }
});

test("the leaders hold still under the pointer, and the followed one is marked", async (t) => {
  const { ada, send } = await watchMockGame(t);
  const rank = (order, length) =>
    send({
      type: "leaders",
      leaders: [...order].map((name) => ({ id: name.charCodeAt(0), name, length })),
    });
  const rows = ada.page.getByRole("region", { name: "Leaders" }).getByRole("button");
  const shows = (text) =>
    until(`${text} shows`, async () => (await rows.allTextContents()).join() === text);

  rank("ABC", 5);
  await rows.nth(1).hover();
  rank("BCA", 6);
  await shows("A6,B6,C6");
  const board = { x: 0, y: 0, width: 20, height: 20 };
  send({ type: "delta", tick: 1, ack: 0, whole: true, bounds: board, view: board, watching: 66 });
  await rows.and(ada.page.locator("[aria-current=true]", { hasText: "B" })).waitFor();
  await ada.page.mouse.move(0, 300);
  rank("BCA", 7);
  await shows("B7,C7,A7");
});

test("the focus stays on a public room while the list is refreshed", async (t) => {
  const room = (code) => ({ code, mode: "arena", players: 1, max_players: 4 });
  let rooms = [room("AAA"), room("BBB")];
  const prepare = async (page) => {
    await page.clock.install();
    await page.route(/api\/rooms$/, (route) => route.fulfill({ json: { rooms } }));
  };
  const { page } = await visit(t, (await startServer(t)).url, { prepare });
  const joinButton = (code) => page.getByRole("button", { name: `Join room ${code}` });
  await joinButton("BBB").focus();

  rooms = [room("BBB"), room("CCC"), room("AAA")];
  await page.clock.fastForward(5000);
  await joinButton("CCC").waitFor();
  assert.ok(await hasFocus(joinButton("BBB")));
});
