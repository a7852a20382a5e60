import assert from "node:assert/strict";
import { test } from "node:test";
import { COLOURS, PATTERNS, skinOf } from "../../../../client-web/src/render/skins";
import { crossSectionsOf } from "../../../../client-web/src/render/snake-outline";
import { cells } from "../../../support/client-web/positions.js";

test("72 ids in a row get 72 skins, and a chosen skin wins", () => {
  const skins = Array.from({ length: 72 }, (_, index) => skinOf({ id: 1000 + index }));
  assert.equal(new Set(skins.map(String)).size, 72);
  for (const [colour, pattern] of skins) assert.ok(COLOURS[colour] && PATTERNS[pattern]);
  assert.deepEqual(skinOf({ id: 1, skin: [11, 5] }), [11, 5]);
});

test("each pattern has a shape of its own", () => {
  const sections = crossSectionsOf(cells("4,0 3,0 2,0 1,0 0,0"));
  const shapes = PATTERNS.map(({ trace }) => {
    const calls = [];
    const record = (...call) => calls.push(call);
    trace({ moveTo: record, lineTo: record, arc: record, bezierCurveTo: record }, sections);
    return String(calls);
  });
  assert.equal(new Set(shapes).size, 6);
});
