import assert from "node:assert/strict";
import { test } from "node:test";
import { LAN_HOST } from "./harness/browser.js";
import { isBackdropJoin, visit } from "./harness/player.js";
import { startProxy } from "./harness/proxy.js";
import { startServer } from "./harness/server.js";
import { until } from "./harness/until.js";

/** Visits the real page, but answers each of its `join`s with `answer(join, socket)`. */
async function visitStandIn(t, query, answer) {
  const server = await startServer(t);
  const joins = [];
  const standIn = (socket) =>
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type !== "join" || isBackdropJoin(message)) return;
      joins.push(new URL(socket.url()).search);
      const reply = answer(message, socket);
      if (reply) socket.send(JSON.stringify(reply));
    });
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/\/ws/, standIn);
  };
  return { ada: await visit(t, server.url + query, { prepare }), joins };
}

const rules = { mode: "arena", width: 20, height: 20, walls: "solid", tick_ms: 100 };
const welcome = { type: "welcome", id: 1, room: "ROOM", resume: "ROOM.1", tick: 0, rules };
const refusal = (code, room) => ({ type: "error", code, room, message: `Refused: ${code}` });

test("the game works under a sub-path, over plain HTTP on a LAN", async (t) => {
  const { port } = await startProxy(t, await startServer(t), "/snake/");
  const ada = await visit(t, `http://${LAN_HOST}:${port}/snake/`);
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  await ada.play("Ada");
  await ada.seesDrawn("Ada");
});

test("a connection that falls silent is replaced", async (t) => {
  const { ada, joins } = await visitStandIn(t, "", () => welcome);
  await ada.join("Ada");
  await ada.page.getByText("Joining…").waitFor({ state: "hidden" });
  await ada.page.clock.runFor(13_000);
  await until("a second join", () => joins.length > 1);
  assert.deepEqual(joins, ["", "?room=ROOM"]);
});

for (const [code, text] of [
  [1008, "too much too fast"],
  [4001, "went on in another window"],
  [4002, "The host removed you"],
]) {
  test(`close ${code} is explained, and neither time nor a reload rejoins`, async (t) => {
    const { ada, joins } = await visitStandIn(t, "", (_, socket) => {
      socket.send(JSON.stringify(welcome));
      socket.close({ code });
    });
    await ada.join("Ada");
    await ada.reads(text);
    await ada.page.clock.fastForward(60_000);
    await ada.page.reload();
    await ada.reads("New private game");
    assert.equal(joins.length, 1);
  });
}

test("a filled board is a win", async (t) => {
  const { ada } = await visitStandIn(t, "", (_, socket) => {
    socket.send(JSON.stringify({ ...welcome, rules: { ...rules, mode: "classic" } }));
    return { type: "won", tick: 1, score: 400 };
  });
  await ada.join("Ada");
  await ada.reads("You filled the board");
  await ada.reads("400");
});

test("the room goes in the URL, and is followed when it has moved", async (t) => {
  const { ada, joins } = await visitStandIn(t, "?room=FIRST", ({ room }) =>
    room === "FIRST" ? refusal("moved", "SECOND") : refusal("room_full"),
  );
  await ada.join("Ada");
  await ada.reads("The room is full");
  assert.deepEqual(joins, ["?room=FIRST", "?room=SECOND"]);
});

test("a room that keeps moving is given up", async (t) => {
  const { ada, joins } = await visitStandIn(t, "", () => refusal("moved", "AGAIN"));
  await ada.join("Ada");
  await ada.reads("Refused: moved");
  assert.equal(joins.length, 4);
});
