import assert from "node:assert/strict";
import { test } from "node:test";
import { Backoff, retryDelay } from "../../../../client-web/src/net/retry";

const delays = (jitter, reason) =>
  Array.from({ length: 50 }, (_, tries) => retryDelay(tries, jitter, reason));

test("retries back off to a ceiling, and end only for a server that keeps failing", () => {
  assert.deepEqual(delays(1, "restart").slice(0, 6), [250, 500, 1000, 2000, 4000, 4000]);
  assert.equal(retryDelay(0, 1, "full"), 4000);
  for (const reason of [undefined, "restart", "full"])
    assert.equal(retryDelay(9999, 1, reason), 10_000);
  assert.ok(delays(0, "fault").reduce((sum, delay = 0) => sum + delay) > 30_000);
  assert.equal(delays(0, "fault").at(-1), undefined);
});

test("a server that no longer answers is not called full, or restarting for ever", () => {
  const reasonAfter = (closeCode, unanswered) => {
    const backoff = new Backoff();
    for (const it of [{ closeCode }, ...Array(unanswered).fill({})]) backoff.next(it, 0);
    return backoff.reason;
  };
  assert.deepEqual([reasonAfter(1013, 0), reasonAfter(1013, 1)], ["full", undefined]);
  assert.deepEqual([reasonAfter(1001, 5), reasonAfter(1001, 20)], ["restart", undefined]);
});

test("a restart that is over does not explain the next outage", () => {
  const backoff = new Backoff();
  backoff.next({ closeCode: 1001 }, 0);
  backoff.reset();
  backoff.next({}, 0);
  assert.equal(backoff.reason, undefined);
});

test("a proxy that takes up to 3 s to notice a dead node is asked again within 4.5 s", () => {
  for (let noticedMs = 0; noticedMs <= 3000; noticedMs += 50) {
    for (let shortTries = 0; shortTries < 20; shortTries++) {
      let askedMs = 0;
      for (let tries = 0; askedMs <= noticedMs; tries++) {
        askedMs += retryDelay(tries, tries < shortTries ? 0 : 1);
      }
      assert.ok(askedMs <= 4500, `noticed at ${noticedMs} ms, asked at ${askedMs} ms`);
    }
  }
});
