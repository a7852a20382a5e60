import assert from "node:assert/strict";
import { test } from "node:test";
import { Overview } from "../../../../client-web/src/render/overview";
import { bareScreen } from "../../../support/client-web/sight.js";

test("the whole board fits a screen of any shape, and the view eases in after the walls", () => {
  const bounds = { x: 0, y: 0, width: 128, height: 30 };
  const fits = ({ left, top, right, bottom }) =>
    left < -0.5 && top < -0.5 && right > 127.5 && bottom > 29.5;
  const overview = new Overview();
  assert.ok(fits(overview.viewport(bounds, bareScreen(3000, 200), 0)));
  assert.ok(fits(overview.viewport(bounds, bareScreen(320, 400), 0)));
  const scaleAt = (now) =>
    overview.viewport({ ...bounds, width: 28 }, bareScreen(320, 400), now).scale;
  assert.ok(scaleAt(16) < 3);
  assert.equal(Math.round(scaleAt(5000)), 10);
});
