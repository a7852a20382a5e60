import assert from "node:assert/strict";
import { test } from "node:test";
import { HEADINGS } from "../../../../client-web/src/netcode/snake-pose";
import { LabelPlacer, LabelSpace } from "../../../../client-web/src/render/labels";
import { WRAP } from "../../../support/client-web/positions.js";
import { cellsAhead, overlap } from "../../../support/client-web/sight.js";

test("of two labels that overlap, the first stays, and their number is limited", () => {
  const at = (left, top) => ({ left, top, right: left + 60, bottom: top + 20 });
  const space = new LabelSpace(2);
  const claims = [at(0, 0), at(50, 10), at(60, 0), at(0, 90)].map((box) => space.claim(box));
  assert.deepEqual(claims, [true, false, true, false]);
});

test("no label covers the player's head or the cells ahead, and their own label always shows", () => {
  for (const [dir, heading] of Object.entries(HEADINGS)) {
    for (const cell of [4, 14, 48]) {
      const at = (x, y, own) => ({ snake: { own, heading }, x: x * cell, y: y * cell });
      const rivals = Array.from({ length: 400 }, (_, i) => at(i % 20, Math.floor(i / 20), false));
      const anchors = [at(10, 10, true), ...rivals];
      const placer = new LabelPlacer(anchors, cell, 20 * cell);
      const boxes = anchors.map((anchor) => placer.place(anchor, 60));
      const viewport = { left: 0, top: 0, scale: cell };
      const ahead = cellsAhead({ head: [10, 10], dir, viewport }, WRAP);
      assert.deepEqual(
        boxes.filter((box) => box && ahead.some((it) => overlap(box, it))),
        [],
      );
      assert.ok(boxes[0], `heading ${dir}, with cells of ${cell} px`);
    }
  }
});
