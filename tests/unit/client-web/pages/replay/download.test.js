import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadReplay } from "../../../../../client-web/src/pages/replay/download";

test("a download tries again while the replay may be on its way, then says why not", async (t) => {
  // Only the retries happen. The timer of a request would keep this process alive for two minutes.
  t.mock.method(globalThis, "setTimeout", (action, ms) => ms === 0 && action());
  const get = (...statuses) => {
    t.mock.method(
      globalThis,
      "fetch",
      async () => new Response("ok", { status: statuses.shift() }),
    );
    return downloadReplay("api/replays/a", [0, 0]).then(
      (bytes) => new TextDecoder().decode(bytes),
      ({ problem }) => problem,
    );
  };
  assert.equal(await get(404, 503, 200), "ok");
  assert.equal(await get(404, 404, 404, 200), "missing");
  assert.equal(await get(503, 503, 503, 200), "busy");
  assert.equal(await get(502, 200), "unreachable");
});
