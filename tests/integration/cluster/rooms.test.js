import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { startCluster } from "../../support/cluster/cluster.js";
import { HAPROXY_CONFIG, NODE_NAMES } from "../../support/cluster/commands.js";
import {
  assertKeepsPlaying,
  createQuietRoom,
  joinCluster,
  listRoomCodes,
  nodeOf,
} from "../../support/cluster/rooms.js";
import {
  ADDRESS_LIMITS,
  assertLimitsEachAddress,
  LOAD_BALANCER,
} from "../../support/hosting/forwarded-for.js";
import { outcomeOf, tryJoin } from "../../support/node/client.js";
import { get } from "../../support/node/http.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";
import { poll } from "../../support/node/until.js";

describe("in a cluster", { concurrency: 4 }, () => {
  test("an invitation works from any connection", async (t) => {
    const { proxy } = await startCluster(t);
    const codes = [];
    for (const _ of NODE_NAMES) codes.push((await createQuietRoom(proxy)).code);
    assert.deepEqual(codes.map(nodeOf).sort(), NODE_NAMES);

    for (const code of codes) {
      for (const typed of [code, code.toLowerCase(), `%20${code}%20`]) {
        assert.equal((await tryJoin(t, proxy, {}, { room: typed })).room, code);
        assert.equal(JSON.parse(await get(proxy, `api/rooms/${typed}`)).code, code);
        assert.match(await get(proxy, `api/rooms/${typed}/qr?page=${proxy.url}`), /<svg/);
      }
    }
  });

  test("a resume finds its node, whether or not the URL names it", async (t) => {
    const { proxy, nodes } = await startCluster(t);
    const { code } = await createQuietRoom(nodes.b);
    let ada = await joinCluster(t, proxy, { room: code });
    const { id } = ada.welcome;
    for (const _ of NODE_NAMES) {
      ada.drop();
      ada = await joinCluster(t, proxy, { room: code, resume: ada.welcome.resume });
      assert.equal(ada.welcome.id, id);
    }
    const atWrongNode = await tryJoin(t, nodes.a, { resume: ada.welcome.resume });
    assert.deepEqual([atWrongNode.code, atWrongNode.room], ["moved", code]);
  });

  test("a join for another node's room is redirected, if the URL does not name the room", async (t) => {
    const { proxy, nodes } = await startCluster(t);
    const { code } = await createQuietRoom(nodes.c);
    const answers = [];
    for (const _ of NODE_NAMES) answers.push(await tryJoin(t, proxy, { room: code }));
    const outcomes = answers.map((answer) => `${outcomeOf(answer)} ${answer.room}`);
    assert.deepEqual(outcomes.sort(), [`moved ${code}`, `moved ${code}`, `welcome ${code}`]);

    const unknownNode = await tryJoin(t, proxy, {}, { room: "ZK7QM2X" });
    assert.equal(unknownNode.code, "no_such_room");
  });

  const LARGE_BOARD = { width: 40, height: 40 };
  const roomsOf = (players) => [...new Set(players.map(({ welcome }) => welcome.room))];

  test("ten players who come at once share an arena", async (t) => {
    const { proxy } = await startCluster(t, LARGE_BOARD);
    const rooms = roomsOf(
      await Promise.all(Array.from({ length: 10 }, () => joinCluster(t, proxy))),
    );
    assert.equal(rooms.length, 1, `${rooms}`);
  });

  test("ten players who come one by one share an arena", async (t) => {
    const { proxy, nodes } = await startCluster(t, LARGE_BOARD);
    const players = [];
    while (players.length < 10) {
      players.push(await joinCluster(t, proxy));
      // The first five come before the nodes have heard of the arena, and the rest after.
      if (players.length !== 5) continue;
      for (const name of NODE_NAMES) {
        await poll(
          `${name} lists the arena`,
          async () => (await listRoomCodes(nodes[name])).length > 0,
        );
      }
    }
    assert.equal(roomsOf(players).length, 1, `${roomsOf(players)}`);
  });

  test("a full node keeps its rooms, and new players go elsewhere", async (t) => {
    const { proxy, nodes } = await startCluster(
      t,
      {},
      { nodeFlags: { a: { "max-connections": 2 } } },
    );
    const { code } = await createQuietRoom(nodes.a);
    const [ada, bob] = [
      await joinCluster(t, proxy, { room: code }),
      await joinCluster(t, proxy, { room: code }),
    ];
    await proxy.waitForHealth("pool/a", "DOWN");

    assert.equal((await tryJoin(t, proxy, {}, { room: code })).code, "server_full");
    assert.match(await get(proxy, `?room=${code}`), /<html/);
    for (const _ of NODE_NAMES) assert.notEqual(nodeOf((await createQuietRoom(proxy)).code), "a");
    await assertKeepsPlaying(ada);
    bob.leave();
    await bob.waitForClose();
    await poll("a new player gets the free connection", async () => {
      return (await tryJoin(t, proxy, {}, { room: code })).room === code;
    });
  });

  test("the limit for one address holds, even with a forged X-Forwarded-For", async (t) => {
    const behindBalancer = { env: { SNAKE_PROXY_FRONT: LOAD_BALANCER } };
    const { proxy, nodes } = await startCluster(t, ADDRESS_LIMITS, { proxy: behindBalancer });
    const { code } = await createQuietRoom(nodes.b);
    // The node trusts 127.0.0.1, so it would believe a header from there if HAProxy passed it on.
    await assertLimitsEachAddress(t, proxy, { room: code, untrusted: "127.0.0.1" });
  });

  test("adding a node, as the manual says, moves no room and interrupts no game", async (t) => {
    const config = join(temporaryDirectory(), "haproxy.cfg");
    const shipped = readFileSync(HAPROXY_CONFIG, "utf8");
    writeFileSync(config, shipped);
    const { proxy, nodes, startNode, waitForNodeCount } = await startCluster(
      t,
      {},
      { proxy: { config } },
    );
    const { code } = await createQuietRoom(nodes.c);
    const ada = await joinCluster(t, proxy, { room: code });

    const d = await startNode("d");
    const [line] = readFileSync("docs/hosting/scaling.md", "utf8").match(/server d node-d:8080/);
    const added = line.replace("node-d:8080", `127.0.0.1:${d.port}`);
    writeFileSync(config, shipped.replace(/^ *server c .*/gm, `$&\n    ${added}`));
    proxy.reload();
    await waitForNodeCount(4);

    const room = await poll("d gets a room", async () => {
      const made = await createQuietRoom(proxy);
      return nodeOf(made.code) === "d" && made.code;
    });
    assert.equal((await joinCluster(t, proxy, { room })).node, "d");
    assert.equal((await joinCluster(t, proxy, { room: code })).node, "c");
    await assertKeepsPlaying(ada);
  });
});
