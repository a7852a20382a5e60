import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../../support/browser/audit.js";
import { PHONE } from "../../support/browser/devices.js";
import { NETWORK_ERROR, visit } from "../../support/browser/player.js";
import { startCluster } from "../../support/cluster/cluster.js";
import { createQuietRoom, joinCluster, nodeOf } from "../../support/cluster/rooms.js";
import { startServer } from "../../support/node/server.js";
import { until } from "../../support/node/until.js";

const expectedError = NETWORK_ERROR;

const welcomeOf = (player) => player.received("welcome").at(-1);
const roomInAddressBar = ({ page }) => new URL(page.url()).searchParams.get("room");

const waitForMoveFrom = (player, node) =>
  until(`the player is welcomed by another node than ${node}`, () => {
    const welcome = welcomeOf(player);
    return nodeOf(welcome.room) !== node && welcome;
  });

async function assertKeepsSeatOverReload(player) {
  const before = welcomeOf(player);
  await player.page.reload();
  await until("another welcome", () => welcomeOf(player) !== before);
  assert.deepEqual([welcomeOf(player).room, welcomeOf(player).id], [before.room, before.id]);
}

test("an invitation works through the proxy; its node dies, and only quick play goes on", async (t) => {
  const { proxy, nodes } = await startCluster(t, { mode: "royale", walls: "solid" });
  const ada = await visit(t, proxy.url, { expectedError });
  const bob = await visit(t, await ada.host("Ada"), { expectedError });
  await bob.join("Bob");
  await ada.waitForText("Players: 2 of 4");
  await until("the QR code shows", () => ada.page.locator("#qr").evaluate((it) => it.naturalWidth));

  // This code asks for quick play on Ada's node, in a mode that is not the cluster's default.
  const node = nodeOf(welcomeOf(ada).room);
  const { welcome } = await joinCluster(t, proxy, { room: `${node}0ARENA` });
  await bob.page.goto(`${proxy.url}?room=${welcome.room}`);
  await bob.play("Bob");
  assert.equal(welcomeOf(bob).room, welcome.room);

  const killedAt = performance.now();
  await nodes[node].stop("SIGKILL");
  const { name, rules } = await waitForMoveFrom(bob, node);
  t.diagnostic(`In a new game after ${Math.round(performance.now() - killedAt)} ms`);
  assert.deepEqual([name, rules.mode], ["Bob", "arena"]);
  await ada.waitForText("The room is gone");
  await bob.press("Play again");
  await until("Bob has a new snake", () => bob.snake());
  await assertKeepsSeatOverReload(bob);
});

test("a drain moves a player and the backdrop, and tells a host why no round starts", async (t) => {
  const { proxy, nodes } = await startCluster(t, { "drain-seconds": 30 });
  const ada = await visit(t, `${proxy.url}?room=B0ARENA`, { expectedError });
  await ada.play("Ada");
  const { skin } = await until("a snake", () => ada.snake());

  const { code, host } = await createQuietRoom(nodes.b, {
    mode: "royale",
    walls: "solid",
    bots: 4,
  });
  const prepare = (page) =>
    page.addInitScript(
      ([key, token]) => sessionStorage.setItem(key, JSON.stringify(token)),
      [`snake-arena.host.${code}`, host],
    );
  const bob = await visit(t, `${proxy.url}?room=${code}`, { ...PHONE, prepare, expectedError });
  await bob.join("Bob");
  await bob.waitForText("Start round");

  const rooms = [];
  const noteRooms = (page) =>
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const { type, room } = JSON.parse(payload);
        if (type === "welcome") rooms.push(room);
      }),
    );
  await visit(t, proxy.url, { prepare: noteRooms, expectedError });
  await until("the backdrop shows Ada's arena", () => rooms.at(-1) === welcomeOf(ada).room);

  nodes.b.drain();
  await ada.waitForText("You are now on another server.");
  const { room } = await waitForMoveFrom(ada, "b");
  assert.equal(roomInAddressBar(ada), room);
  await ada.press("Play again");
  const moved = await until("a snake", () => ada.snake());
  assert.deepEqual([moved.name, moved.skin], ["Ada", skin]);
  await assertKeepsSeatOverReload(ada);
  await until("the backdrop follows", () => rooms.at(-1) === room);

  await bob.press("Start round");
  const refusal = await until("a refusal", () => bob.received("error").at(-1));
  assert.equal(refusal.code, "not_now");
  await bob.waitForText("This server stops before a round could end");
});

test("the longest code fits a phone, and is taken as people type it", async (t) => {
  const { url } = await startServer(t, { node: "wwwwwwww" });
  const ada = await visit(t, url, PHONE);
  await ada.host("Ada");
  const { room } = welcomeOf(ada);
  await ada.waitForText(room);
  await audit(ada.page, "the lobby");

  await ada.page.goto(url);
  await ada.page.getByLabel("Join with a code").fill(` ${room.toLowerCase()} `);
  await ada.page.keyboard.press("Enter");
  await ada.waitForText("Start round");
  assert.equal(roomInAddressBar(ada), room);
});
