import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/browser/audit.js";
import { LAN_HOST } from "../support/browser/browser.js";
import { DEVICES, PHONE } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { startProxy } from "../support/browser/proxy.js";
import { tryJoin } from "../support/node/client.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

/** Ada hosts a private game, and Bob joins it from her link. */
async function hostWithGuest(t, settings) {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const link = await ada.host("Ada", settings);
  const bob = await visit(t, link);
  await bob.join("Bob");
  await ada.page.getByRole("button", { name: "Remove Bob" }).waitFor();
  return { ada, bob, link };
}

test("two friends finish a round of a private royale", async (t) => {
  const { ada, bob } = await hostWithGuest(t);
  await ada.waitForText("Friends cannot open this link");
  await bob.waitForText("Waiting for the host to start");
  assert.equal(await bob.page.getByRole("button", { name: /Start|Remove/ }).count(), 0);

  await ada.press("Start round");
  await bob.page.getByRole("timer").waitFor();
  await Promise.all(
    [ada, bob].map(async (player) => {
      const result = player.page.getByRole("region", { name: "Result" });
      await result.getByRole("row", { name: /Ada/ }).waitFor();
      await result.getByRole("row", { name: /Bob/ }).waitFor();
      const { winner } = player.received("round").find(({ phase }) => phase === "result");
      const verdict = winner?.id === player.id ? "You win" : `${winner?.name}. wins`;
      assert.match(await result.innerText(), new RegExp(winner ? verdict : "a draw"));
    }),
  );
});

test("the host removes a player, who is told so and stays out until that is undone", async (t) => {
  const { ada, bob, link } = await hostWithGuest(t, { level: "Hard" });
  assert.equal(bob.received("welcome")[0].rules.bot_level, "hard");
  await ada.remove("Bob");
  await bob.waitForText("The host removed you");
  await ada.waitForText("Players: 1 of 4");

  const newTab = await visit(t, link, { beside: bob });
  await newTab.join("Not Bob");
  await newTab.waitForText("The host removed you");
  await ada.press("Undo the removal of Bob");
  await ada.page.getByRole("button", { name: /^Undo/ }).waitFor({ state: "hidden" });
  await bob.press("Try again");
  await ada.waitForText("Players: 2 of 4");
  assert.equal(bob.id, bob.received("welcome")[0].id);
});

test("a double click removes nobody, or only the one that was confirmed", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, { ...PHONE, reducedMotion: "reduce" });
  const room = new URL(await ada.host("Ada")).searchParams.get("room");
  for (const name of ["Bob", "Cy"]) await tryJoin(t, server, { room, name });
  const button = (name) => ada.page.getByRole("button", { name, exact: true });
  await ada.waitForText("Players: 3 of 4");

  await button("Remove Bob").dblclick();
  await audit(ada.page, "the question before a removal");
  await button("Yes, remove Bob").dblclick({ delay: 150 });
  await button("Undo the removal of Bob").waitFor();
  await audit(ada.page, "the lobby after a removal");
  await ada.waitForText("Players: 2 of 4");
  assert.deepEqual([ada.sent("remove").length, ada.sent("readmit").length], [1, 0]);
});

test("a host who leaves frees the seat at once, and the role passes on", async (t) => {
  const { ada, bob } = await hostWithGuest(t);
  await ada.press("Leave");
  await ada.waitForText("New private game");
  assert.equal(new URL(ada.page.url()).search, "");
  await bob.waitForText("Start round");
  assert.deepEqual(
    bob
      .received("roster")
      .at(-1)
      .players.map(({ name }) => name),
    ["Bob"],
  );
});

test("a full room can be watched, and joined when a seat is free", async (t) => {
  const { ada, link } = await hostWithGuest(t, { players: 2 });
  const cy = await visit(t, link);
  await cy.join("Cy");
  await cy.waitForText("The room is full");
  await cy.press("Watch");
  await cy.press("Play");
  await cy.waitForText("You can join in when someone leaves");

  await ada.remove("Bob");
  await cy.waitForText("Players: 1 of 2");
  await cy.press("Play");
  await ada.waitForText("Players: 2 of 2");
});

test("a wrong link says so before Join, and a right one is taken as people type it", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const code = new URL(await ada.host("Ada")).searchParams.get("room");
  const bob = await visit(t, `${server.url}?room=nosuch`, { expectedError: /404/ });
  await bob.waitForText(/No room has the code .NOSUCH/);
  await bob.press("Try another code");
  await bob.page.getByLabel("Your name").fill("Bob");
  const box = bob.page.getByLabel("Join with a code");
  await box.fill("ｗｒｏｎｇ");
  await box.press("Enter");
  await bob.waitForText(/No room has the code .WRONG/);
  await bob.press("Try another code");
  await bob.page.keyboard.type(` ${code.toLowerCase()} \n`);
  await ada.waitForText("Bob");
});

test("a link opens with the words that follow it, also from the box for a code", async (t) => {
  const { url } = await startServer(t);
  const ada = await visit(t, url);
  const bob = await visit(t, `${await ada.host("Ada")}. See you there`, { expectedError: /404/ });
  await bob.join("Bob");
  await ada.waitForText("Players: 2 of 4");
  await bob.press("Leave");
  await bob.page.getByLabel("Join with a code").fill(`Watch ${url}?replay=9b1c, it was close`);
  await bob.page.keyboard.press("Enter");
  await bob.page.waitForURL(`${url}?replay=9b1c`);
});

for (const [name, device] of DEVICES) {
  test(`${name}: the link copies and its QR code shows, under a sub-path on plain HTTP`, async (t) => {
    const { port } = await startProxy(t, await startServer(t), "/snake/");
    const page = `http://${LAN_HOST}:${port}/snake/`;
    const ada = await visit(t, page, device);
    const link = await ada.host("Ada", { mode: "arena" });
    assert.equal(link, `${page}?room=${ada.received("welcome")[0].room}`);
    assert.equal(await ada.page.evaluate(() => isSecureContext), false);
    assert.equal(await ada.page.getByText("Friends cannot open").isVisible(), false);
    await ada.page.getByAltText("QR code").evaluate((image) => image.decode());

    await ada.press("Play");
    await until("Ada has a snake", () => ada.snake());
    await ada.press("Invite");
    await ada.press("Copy");
    await ada.waitForText("Link copied");
    await ada.press("Leave");
    const box = ada.page.getByLabel("Join with a code");
    await box.press("ControlOrMeta+V");
    assert.equal(await box.inputValue(), link);
  });
}
