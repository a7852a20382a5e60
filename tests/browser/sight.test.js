import assert from "node:assert/strict";
import { test } from "node:test";
import { CROWDED_GAMES, joinCrowdedGame } from "../support/browser/crowded-hud.js";
import { PHONE, SCREEN_SIZES } from "../support/browser/devices.js";
import { cellsAhead, isInside, overlap, runsOn, warningMs } from "../support/client-web/sight.js";
import { until } from "../support/node/until.js";

/** Runs in the page. Returns the clear area, and the box of everything that is painted over the board. */
function measureHud(device) {
  document.documentElement.dataset.device = device;
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const painted = ".panel, #countdown, #kills p, #powers li, #reactions p, #menu > *, #boost";
  const panels = Array.from(document.querySelectorAll(painted), (element) => ({
    name: element.closest("[id]").id,
    ...boxOf(element),
  }));
  return {
    clear: boxOf(document.getElementById("clear-area")),
    panels: panels.filter(({ width }) => width > 0),
  };
}

for (const [name, game] of Object.entries(CROWDED_GAMES)) {
  // German has the longest text. With a keyboard, it is longer still, but there is no Boost button.
  test(`${name}: in German, no panel covers the head or the cells ahead, on any screen`, async (t) => {
    const { page } = await joinCrowdedGame(t, game, { locale: "de" });
    // Drawing on the large screens would take most of the time.
    await page.evaluate(() => Object.assign(globalThis, { requestAnimationFrame() {} }));
    for (const [width, height] of SCREEN_SIZES) {
      await page.setViewportSize({ width, height });
      for (const device of ["touch", "keys"]) {
        const { clear, panels } = await page.evaluate(measureHud, device);
        const where = `${width}×${height} with ${device}`;
        const names = (list) => list.map((panel) => panel.name);
        assert.deepEqual(names(panels.filter((it) => overlap(it, clear))), [], where);
        const screen = { left: 0, top: 0, right: width, bottom: height };
        const controls = panels.filter(({ name }) => name === "boost" || name === "mute");
        assert.deepEqual(names(controls.filter((it) => !isInside(it, screen))), [], where);
        if (!game.rules.solo && !game.shared)
          checkCamera(game.rules, { width, height, clear }, where);
      }
    }
  });
}

function checkCamera(rules, screen, where) {
  for (const frame of runsOn(rules, screen)) {
    const isInSight = cellsAhead(frame, rules).every((cell) => isInside(cell, screen.clear));
    const warning = warningMs(frame, rules);
    if (isInSight && warning >= 900 && frame.viewport.scale >= 10) continue;
    assert.fail(`${where}: ${JSON.stringify({ isInSight, warning, ...frame })}`);
  }
}

/** Runs in the page. Returns the box of the canvas's pixels that have this colour, in CSS pixels. */
function findColour(colour) {
  const canvas = document.getElementById("board");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const [xs, ys] = [new Set(), new Set()];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (colour.some((value, channel) => data[4 * pixel + channel] !== value)) continue;
    xs.add((pixel % canvas.width) / devicePixelRatio);
    ys.add(Math.floor(pixel / canvas.width) / devicePixelRatio);
  }
  const box = {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
  return xs.size > 0 && box;
}

for (const [name, colour] of [
  ["arena", [0xa8, 0xf5, 0x52]],
  ["classic", [0xff, 0, 0]],
]) {
  test(`${name}: a snake in the corner under the leaders is drawn in the clear area`, async (t) => {
    const { page } = await joinCrowdedGame(t, CROWDED_GAMES[name], {
      ...PHONE,
      deviceScaleFactor: 2,
    });
    const snake = await until("the snake is drawn", () => page.evaluate(findColour, colour));
    const { clear } = await page.evaluate(measureHud, "touch");
    assert.ok(isInside(snake, clear), JSON.stringify({ snake, clear }));
  });
}
