import assert from "node:assert/strict";
import { test } from "node:test";
import WebSocket from "ws";
import { visit } from "../support/browser/player.js";
import { startProgram } from "../support/node/program.js";
import { startServer } from "../support/node/server.js";
import { startBots } from "../support/node/snake-bots.js";
import { temporaryDirectory } from "../support/node/temporary-directory.js";
import { until } from "../support/node/until.js";

async function lockstepRoom(t, settings) {
  const { url, port } = await startServer(t, { "allow-lockstep": true });
  const body = JSON.stringify({ mode: "royale", lockstep: true, seed: 1, ...settings });
  const answer = await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: "POST", body });
  const { code } = await answer.json();
  return { link: `${url}?room=${code}`, socket: `ws://127.0.0.1:${port}/ws?room=${code}` };
}

test("the lobby and the big screen say how many more players a room waits for", async (t) => {
  const { link } = await lockstepRoom(t, { min_players: 3 });
  const screen = await visit(t, `${link}&screen`);
  await screen.waitForText("Waiting for 3 more players");
  const ada = await visit(t, link);
  await ada.join("Ada");
  await ada.waitForText("Waiting for 2 more players");
  await screen.waitForText("Waiting for 2 more players");
});

test("an interrupted contest's link shows its table, with points first and no tags", async (t) => {
  const flags = ["--rounds=10", "--round-ticks=30", "--tick-ms=10000", "--seed=1"];
  const stalls = `${process.execPath} tests/support/bot-tools/contest-bot.js stalls`;
  const entrants = ["--bot=Normal=normal", "--bot=Easy=easy", `--bot=Ada=${stalls}`];
  const run = startBots(t, ["contest", `--out=${temporaryDirectory()}`, ...flags, ...entrants]);
  await run.until("has played two rounds", () => run.stderr.includes("2 of 10 rounds"));
  await run.stop("SIGINT");
  const command = run.stdout.match(/run:\n(.*)/)[1];
  const server = startProgram(t, { path: "sh", args: ["-c", `exec ${command}`] });
  await server.until("listens", () => server.stdout.includes("Play at"));

  const { page } = await visit(
    t,
    run.stdout.match(/Results: (.*)/)[1].replace("127.0.0.1", "localhost"),
  );
  await page.locator("#results").getByRole("heading", { name: "Standings" }).waitFor();
  const shown = await page
    .locator("#results tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].slice(0, 5).map((it) => it.textContent)),
    );
  const printed = [...run.stdout.matchAll(/^ +\d +(\d+) +(\d+) .*% +(\d+) +\d+ +\d+ +(\w+)$/gm)];
  assert.deepEqual(shown, [
    ["Standings", "Points", "Wins", "Kills", "Rounds"],
    ...printed.map(([, points, wins, kills, name]) => [name, points, wins, kills, "2"]),
  ]);
});

test("a person plays a lockstep round key by key, and the room is then over", async (t) => {
  const { link } = await lockstepRoom(t, {
    width: 12,
    height: 12,
    bots: 2,
    rounds: 1,
    tick_ms: 1000,
  });
  const ada = await visit(t, link);
  await ada.play("Ada");
  await ada.waitForText("Press an arrow key for each move");
  const start = ada.states.at(-1).tick;
  await until("a tick passes unanswered", () => ada.states.at(-1).tick > start);
  assert.deepEqual(
    ada.sent("turn").filter(({ tick }) => tick > start),
    [],
  );

  const result = ada.page.getByRole("region", { name: "Result" });
  await until("she has hit the wall", async () => {
    await ada.page.keyboard.press("ArrowUp");
    return result.isVisible();
  });
  await ada.waitForText("Round 1 of 1 · the game is over");
  await result.getByText("Timeouts").waitFor();
  assert.equal(await ada.page.getByRole("button", { name: /Start|Invite|Play/ }).count(), 0);

  await ada.page.goto(
    await result.getByRole("link", { name: "Watch replay" }).getAttribute("href"),
  );
  await ada.waitForDrawnText("Ada");
  await ada.page.goto(link);
  await ada.waitForText("Round 1 of 1 · the game is over");
  const bob = await visit(t, link);
  await bob.page.getByRole("link", { name: /^Round 1/ }).waitFor();
  assert.equal(await bob.page.getByRole("button", { name: /^Join/ }).count(), 0);
});

test("a player without a snake answers each update automatically", async (t) => {
  const { link } = await lockstepRoom(t, { mode: "classic", width: 6, height: 6, tick_ms: 10_000 });
  const ada = await visit(t, link);
  await ada.play("Ada");
  await ada.page.keyboard.press("ArrowRight");
  await until("she is at the wall", () => ada.snake()?.body[0][0] === 5);
  await ada.page.keyboard.press("ArrowRight");
  await ada.waitForText("You hit the wall");
  await ada.press("Play again");
  await ada.waitForText("Press an arrow key for each move");
  const answered = ada.sent("turn").map(({ tick }) => tick);
  assert.deepEqual(
    answered,
    ada.states.slice(0, -1).map(({ tick }) => tick + 1),
  );
});

test("a spectator keeps up with a bot at full speed, to the last result", async (t) => {
  const { link, socket } = await lockstepRoom(t, { width: 20, height: 20, rounds: 20 });
  const spectator = await visit(t, link);
  await spectator.press("just watch");
  await spectator.waitForText("Waiting for players");

  const bot = new WebSocket(socket);
  t.after(() => bot.terminate());
  bot.on("open", () => bot.send(JSON.stringify({ type: "join", name: "Bot", bot: true })));
  bot.on("message", (text) => {
    const { type, tick } = JSON.parse(text);
    if (type === "state") bot.send(JSON.stringify({ type: "turn", dir: "up", tick: tick + 1 }));
  });
  // Each round has a deadline of its own, so that a slow machine has time for them all.
  for (let round = 1; round <= 20; round++) {
    await until(`round ${round} begins`, () => spectator.received("round").at(-1)?.number >= round);
  }
  await spectator.waitForText("Round 20 of 20 · the game is over");
  assert.equal(await spectator.page.getByText("Timeouts").count(), 0);
  assert.deepEqual(spectator.sent("turn"), []);
});
