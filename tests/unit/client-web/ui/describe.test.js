import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeRanking,
  describeResult,
  describeRound,
  describeStatus,
} from "../../../../client-web/src/ui/describe";
import { SOLID, snake } from "../../../support/client-web/positions.js";
import { died, roomAfter, round, state } from "../../../support/client-web/room-messages.js";

test("a player who dies in a round waits for the next, and need not ask to spawn", () => {
  const room = roomAfter([round("playing"), state(1, [snake("0,0")]), died, state(2, [])]);
  assert.equal(room.maySpawn, false);
  assert.equal(describeStatus(room), "You hit the wall. You play in the next round.");
});

test("closing walls are announced in seconds", () => {
  const warning = state(10, [snake("0,0")], { next_bounds: { tick: 35 } });
  assert.equal(describeStatus(roomAfter([round("playing"), warning])), "The walls close in 3 s");
});

test("the end of a round with a time limit is announced when it is near", () => {
  const statusAt = (tick, options) => {
    const messages = [round("playing", { until: 500 }), state(tick, [snake("0,0")])];
    return describeStatus(roomAfter(messages, options));
  };
  assert.deepEqual([statusAt(399), statusAt(475)], ["", "The longest snake wins in 3 s"]);
  const lockstep = { rules: { ...SOLID, lockstep: true } };
  assert.equal(statusAt(475, lockstep), "The longest snake wins in 25 moves");
});

test("a round without a winner is a draw", () => {
  assert.equal(
    describeResult(roomAfter([round("result", { winner: null })])),
    "The round is a draw",
  );
});

test("a rank says which record was set, or else whose rank it is", () => {
  const best = (rank) => ({ rank, best: 55, record: true });
  const lesser = (rank) => ({ rank, best: 55, record: false });
  for (const [day, all, words] of [
    [best(1), best(1), "New record!\n#1 today · #1 all time"],
    [best(1), lesser(17), "New record!\n#1 today · #17 all time"],
    [best(3), best(3), "Personal best!\n#3 today · #3 all time"],
    [best(2), lesser(17), "Your best today!\n#2 today · #17 all time"],
    [lesser(1), lesser(1), "Your best: 55.\n#1 today · #1 all time"],
  ]) {
    assert.equal(describeRanking({ day, all }), words);
  }
});

test("in lockstep, only the last result gets a card, and the walls close in moves", () => {
  const room = roomAfter([], { rules: { ...SOLID, lockstep: true, tick_ms: 5000, rounds: 2 } });
  room.onMessage({ type: "round", phase: "result", number: 1 });
  assert.deepEqual([room.result, describeRound(room)], [undefined, "Round 1 of 2"]);
  room.onMessage(state(10, [snake("0,5")], { next_bounds: { tick: 35 } }));
  assert.equal(describeStatus(room), "The walls close in 25 moves");
  room.onMessage({ type: "round", phase: "result", number: 2, last: true });
  room.onMessage({ type: "round", phase: "lobby", number: 2 });
  assert.deepEqual([room.finished, room.result.number], [true, 2]);
});
