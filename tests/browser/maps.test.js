import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, touchScreenOf } from "../support/browser/devices.js";
import { NETWORK_ERROR, visit } from "../support/browser/player.js";
import { startServer } from "../support/node/server.js";
import { until } from "../support/node/until.js";

test("a host draws a map, is told of a sealed pocket, and gets the mended map", async (t) => {
  const host = await visit(t, (await startServer(t)).url, { expectedError: NETWORK_ERROR });
  const { page } = host;
  const toggle = (row, column) =>
    page.getByLabel(`Row ${row}, column ${column}`, { exact: true }).click();
  await page.locator('[data-action="new-game"]').first().click();
  await page.getByRole("radio", { name: "Draw" }).check();
  await toggle(1, 2);
  await toggle(2, 1);
  await page.locator("#create").click();
  await host.waitForText(/sealed pocket at row 15?, column 15?,/);

  await toggle(2, 1);
  assert.equal(await page.locator("#new-game-error").textContent(), "");
  await page.locator("#create").click();
  await until("the welcome", () => host.received("welcome").length > 0);
  const { rules } = host.received("welcome")[0];
  assert.equal(rules.map[0], ".#...........#.");
  assert.equal(rules.obstacles.length, 4);
  await host.waitForText("Own map");
});

test("a map that is refused inside a room is explained in its form", async (t) => {
  const host = await visit(t, (await startServer(t)).url);
  const { page } = host;
  await host.host("Ada");
  await host.press("Settings");
  await page.getByRole("radio", { name: "Draw" }).check();
  for (const cell of ["Row 1, column 2", "Row 2, column 1"])
    await page.getByLabel(cell, { exact: true }).click();
  await host.press("Save");
  await page.locator("#new-game-error", { hasText: "sealed pocket" }).waitFor();
});

test("on a phone, the grid comes into view, and a quick stroke leaves no gaps", async (t) => {
  const { page } = await visit(t, (await startServer(t)).url, {
    ...PHONE,
    reducedMotion: "reduce",
  });
  await page.locator('[data-action="new-game"]').first().tap();
  await page.getByRole("radio", { name: "Draw" }).tap();
  const { x, y, width, height } = await page.locator("#map-cells").boundingBox();
  assert.ok(y >= 0 && y + height <= (await page.locator("#new-game footer").boundingBox()).y);

  const cell = width / 15;
  const screen = await touchScreenOf(page);
  await screen.down(0, x + cell / 2, y + 7.5 * cell);
  await screen.draw(0, ["right"], 6 * cell);
  await screen.up(0);
  // The mirror adds as many again.
  assert.equal(await page.locator('#map-cells [aria-checked="true"]').count(), 2 * 7);
});

test("the form takes a mode's map and power-ups from the server, and gives them back", async (t) => {
  const { page } = await visit(t, (await startServer(t)).url);
  await page.locator('[data-action="new-game"]').first().click();
  for (const [mode, map, powerups] of [
    ["party", "rotate", true],
    ["royale", "none", false],
  ]) {
    await page.locator("#mode").selectOption(mode);
    assert.equal(await page.locator('[name="map"]:checked').inputValue(), map);
    assert.equal(await page.locator("#powerups").isChecked(), powerups);
  }
});
