import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerClock } from "../../../../client-web/src/netcode/clock";

/** Returns a clock that has had one pong for each delay of a ping on its way to the server. */
function clockAfterPings(uplinkDelays, { down = 10, lost = () => 0 } = {}) {
  const clock = new ServerClock(100);
  uplinkDelays.forEach((up, i) => {
    const t = i * 500;
    const arrival = t + up - lost(i);
    clock.onPong({ t, tick: Math.floor(arrival / 100), elapsed_ms: arrival % 100 }, t + up + down);
  });
  return clock;
}

const leadMs = (clock) => Math.round(clock.latestArrival(60_000) * 100 - 60_000);
const steady = (count, up) => Array(count).fill(up);

test("the lead covers the delay to the server, whatever the delay back", () => {
  assert.equal(leadMs(clockAfterPings(steady(5, 75), { down: 5 })), 100);
  assert.equal(leadMs(clockAfterPings(steady(5, 75), { down: 300 })), 100);
});

test("the round trip counts both directions", () => {
  assert.equal(clockAfterPings(steady(5, 75), { down: 45 }).roundTripMs, 120);
});

test("a pong that waited for an update sets the clock, but not the round trip", () => {
  const clock = clockAfterPings(steady(5, 75), { down: 45 });
  clock.onPong({ t: 5000, tick: 50, elapsed_ms: 65, unhurried: true }, 5400);
  assert.deepEqual([clock.earliestArrival(0), clock.roundTripMs], [0.65, 120]);
});

test("jitter widens the margin", () => {
  const clock = clockAfterPings([55, 95, 75, 60, 90]);
  assert.equal(leadMs(clock), 130);
  assert.equal(clock.earliestArrival(0), 0.55);
});

test("one stalled ping changes nothing", () => {
  assert.equal(leadMs(clockAfterPings([75, 75, 75, 1075, 75])), 100);
});

test("a network that stays slower is followed", () => {
  assert.equal(leadMs(clockAfterPings([...steady(24, 20), ...steady(13, 220)])), 245);
});

test("time that the server skipped is forgotten at the next pong", () => {
  assert.equal(leadMs(clockAfterPings(steady(11, 75), { lost: (i) => (i < 10 ? 0 : 1000) })), -900);
});

test("a new estimate is reached without a jump", () => {
  const clock = clockAfterPings(steady(5, 75));
  const before = clock.latestArrival(3000);
  clock.onPong({ t: 2800, tick: 29, elapsed_ms: 15 }, 3000);
  const moved = clock.latestArrival(3010) - before;
  assert.ok(moved > 0.1 && moved < 0.115, `${moved} ticks in 10 ms`);
});
