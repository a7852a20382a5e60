import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { audit } from "../support/browser/audit.js";
import { LAN_HOST } from "../support/browser/browser.js";
import { DESKTOP, DEVICES, PHONE, steer } from "../support/browser/devices.js";
import { visit } from "../support/browser/player.js";
import { startProxy } from "../support/browser/proxy.js";
import { HEADER, raceDeltas, replayText } from "../support/client-web/replays.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

const MARKUP = "<img src onerror=a>";
/** With this seed, the first food of the first two rooms lies straight below the snake. */
const CLASSIC = { mode: "classic", walls: "solid", "tick-ms": 50, seed: 276 };
const REDUCED_MOTION = { reducedMotion: "reduce" };

const link = (page, name) => page.getByRole("link", { name });
const slider = (page) => page.getByRole("slider", { name: "Position" });
const frameOf = async (page) => Number(await slider(page).inputValue());
const waitForFrame = (page, frame) =>
  until(`frame ${frame} shows`, async () => (await frameOf(page)) === frame);
/** It waits for two frames, because the board is drawn again one frame after its size changes. */
const picture = (page) =>
  page.locator("#board").evaluate(async (canvas) => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

for (const [name, device] of DEVICES) {
  test(`${name}: a record leads to the leaderboards and its replay, under a sub-path on plain HTTP`, async (t) => {
    const { port } = await startProxy(t, await startServer(t, CLASSIC), "/snake/");
    const home = `http://${LAN_HOST}:${port}/snake/`;
    const ada = await visit(t, home, { ...device, ...REDUCED_MOTION });
    const { page } = ada;
    await ada.play(MARKUP);
    await steer(page, device, ["down"]);
    await ada.waitForText("New record! #1 today · #1 all time");
    await audit(page, "a record");
    const [{ replay, score }] = ada.received("died");
    const address = `${home}?replay=${replay}`;
    assert.equal(await link(page, "Watch replay").getAttribute("href"), address);

    const boards = await link(page, "High scores").getAttribute("href");
    assert.equal(boards, `${home}?scores&mode=classic`);
    await ada.press("Leave");
    await page.getByRole("link", { name: "high scores", exact: true }).click();
    await page.getByRole("row", { name: `1 ${MARKUP} you ${score}` }).waitFor();
    await audit(page, "the scores");
    await page.getByRole("radio", { name: "Today" }).check();
    await page.getByRole("radio", { name: "Relaxed" }).check();
    await ada.waitForText("No Relaxed scores today");
    await page.getByRole("radio", { name: "Classic" }).check();
    await link(page, "Watch the replay").click();

    await ada.waitForText(MARKUP);
    await ada.press("Step forward");
    await waitForFrame(page, 1);
    const early = await picture(page);
    await ada.press("Play");
    await ada.waitForText(`hit the wall. Score ${score}.`);
    assert.notEqual(await picture(page), early);
    await audit(page, "a replay");
    await slider(page).fill("2");
    await ada.press("Step back");
    await waitForFrame(page, 1);
    await until("the board looks as it did", async () => (await picture(page)) === early);

    const [file] = await Promise.all([
      page.waitForEvent("download"),
      link(page, "Download").click(),
    ]);
    assert.match(file.suggestedFilename(), /\.jsonl$/);
    assert.equal(JSON.parse((await readFile(await file.path(), "utf8")).split("\n")[0]).id, replay);
    await ada.press("Copy link");
    await ada.waitForText("Copied");
    await link(page, "Play now").click();
    await page.getByLabel("Join with a code").press("ControlOrMeta+V");
    assert.equal(await page.getByLabel("Join with a code").inputValue(), address);
  });
}

test("a rank that comes late moves nothing on the card", async (t) => {
  let release;
  const prepare = (page) =>
    page.routeWebSocket(/ws/, (socket) => {
      socket.connectToServer().onMessage((text) => {
        if (JSON.parse(text).type === "ranked") release = () => socket.send(text);
        else socket.send(text);
      });
    });
  const ada = await visit(t, (await startServer(t, CLASSIC)).url, {
    ...PHONE,
    ...REDUCED_MOTION,
    prepare,
  });
  await ada.play("Ada");
  await steer(ada.page, PHONE, ["down"]);
  const card = ada.page.getByRole("alertdialog");
  const before = await card.boundingBox();
  (await until("the rank is sent", () => release))();
  await ada.waitForText("New record!");
  assert.deepEqual(await card.boundingBox(), before);
});

test("a round's result links to its replay, which opens beside the game", async (t) => {
  const server = await startServer(t, { mode: "royale", walls: "solid", bots: 2, "tick-ms": 50 });
  const ada = await visit(t, server.url, { ...PHONE, ...REDUCED_MOTION });
  await ada.play("Ada");
  // A life without a turn sets no score.
  await ada.turnRight();
  const address = await link(ada.page, "Watch replay").getAttribute("href");
  await ada.waitForText("#1 today");
  const { replay } = ada.received("round").find(({ phase }) => phase === "result");
  assert.equal(address, `${server.url}?replay=${replay}`);

  await ada.waitForText("Round 2");
  await audit(ada.page, "the round after");
  await link(ada.page, "Last round").focus();
  const [tab] = await Promise.all([
    ada.page.waitForEvent("popup"),
    ada.page.keyboard.press("Enter"),
  ]);
  await tab.getByText("Round 1").waitFor();
  await tab.keyboard.press("End");
  await tab.getByText(/won the round|a draw/).waitFor();
  assert.equal(ada.received("welcome").length, 1);
  assert.ok(await ada.page.getByRole("button", { name: "Leave" }).isVisible());
});

test("a replay plays by itself, and the keys control it", async (t) => {
  const prepare = (page) =>
    page.route(/api\/replays/, (it) => it.fulfill({ body: replayText(raceDeltas(999)) }));
  const ada = await visit(t, `${(await startServer(t)).url}?replay=n1-a`, { ...DESKTOP, prepare });
  const { page } = ada;
  await until("it plays", async () => (await frameOf(page)) > 0);
  for (const key of ["Space", "Home", "Shift+ArrowRight", "ArrowLeft", "ArrowUp", "f", "f"]) {
    await page.keyboard.press(key);
  }
  await page.getByRole("button", { name: "Play" }).waitFor();
  await ada.waitForDrawnText("Bob");
  assert.equal(await frameOf(page), 49);
  assert.equal(await page.getByLabel("Playback speed").inputValue(), "2");
  assert.equal(await page.getByLabel("Follow").inputValue(), "2");
  await audit(page, "a round's replay");

  // A control that was clicked leaves the keys to the replay.
  const speed = page.getByLabel("Playback speed");
  await ada.press("Step back");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await speed.click();
  await page.keyboard.press("Escape");
  for (const key of ["Space", "Home", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await waitForFrame(page, 1);
  assert.equal(await speed.inputValue(), "4");

  // One that was reached with Tab keeps its own.
  await ada.press("Step forward");
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await waitForFrame(page, 3);
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("a replay shows the power timers of the snake that it follows", async (t) => {
  const deltas = raceDeltas(2);
  deltas[1].effects = [
    { id: 1, kind: "dash", ticks: 25 },
    { id: 2, kind: "magnet", ticks: 70 },
  ];
  const prepare = (page) =>
    page.route(/api\/replays/, (it) => it.fulfill({ body: replayText(deltas) }));
  const url = `${(await startServer(t)).url}?replay=n1-a`;
  const { page } = await visit(t, url, { ...PHONE, ...REDUCED_MOTION, prepare });
  const timers = page.locator("#replay-powers");
  await slider(page).fill("1");
  for (const [name, text] of [
    ["Ada", "Dash 3"],
    ["Bob", "Magnet 7"],
  ]) {
    await page.keyboard.press("f");
    await until(`${name}'s timer shows`, async () => (await timers.innerText()) === text);
  }
  await audit(page, "a replay's timers");
  await slider(page).fill("2");
  await timers.waitFor({ state: "hidden" });
});

test("a score's replay follows its player, and both ways back lead to its row", async (t) => {
  const scores = Array.from({ length: 100 }, (_, at) => ({
    rank: at + 1,
    name: at === 70 ? "Bob" : `Player & ${at}`,
    score: 200 - at,
    at: HEADER.at,
    replay: "n1-a",
  }));
  const prepare = async (page) => {
    await page.route(/api\/replays/, (it) => it.fulfill({ body: replayText(raceDeltas(9)) }));
    const json = { mode: "royale", period: "day", scores };
    await page.route(/api\/scores/, (it) => it.fulfill({ json }));
  };
  const url = `${(await startServer(t)).url}?scores&mode=royale&period=day`;
  const { page } = await visit(t, url, { ...PHONE, prepare });
  for (const goBack of [() => page.goBack(), () => link(page, "Scores").click()]) {
    await link(page, "Bob").click();
    await until(
      "Bob is followed",
      async () => (await page.getByLabel("Follow").inputValue()) === "2",
    );
    await goBack();
    const { y } = await link(page, "Bob").and(page.locator(":focus")).boundingBox();
    assert.ok(y > 0 && y < page.viewportSize().height);
    assert.ok(await page.getByRole("radio", { name: "Today" }).isChecked());
  }
});

test("a replay or a leaderboard that cannot be shown says why", async (t) => {
  const { url } = await startServer(t);
  const ada = await visit(t, `${url}?replay=gone`, {
    ...REDUCED_MOTION,
    expectedError: /40[04]|503/,
  });
  const { page } = ada;
  await ada.waitForText("It may have been removed");
  await audit(page, "a missing replay");
  for (const [body, words] of [
    ["{", "This replay is damaged"],
    [
      replayText([...raceDeltas(20_000), { type: "delta", moves: [[1, "x"]] }]),
      "This replay is damaged",
    ],
    [replayText([], { header: { ...HEADER, version: 3 } }), "A newer version"],
  ]) {
    await page.route(/api\/replays/, (it) => it.fulfill({ body }));
    await page.reload();
    await ada.waitForText(words);
  }

  await page.route(/api\/scores/, (it) => it.fulfill({ status: 503 }), { times: 1 });
  await page.goto(`${url}?scores`);
  await ada.waitForText("Could not load the scores");
  await ada.press("Try again");
  await ada.waitForText("No Arena scores yet");
});
