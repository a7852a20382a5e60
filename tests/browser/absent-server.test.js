import assert from "node:assert/strict";
import { test } from "node:test";
import { NETWORK_ERROR, visit } from "../support/browser/player.js";
import { Client } from "../support/node/client.js";
import { startServer } from "../support/node/server.js";
import { temporaryDirectory } from "../support/node/temporary-directory.js";
import { until } from "../support/node/until.js";

const expectedError = NETWORK_ERROR;

test("a full server sends its page, which waits for the next free place", async (t) => {
  const server = await startServer(t, { "max-connections": 1 });
  const rival = new Client(t, server);
  await rival.join();
  const ada = await visit(t, server.url, { expectedError });
  await ada.waitForText("Play waits for a place");
  await ada.join("Ada");
  await ada.waitForText("The server is full. Waiting");
  rival.leave();
  await ada.waitForText("Rank 1 of 1");
});

test("Play during a restart joins by itself, and the list of rooms does not lie", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, { expectedError });
  await ada.page.getByRole("button", { name: /^Watch room/ }).waitFor();
  await server.stop();
  await ada.setHidden(true);
  await ada.setHidden(false);
  await ada.waitForText("Cannot reach the server");
  assert.equal(await ada.page.getByText("None yet").count(), 0);

  await ada.join("Ada");
  await ada.page.locator("#notice", { hasText: "Cannot reach the server" }).waitFor();
  await startServer(t, { port: server.port });
  await ada.waitForText("Rank 1 of 1");
});

test("while the server is away the page asks by HTTP, because Firefox delays a failed WebSocket", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, { expectedError });
  await ada.play("Ada");
  await ada.page.evaluate(() => {
    globalThis.socketsTried = 0;
    globalThis.WebSocket = class extends WebSocket {
      number = ++socketsTried;
    };
  });
  let failedRequests = 0;
  ada.page.on("requestfailed", () => failedRequests++);
  await server.stop();
  await until("the page has asked twice", () => failedRequests >= 2);
  assert.equal(await ada.page.evaluate(() => socketsTried), 1);
  await startServer(t, { port: server.port });
  await until("Ada is back", () => ada.received("welcome").length === 2);
});

test("a page goes back into a room that was missing for a while", async (t) => {
  const store = { "data-dir": temporaryDirectory() };
  const server = await startServer(t, store);
  const ada = await visit(t, server.url, { expectedError });
  await ada.host("Ada");
  await server.stop();
  // In a cluster, other nodes answer in this way while the room's own is down.
  const other = await startServer(t, { port: server.port });
  await ada.waitForText("The room is gone");
  await other.stop();
  await startServer(t, { ...store, port: server.port });
  await ada.waitForText("Start round");
});
