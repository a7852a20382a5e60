import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { startBridge, startSnake } from "../../support/bot-tools/battlesnake.js";
import { launchStarter, playRounds, STARTERS } from "../../support/bot-tools/starters.js";
import { startCluster } from "../../support/cluster/cluster.js";
import { NODE_NAMES } from "../../support/cluster/commands.js";
import { createQuietRoom } from "../../support/cluster/rooms.js";
import { makeCertificate } from "../../support/hosting/certificate.js";
import { getMetric, getReplay, waitForReplay } from "../../support/node/api.js";
import { socketUrl } from "../../support/node/client.js";
import { runBots } from "../../support/node/snake-bots.js";
import { poll } from "../../support/node/until.js";

const FLAGS = { "allow-lockstep": true, width: 60, height: 60 };
const playerCounts = (nodes, names = NODE_NAMES) =>
  Promise.all(names.map((name) => getMetric(nodes[name], "snake_players")));

describe("through the proxy", { concurrency: 3 }, () => {
  for (const starter of STARTERS) {
    test(`the ${starter.language} starter plays a room, and follows quick play between nodes`, async (t) => {
      const { proxy, nodes } = await startCluster(t, FLAGS);
      const settings = { rounds: 2, width: 12, height: 12, max_players: 2, bots: 2 };
      assert.equal((await playRounds(t, proxy, starter, settings)).finished, true);
      await poll("it has left", async () => `${await playerCounts(nodes)}` === "0,0,0");

      // The proxy sends each of these to a different node.
      for (const _ of NODE_NAMES) launchStarter(t, starter, socketUrl(proxy));
      const nodeWithAll = async () =>
        NODE_NAMES[(await playerCounts(nodes)).indexOf(NODE_NAMES.length)];
      const first = await poll("they play on one node", nodeWithAll);
      assert.equal(await nodes[first].drain(), 0);
      const others = NODE_NAMES.filter((name) => name !== first);
      await poll("they play on another", async () =>
        (await playerCounts(nodes, others)).includes(NODE_NAMES.length),
      );
    });
  }

  for (const [what, flags] of [
    ["quick play", []],
    ["rooms of its own", ["--rooms=6"]],
  ]) {
    test(`snake-bots load fills ${what}`, async (t) => {
      const { proxy } = await startCluster(t, FLAGS);
      const load = ["--players=24", "--seconds=1", "--json", ...flags];
      const { status, stdout, stderr } = await runBots(t, [
        "load",
        "--url",
        socketUrl(proxy),
        ...load,
      ]);
      assert.equal(status, 0, stderr);
      const { connected, failures, updates } = JSON.parse(stdout);
      assert.deepEqual({ connected, failures }, { connected: 24, failures: {} });
      assert.ok(updates > 0);
    });
  }

  test("snake-bots load follows quick play between nodes through TLS", async (t) => {
    const { file, keyFile } = await makeCertificate("localhost");
    appendFileSync(keyFile, readFileSync(file));
    const { proxy } = await startCluster(t, FLAGS, {
      proxy: { env: { SNAKE_PROXY_CERTIFICATE: keyFile } },
    });
    const tls = [`--url=https://localhost:${proxy.port}`, "--ca-file", file];
    const { status, stdout, stderr } = await runBots(t, [
      "load",
      ...tls,
      "--players=9",
      "--seconds=1",
      "--max-failures=0",
    ]);
    assert.equal(status, 0, stderr);
    assert.match(stdout, /players connected +9 of 9/);
  });

  test("snake-bots trial plays, and its links open", async (t) => {
    const { proxy } = await startCluster(t, FLAGS);
    const settings = ["--rounds=5", "--width=15", "--height=15", "--level=hard", "--seed=1"];
    const bot = ["--", process.execPath, "bots/starters/bot.mjs"];
    const trial = await runBots(t, ["trial", "--url", socketUrl(proxy), ...settings, ...bot]);
    assert.equal(trial.status, 0, trial.stderr);
    const [, id] = trial.stdout.match(/\?replay=([abc]-[0-9a-f]{32})/);
    await waitForReplay(proxy, id);
    assert.equal((await getReplay(proxy, id))[0].id, id);
  });

  test("snake-bots battlesnake plays in a room that it makes, and in one it is given", async (t) => {
    const { proxy, nodes } = await startCluster(t, FLAGS);
    const [host, guest] = [await startSnake(t), await startSnake(t)];
    startBridge(t, host, socketUrl(proxy), "--wait=0");
    startBridge(t, guest, socketUrl(proxy), `--room=${(await createQuietRoom(nodes.c)).code}`);
    await host.waitForRequest(1, "move");
    await guest.waitForRequest(3, "move");
  });
});
