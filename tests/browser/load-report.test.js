import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { audit } from "../support/browser/audit.js";
import { openProfile } from "../support/browser/browser.js";
import { startServer } from "../support/node/server.js";
import { runBots } from "../support/node/snake-bots.js";
import { temporaryDirectory } from "../support/node/temporary-directory.js";

test("a load test's report is one file, which charts the run even if it missed a threshold", async (t) => {
  const server = await startServer(t, { "max-connections": 3 });
  const file = join(temporaryDirectory(), "report.html");
  const flags = ["--players=4", "--seconds=1", "--max-failures=0", "--report", file];
  const { status, stderr } = await runBots(t, ["load", "--url", server.url, ...flags]);
  assert.equal(status, 2, stderr);

  const page = await (await openProfile(t, { viewport: { width: 390, height: 800 } })).newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  assert.deepEqual(requests, [page.url()]);
  assert.equal(await page.textContent("h1"), "3 of 4 players played to the end.");
  assert.match(await page.textContent("table"), /server_full \(once\)/);
  for (const name of [/^Players/, /^Failures/]) {
    const line = page.getByRole("img", { name }).locator(".line").first();
    assert.ok(await line.evaluate((path) => path.getBBox().height > 0), `${name} rises`);
  }
  await audit(page, "the report", { scrollsDown: true });
});
