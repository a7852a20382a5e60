import assert from "node:assert/strict";
import { test } from "node:test";
import { Heartbeat, PING_MS } from "../../../../client-web/src/net/heartbeat";

/** Returns a heartbeat whose clock and timer the test moves, and what it has done and when. */
function startHeartbeat(t) {
  const link = { now: 0, pings: [], promptPings: [], changes: [], deadAt: undefined };
  // Node.js 18 refuses a plain assignment.
  Object.defineProperty(performance, "now", { value: () => link.now, configurable: true });
  let timer;
  t.mock.method(globalThis, "setInterval", (beat) => {
    timer = { beat, start: link.now };
  });
  const heartbeat = new Heartbeat({
    sendPing: (time, unhurried) => {
      link.pings.push(time);
      if (!unhurried) link.promptPings.push(time);
    },
    onSilenceChanged: (silent) => link.changes.push([silent, link.now]),
    onDead: () => {
      link.deadAt ??= link.now;
    },
  });
  /** Without `messageMs`, the server sends nothing. */
  const run = (ms, { messageMs, timerMs = PING_MS } = {}) => {
    for (const end = link.now + ms; link.now < end && !link.deadAt; ) {
      link.now++;
      if ((link.now - timer.start) % timerMs === 0) timer.beat();
      if (link.now % messageMs === 0) heartbeat.onMessage();
    }
  };
  return { link, heartbeat, run };
}

for (const tickMs of [50, 70, 100, 150]) {
  for (const timerMs of [PING_MS, 1000, 60_000]) {
    test(`with ticks of ${tickMs} ms and a timer of ${timerMs} ms, it pings every 500 ms`, (t) => {
      const { link, run } = startHeartbeat(t);
      run(5000, { messageMs: tickMs, timerMs });
      const gaps = [...link.pings, link.now].map((time, i) => time - (link.pings[i - 1] ?? 0));
      assert.ok(Math.max(...gaps) <= 500, `${gaps}`);
      assert.ok(link.pings.length <= 20);
      assert.deepEqual(link.changes, []);
    });
  }
}

test("while updates come, only a ping every two seconds asks for a prompt answer", (t) => {
  const { link, run } = startHeartbeat(t);
  run(5000, { messageMs: 50 });
  assert.deepEqual(link.promptPings, [350, 2450, 4550]);
  assert.equal(link.pings.length, 14);
});

test("silence is noticed within two seconds, and given up on after ten", (t) => {
  const { link, run } = startHeartbeat(t);
  run(20_000);
  assert.deepEqual([link.changes, link.deadAt], [[[true, 1600]], 10_400]);
});

test("gaps of a second are no silence, and neither is the tab's own sleep", (t) => {
  const { link, run } = startHeartbeat(t);
  run(10_000, { messageMs: 1100 });
  link.now += 60_000;
  run(3000, { messageMs: 100 });
  assert.deepEqual(link.changes, []);
});

test("a silence ends only with the answer to a ping that was not stuck", (t) => {
  const { link, heartbeat, run } = startHeartbeat(t);
  run(3100);
  heartbeat.onMessage();
  const accepted = link.pings.filter((time) => heartbeat.acceptPong({ t: time }));
  assert.deepEqual(accepted, [3100]);
  assert.deepEqual(link.changes.at(-1), [false, 3100]);
});
