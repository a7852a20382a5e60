import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Mirror } from "../../../../../client-web/src/net/mirror";
import { describeEnd } from "../../../../../client-web/src/pages/replay/describe";
import { Playback } from "../../../../../client-web/src/pages/replay/playback";
import { seeded } from "../../../../support/client-web/positions.js";
import {
  HEADER,
  raceDeltas,
  readReplay,
  replayText,
} from "../../../../support/client-web/replays.js";

test("any frame, reached from any other, is what playing from the start gives", () => {
  const deltas = raceDeltas(200);
  const mirror = new Mirror(HEADER.rules);
  const states = deltas.map((delta) => mirror.apply(delta));
  const index = readReplay(replayText(deltas));
  const random = seeded(1);
  const jumps = states.map(() => Math.floor(random() * states.length));
  for (const frame of [...states.keys(), ...[...states.keys()].reverse(), ...jumps]) {
    const { snakes, food } = index.snapshotAt(frame);
    assert.deepEqual([[...snakes.values()], food], [states[frame].snakes, states[frame].food]);
  }
});

test("a long replay keeps few keyframes, and a seek applies few deltas", (t) => {
  const [whole] = raceDeltas(1);
  const lap = [..."rdlu"].map((step) => ({ type: "delta", moves: [[1, step]] }));
  const text = replayText([whole, ...Array(10_000).fill(lap).flat()]);
  const copy = t.mock.method(Mirror.prototype, "copy");
  const index = readReplay(text);
  assert.ok(copy.mock.callCount() <= 256);
  const update = t.mock.method(Mirror.prototype, "update");
  for (const frame of [39_999, 39_998, 3, 20_000]) {
    update.mock.resetCalls();
    index.snapshotAt(frame);
    assert.ok(update.mock.callCount() <= Math.ceil(40_001 / 256));
  }
});

test("a byte order mark, CRLF, empty lines and unknown lines change nothing", () => {
  const text = replayText([...raceDeltas(3), { type: "chat" }]);
  assert.equal(readReplay(`\ufeff${text.replaceAll("\n", "\r\n\r\n")}`).lastFrame, 3);
});

const [whole] = raceDeltas(1);
for (const [kind, text, problem] of [
  ["nothing in it", "", "malformed"],
  ["a page of HTML", "<!doctype html>", "malformed"],
  ["no end", replayText(raceDeltas(3)).replace(/.*\n$/, ""), "malformed"],
  ["half a line", replayText(raceDeltas(3)).replace("]]}\n", "\n"), "malformed"],
  ["no rules", replayText(raceDeltas(3), { header: { ...HEADER, rules: null } }), "malformed"],
  ["no whole delta", replayText(raceDeltas(3).slice(1)), "malformed"],
  [
    "a step in no direction",
    replayText([whole, { type: "delta", moves: [[1, "x"]] }]),
    "malformed",
  ],
  ["a headless snake", replayText([{ ...whole, snakes: [{ name: "", path: "" }] }]), "malformed"],
  [
    "a snake cut to nothing",
    replayText([whole, { type: "delta", moves: [[1, "r", 0, 0]] }]),
    "malformed",
  ],
  ["a newer version", '{"type":"replay","version":3}\nanything', "newer"],
  ["no deltas", replayText([], { end: { cut: true } }), "empty"],
]) {
  test(`a file with ${kind} is refused as ${problem}`, () => {
    assert.throws(() => readReplay(text), { problem });
  });
}

test("every replay of format 1 that the server's tests keep plays whole", () => {
  const folder = new URL("../../../../support/data/store-v1/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  assert.ok(names.length > 0);
  for (const name of names) {
    const text = readFileSync(new URL(name, folder), "utf8");
    const playback = new Playback(readReplay(text));
    const { index } = playback;
    assert.equal(index.lastFrame + 1, text.match(/"type":"delta"/g).length, name);
    const seen = new Set();
    playback.toggle();
    for (let now = 0; playback.playing; now += 50) {
      for (const { id } of playback.sceneAt(now).snakes) seen.add(id);
    }
    assert.ok(playback.atEnd && seen.size > 0, name);
    assert.deepEqual(seen, new Set(index.participants.byId.keys()), name);
    assert.doesNotMatch(describeEnd(index), /The game ended|undefined/, name);
  }
});
