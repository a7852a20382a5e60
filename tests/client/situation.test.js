import assert from "node:assert/strict";
import { test } from "node:test";
import { describeMoment, describeResult } from "../../client-web/src/screens/words";
import { Situation } from "../../client-web/src/situation";
import { OWN, SOLID, snake } from "./positions.js";

function after(messages, welcome = {}) {
  const situation = new Situation({ id: OWN, tick: 0, rules: SOLID, spectator: false, ...welcome });
  for (const message of messages) situation.hear(message);
  return situation;
}

const state = (tick, snakes, rest) => ({ type: "state", tick, snakes, ...rest });
const round = (phase, rest) => ({ type: "round", phase, number: 1, standings: [], ...rest });
const died = { type: "died", tick: 2, cause: "wall", score: 3 };

test("the score is the greatest length of this life", () => {
  const life = [state(0, [snake("2,0 1,0 0,0")]), state(1, [snake("3,0 2,0")])];
  assert.equal(after(life).score, 3);
  assert.equal(after([...life, died, state(3, [snake("5,5")])]).score, 1);
});

test("a life stays over although its last update still holds the snake", () => {
  const won = { type: "won", tick: 2, score: 1 };
  assert.equal(after([won, state(2, [snake("0,0")])]).life, "over");
});

test("the dead of a round wait for the next without asking", () => {
  const situation = after([round("playing"), state(1, [snake("0,0")]), died, state(2, [])]);
  assert.equal(situation.maySpawn, false);
  assert.equal(describeMoment(situation), "You hit the wall. You play in the next round.");
});

test("closing walls are announced in seconds", () => {
  const warning = state(10, [snake("0,0")], { next_bounds: { tick: 35 } });
  assert.equal(describeMoment(after([round("playing"), warning])), "The walls close in 3 s");
});

test("a round without a winner is a draw", () => {
  assert.equal(describeResult(after([round("result", { winner: null })])), "The round is a draw");
});

test("picking a snake goes round in both directions", () => {
  const snakes = [9, 2, 5].map((id) => snake("0,0", "up", id));
  const next = (watching, step) => after([state(1, snakes, { watching })]).nextToWatch(step);
  assert.deepEqual([next(2, 1), next(9, 1), next(5, -1), next(2, -1)], [5, 2, 2, 9]);
});

test("a life's time runs from its first move, and each life has its own", () => {
  const waiting = { ...snake("0,0"), still: true };
  const first = [state(0, [waiting]), state(30, [snake("1,0")]), { ...died, tick: 50 }];
  const second = [state(60, [snake("5,5")]), { ...died, tick: 70 }];
  const rules = { ...SOLID, tick_ms: 100 };
  assert.equal(after(first, { rules }).secondsLived, 2);
  assert.equal(after([...first, ...second], { rules }).secondsLived, 1);
});

test("the kill feed keeps the four newest deaths for five seconds", () => {
  const crashes = [1, 2, 3, 4, 5].map((id) => state(id, [], { deaths: [{ id }] }));
  const feedAt = (tick) =>
    after([...crashes, state(tick, [])], { rules: { ...SOLID, tick_ms: 100 } }).recentDeaths.map(
      ({ death }) => death.id,
    );
  assert.deepEqual(feedAt(6), [5, 4, 3, 2]);
  assert.deepEqual(feedAt(54), [5]);
});
