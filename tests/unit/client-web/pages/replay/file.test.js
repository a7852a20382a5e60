import assert from "node:assert/strict";
import { test } from "node:test";
import {
  HEADER,
  parseText,
  raceDeltas,
  replayText,
} from "../../../../support/client-web/replays.js";

function traitsOf(header) {
  const { solo, round_based } = parseText(replayText(raceDeltas(1), { header })).rules;
  return { solo, round_based };
}

test("a replay without its mode's traits is a round if it has a number, and else a solo game", () => {
  assert.deepEqual(traitsOf(HEADER), { solo: false, round_based: true });
  assert.deepEqual(traitsOf({ ...HEADER, round: undefined }), { solo: true, round_based: false });
});

test("the traits that a replay states are used as they are", () => {
  const traits = { solo: false, round_based: false };
  assert.deepEqual(traitsOf({ ...HEADER, rules: { ...HEADER.rules, ...traits } }), traits);
});

test("no line or character is cut where a long file is decoded in pieces", () => {
  const deltas = Array.from({ length: 3000 }, (_, tick) => ({
    type: "delta",
    tick,
    note: "蛇🐍".repeat(9),
  }));
  assert.deepEqual(
    parseText(replayText(deltas)).deltas.map((line) => JSON.parse(line)),
    deltas,
  );
});
