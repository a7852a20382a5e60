import assert from "node:assert/strict";
import { test } from "node:test";
import { LAN_HOST } from "./harness/browser.js";
import { visit } from "./harness/player.js";
import { startProxy } from "./harness/proxy.js";
import { startServer } from "./harness/server.js";

/** Visits the real page, but answers each of its `join`s with `answer(join)`. */
async function visitStandIn(t, query, answer) {
  const server = await startServer(t);
  const joins = [];
  const standIn = (socket) =>
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type !== "join") return;
      joins.push(new URL(socket.url()).search);
      socket.send(JSON.stringify(answer(message)));
    });
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/\/ws/, standIn);
  };
  return { ada: await visit(t, server.url + query, { prepare }), joins };
}

const refusal = (code, room) => ({ type: "error", code, room, message: `Refused: ${code}` });

test("the game works under a sub-path, over plain HTTP on a LAN", async (t) => {
  const port = await startProxy(t, await startServer(t), "/snake/");
  const ada = await visit(t, `http://${LAN_HOST}:${port}/snake/`);
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  await ada.play("Ada");
  await ada.seesDrawn("Ada");
});

test("a stopped server is named as the cause, and the player can join the next", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.play("Ada");
  await server.stop();
  await ada.reads("The server has stopped.");

  await startServer(t, { port: server.port });
  await ada.page.keyboard.press("Enter");
  await ada.reads("Rank 1 of 1");
  await ada.seesDrawn("Ada");
});

test("a connection that breaks says so", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.play("Ada");
  await server.stop("SIGKILL");
  await ada.page.getByRole("alertdialog", { name: "Connection lost" }).waitFor();
});

test("a connection that falls silent says so", async (t) => {
  const rules = { mode: "arena", width: 20, height: 20, walls: "solid", tick_ms: 100 };
  const { ada } = await visitStandIn(t, "", () => ({ type: "welcome", id: 1, tick: 0, rules }));
  await ada.join("Ada");
  await ada.page.getByText("Joining…").waitFor({ state: "hidden" });
  await ada.page.clock.runFor(12_000);
  await ada.reads("Connection lost");
});

test("a wrong invitation gives the server's reason, and a way on", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `${server.url}?room=NOSUCH`);
  await ada.join("Ada");
  await ada.reads("Could not join");
  await ada.reads(ada.received("error")[0].message);
  await ada.page.getByRole("button", { name: "Join again" }).click();
  await ada.seesDrawn("Ada");
});

test("the room goes in the URL, and is followed when it has moved", async (t) => {
  const { ada, joins } = await visitStandIn(t, "?room=FIRST", ({ room }) =>
    room === "FIRST" ? refusal("moved", "SECOND") : refusal("room_full"),
  );
  await ada.join("Ada");
  await ada.reads("Refused: room_full");
  assert.deepEqual(joins, ["?room=FIRST", "?room=SECOND"]);
});

test("a room that keeps moving is given up", async (t) => {
  const { ada, joins } = await visitStandIn(t, "", () => refusal("moved", "AGAIN"));
  await ada.join("Ada");
  await ada.reads("Refused: moved");
  assert.equal(joins.length, 4);
});
