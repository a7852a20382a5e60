import assert from "node:assert/strict";
import { test } from "node:test";
import { forbidStorage } from "../support/browser/devices.js";
import { visitMockGame, WELCOME } from "../support/browser/mock-game.js";
import { visit } from "../support/browser/player.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

test("two tabs are two players, and each gets its own member back", async (t) => {
  const first = await visit(t, (await startServer(t)).url);
  const link = await first.host("Ann");
  const second = await visit(t, link, { beside: first });
  await second.press("Join the game");
  await first.waitForText("Ann 2");
  await Promise.all([first.page.reload(), second.page.goto(link)]);
  for (const tab of [first, second]) {
    await tab.waitForText("Players: 2 of 4");
    assert.equal(new Set(tab.received("welcome").map(({ id }) => id)).size, 1);
  }
  await first.waitForText("Start round");

  await second.press("Leave");
  await second.page.reload();
  assert.equal(await second.page.getByLabel("Your name").inputValue(), "Ann");
});

test("without storage, whoever makes a room is its host", async (t) => {
  const ada = await visit(t, (await startServer(t)).url, { prepare: forbidStorage });
  await ada.host("Ada", { bots: 4 });
  await ada.press("Start round");
  await ada.waitForDrawnText("Ada");
});

test("a generated name is kept, and a stranger's score under it is not marked", async (t) => {
  const { url } = await startServer(t, { mode: "classic", walls: "solid", width: 6 });
  const crash = async (player, name) => {
    await player.play(name);
    await player.page.keyboard.press("ArrowRight");
    await player.waitForText("#1 today");
    await player.press("Leave");
    return player.received("welcome").at(-1).name;
  };
  const ada = await visit(t, url);
  const name = await crash(ada, "");
  assert.equal(await crash(ada, ""), name);
  const stranger = await visit(t, url);
  await crash(stranger, name);

  const marks = [];
  for (const { page } of [ada, stranger]) {
    await page.goto(`${url}?scores`);
    const rows = page.getByRole("row", { name });
    await rows.nth(1).waitFor();
    marks.push((await rows.allInnerTexts()).map((text) => /\byou\b/i.test(text)));
  }
  assert.deepEqual(marks, [
    [true, false],
    [false, true],
  ]);
});

const ROYALE = { ...WELCOME.rules, mode: "royale", round_based: true, max_players: 4 };

test("the lobby shows who is gone or idle, and lets a member start for an idle host", async (t) => {
  const member = (id, name, idle) => ({ id, name, idle });
  const row = (id, name, gone) => ({ id, name, bot: false, wins: 1, kills: 0, rounds: 3, gone });
  const players = [member(1, "Ada", true), member(2, "Bob", false)];
  const standings = [row(1, "Ada", false), row(3, "Cy", true), row(0, "Others", true)];
  const { ada } = await visitMockGame(t, "", (_, socket) => {
    for (const message of [
      { ...WELCOME, hosted: true, rules: ROYALE },
      { type: "round", phase: "lobby", number: 3, standings },
      { type: "roster", host: 2, host_idle: true, players, spectators: [], removed: [] },
    ]) {
      socket.send(JSON.stringify(message));
    }
  });
  await ada.join("Ada");
  await ada.waitForText("The host is idle");
  await ada.page.getByRole("button", { name: "Start round" }).waitFor();
  const names = await ada.page.locator("#lobby td:first-child").allTextContents();
  assert.deepEqual(names, ["Ada", "Cyleft", "Others who left"]);
  assert.equal(await ada.page.locator("#members li").first().textContent(), "Adayouidle");
});

test("a maker whose role has passed on is offered it back", async (t) => {
  const players = [
    { id: 1, name: "Ada", maker: true },
    { id: 2, name: "Bob" },
  ];
  const { ada } = await visitMockGame(t, "", (_, socket) => {
    for (const message of [
      { ...WELCOME, hosted: true, rules: ROYALE },
      { type: "round", phase: "lobby", number: 3, standings: [] },
      { type: "roster", host: 2, host_idle: false, players, spectators: [], removed: [] },
    ]) {
      socket.send(JSON.stringify(message));
    }
  });
  await ada.join("Ada");
  await ada.waitForText("take the role back");
  await ada.page.getByRole("button", { name: "Start round" }).waitFor();
});

test("an idle player is told, and a key finds a seat even if the room has filled", async (t) => {
  const joins = [];
  const { ada } = await visitMockGame(t, "", (join, socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    send({ ...WELCOME, rules: ROYALE });
    send({ type: "round", phase: "playing", number: 3, standings: [] });
    if (joins.push(join) > 1) return;
    send({ type: "sitting_out" });
    send({ type: "unseated" });
    socket.onMessage((text) => {
      const { type, t } = JSON.parse(text);
      if (type === "ping") send({ type: "pong", t, tick: 0, elapsed_ms: 0 });
      if (type === "spawn") send({ type: "error", code: "room_full" });
    });
  });
  await ada.join("Ada");
  await ada.waitForText("your seat is free for others");
  await ada.page.keyboard.press("ArrowUp");
  const { mode, spectate, resume } = await until("a second join", () => joins[1]);
  assert.deepEqual([mode, spectate, resume], ["royale", false, undefined]);
});
