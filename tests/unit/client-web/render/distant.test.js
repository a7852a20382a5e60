import assert from "node:assert/strict";
import { test } from "node:test";
import { drawFromAfar } from "../../../../client-web/src/render/distant";
import { VisibleCopies } from "../../../../client-web/src/render/wrapping";
import { cells } from "../../../support/client-web/positions.js";

test("from afar, a snake is a line through its ends and its corners", () => {
  const points = [];
  const recorder = { lineTo: (x, y) => points.push([x, y]) };
  const ctx = new Proxy(recorder, { get: (_, name) => recorder[name] ?? (() => {}) });
  const snake = { id: 1, visibility: 1, path: cells("3,2 3,1 3,0 2,0 1,0 0,0") };
  const copies = new VisibleCopies({ left: 0, top: 0, right: 9, bottom: 9 }, { walls: "solid" });
  drawFromAfar(ctx, { food: [], snakes: [snake] }, copies, 1);
  assert.deepEqual(points, cells("3,2 3,0 0,0"));
});
