import { parseReplay } from "../../../client-web/src/pages/replay/file";
import { ReplayIndex } from "../../../client-web/src/pages/replay/replay-index";

const BOARD = { x: 0, y: 0, width: 40, height: 40 };
const RULES = { mode: "royale", width: 40, height: 40, walls: "solid", tick_ms: 100 };
export const HEADER = {
  type: "replay",
  version: 1,
  at: "2026-12-31T14:02:11Z",
  round: 1,
  rules: RULES,
};

/** Ada runs right from 2,0 for `steps` frames and eats at 3,0. Bob stays still. Frames skip ticks. */
export function raceDeltas(steps) {
  const snakes = [
    { id: 1, name: "Ada", head: [2, 0], path: "ll", dir: "right", length: 3 },
    { id: 2, name: "Bob", head: [2, 9], path: "ll", dir: "right", length: 3 },
  ];
  const moves = [
    [1, "r"],
    [2, ""],
  ];
  const deltas = [
    { whole: true, bounds: BOARD, view: BOARD, snakes, food: [[3, 0]] },
    { moves, eaten: [[3, 0]] },
    ...Array.from({ length: steps - 1 }, (_, at) => ({ moves, food: [[at % 40, 20 + (at % 7)]] })),
  ];
  return deltas.map((delta, frame) => ({ type: "delta", tick: 30 * frame, ...delta }));
}

export function replayText(deltas, { header = HEADER, end = { outcome: "draw" } } = {}) {
  const lines = [header, ...deltas, { type: "end", ...end }];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export function parseText(text) {
  return finish(parseReplay(new TextEncoder().encode(text)));
}

/** Returns the index of a replay that has been read to its end. */
export function readReplay(text) {
  const index = new ReplayIndex(parseText(text));
  finish(index.readAll());
  return index;
}
