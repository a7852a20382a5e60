import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PHONE_LANDSCAPE } from "../support/browser/devices.js";
import { visitMockGame, WELCOME } from "../support/browser/mock-game.js";
import { visit } from "../support/browser/player.js";
import { isInside, overlap } from "../support/client-web/sight.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

const BOARD = { x: 0, y: 0, width: 20, height: 20 };
const SNAKE = { id: 1, name: "Ada", head: [5, 5], path: "ll", dir: "right", length: 3 };

const delta = (tick, snakes = []) => ({
  type: "delta",
  tick,
  whole: true,
  bounds: BOARD,
  view: BOARD,
  snakes,
});
const boxOf = ({ page }, selector) =>
  page.locator(selector).evaluate((it) => it.getBoundingClientRect().toJSON());

/** Joins an arena in which time passes only when the test sends a tick. */
async function joinArena(t, device) {
  let send;
  const answer = (_, socket) => {
    send = (message) => socket.send(JSON.stringify(message));
    send({ ...WELCOME, rules: { ...WELCOME.rules, boost: true } });
    return delta(1, [SNAKE]);
  };
  const { ada } = await visitMockGame(t, "", answer, { ...device, reducedMotion: "reduce" });
  await ada.join("Ada");
  await ada.page.locator("#stats").waitFor();
  const crash = async () => {
    send({ type: "died", tick: 2, cause: "wall", score: 3, ticks: 2 });
    send(delta(2));
    await ada.waitForText("You hit the wall");
  };
  return { ada, send, crash };
}

test("Space that is pressed within a second of a crash does not close the card", async (t) => {
  const { ada, send, crash } = await joinArena(t);
  const { keyboard } = ada.page;
  const card = ada.page.getByRole("alertdialog");
  await crash();
  await keyboard.press("Space");
  await keyboard.down("Space");
  send(delta(12));
  await card.getByRole("button", { name: "Play again", disabled: false }).waitFor();
  await keyboard.up("Space");
  assert.ok(await card.isVisible());
  await keyboard.press("Space");
  await card.waitFor({ state: "hidden" });
});

for (const device of [PHONE, PHONE_LANDSCAPE]) {
  const { width, height } = device.viewport;

  test(`${width}×${height}: Play again is not where Boost was`, async (t) => {
    const { ada, crash } = await joinArena(t, device);
    const boost = await boxOf(ada, "#boost");
    await crash();
    assert.equal(overlap(await boxOf(ada, "#play-again"), boost), false);
  });

  test(`${width}×${height}: a lobby shows its warning whole, and makes room for an alert`, async (t) => {
    const ada = await visit(t, (await startServer(t)).url, { ...device, reducedMotion: "reduce" });
    await ada.host("Ada");
    const [lobby, footer] = [await boxOf(ada, "#lobby"), await boxOf(ada, "#lobby > footer")];
    assert.ok(isInside(await boxOf(ada, "#loopback"), { ...lobby, bottom: footer.top }));
    if (device === PHONE) {
      assert.ok((await boxOf(ada, "#members")).top < (await boxOf(ada, "#qr")).top);
    }

    await ada.press("Start round");
    await ada.waitForText("A round needs at least two snakes");
    const alert = await boxOf(ada, "#notice");
    await until(
      "the card is below the alert",
      async () => !overlap(await boxOf(ada, "#lobby"), alert),
    );
  });
}

test("the big screen says that a round was cut short", async (t) => {
  const round = { type: "round", phase: "lobby", number: 1, voided: 2, standings: [] };
  const answer = (socket) => {
    for (const message of [WELCOME, round, delta(1)]) socket.send(JSON.stringify(message));
  };
  const prepare = async (page) => {
    await page.route(/api\/rooms\/./, (route) => route.fulfill({ json: {} }));
    await page.routeWebSocket(/\/ws/, (socket) => socket.onMessage(() => answer(socket)));
  };
  const screen = await visit(t, `${(await startServer(t)).url}?room=ROOM&screen`, { prepare });
  await screen.waitForText("Round 2 was cut short");
});
