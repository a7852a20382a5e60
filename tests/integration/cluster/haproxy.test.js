// The shipped configuration in front of mock nodes, which answer with their name and the request's body.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { startHaproxy } from "../../support/cluster/cluster.js";
import { HAPROXY_CONFIG, haproxyCommand, NODE_NAMES } from "../../support/cluster/commands.js";
import { startDnsServer } from "../../support/cluster/dns-server.js";
import { createQuietRoom, joinCluster } from "../../support/cluster/rooms.js";
import { makeCertificate } from "../../support/hosting/certificate.js";
import { assertDropsIdleConnections } from "../../support/hosting/idle-connections.js";
import { get, request } from "../../support/node/http.js";
import { startHttpMock } from "../../support/node/mock-servers.js";
import { freePort } from "../../support/node/ports.js";
import { outputOf } from "../../support/node/program.js";
import { startServer } from "../../support/node/server.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";
import { poll } from "../../support/node/until.js";

const REPLAY_ID = "9b1c64f0e2d7435aa08c5e17f3b6d942";

/** A node's `status` gives the HTTP status for each path. `paths` lists all but health checks. */
async function startMockNode(t, name, options) {
  const node = { status: () => 200, paths: [] };
  const handle = ({ url }, response, body) => {
    if (!/^\/(health|ready)z$/.test(url)) node.paths.push(url);
    response.statusCode = node.status(url);
    response.end(name + body);
  };
  return Object.assign(node, await startHttpMock(t, handle, options));
}

async function startMockCluster(t, options) {
  const [a, b, c] = await Promise.all(NODE_NAMES.map((name) => startMockNode(t, name)));
  const proxy = await startHaproxy(t, [a.port, b.port, c.port], options);

  /** The different answers to a dozen requests, which share a connection as a browser's do. */
  async function answers(path, requestOptions) {
    const agent = new Agent({ keepAlive: true });
    const bodies = new Set();
    for (let i = 0; i < 12; i++) {
      const { status, body } = await request(proxy, path, { ...requestOptions, agent });
      assert.equal(status, 200, path);
      bodies.add(body);
    }
    agent.destroy();
    return [...bodies].sort().join();
  }
  return { a, b, c, proxy, answers };
}

describe("HAProxy", { concurrency: 4 }, () => {
  test("has a configuration without warnings", async () => {
    await outputOf(haproxyCommand(1, [2, 3, 4], { flags: ["-c", "-dW"] }));
  });

  test("sends a URL to the node that it names, however it is typed", async (t) => {
    const { answers } = await startMockCluster(t);
    const routes = {
      "ws?room=BK7QM2X": "b",
      "ws?room=bk7qm2x": "b",
      "ws?x=1&room=%20cK7QM2X+%0D%0A": "c",
      "ws?room=%42K7QM2X": "b",
      "ws?room=BK7QM2X.": "b",
      "ws?room=(b-k7q-m2x)!": "b",
      [`ws?room=${encodeURIComponent("「ＢＫ７ＱＭ２Ｘ」。")}`]: "b",
      [`api/rooms/${encodeURIComponent("ｃｋ９ｑｍ２ｚ")}`]: "c",
      [`api/replays/${encodeURIComponent(`ｂ－${REPLAY_ID}。`)}`]: "b",
      [`api/replays/${REPLAY_ID}.`]: "a",
      "ws?room=C0ARENA": "c",
      "?room=AK7QM2X": "a",
      "api/rooms/cK7qm2x": "c",
      "api/rooms/%20BK7QM2X%20": "b",
      "api/rooms/BK7QM2X/qr?page=http://x/?room=CK7QM2X": "b",
      [`?replay=b-${REPLAY_ID}`]: "b",
      [`?replay=+C-${REPLAY_ID.toUpperCase()}`]: "c",
      [`api/replays/C-${REPLAY_ID}`]: "c",
      [`api/replays/${REPLAY_ID}`]: "a",
      [`?replay=${REPLAY_ID}`]: "a",
    };
    for (const [path, node] of Object.entries(routes))
      assert.equal(await answers(path), node, path);

    const anywhere = ["", "ws", "ws?room=", "ws?room=0ARENA", "ws?room=ZK7QM2X", "ws?room=%zz"];
    for (const path of [...anywhere, "ws?bedroom=BK7QM2X", "api/rooms", "api/scores"]) {
      assert.equal(await answers(path), "a,b,c", path);
    }
  });

  test("sends no new players to a node that is not ready, until none is", async (t) => {
    const { a, b, c, proxy, answers } = await startMockCluster(t);
    const unready = (path) => (path === "/readyz" ? 503 : 200);
    b.status = unready;
    await proxy.waitForHealth("pool/b", "DOWN");
    assert.equal(await answers("ws"), "a,c");
    assert.equal(await answers("ws?room=0ARENA"), "a,c");
    assert.equal(await answers("ws?room=BK7QM2X"), "b");

    a.status = c.status = unready;
    await proxy.waitForHealth("pool/a", "DOWN");
    await proxy.waitForHealth("pool/c", "DOWN");
    assert.equal(await answers(""), "a,b,c");
  });

  test("retries a refused POST on another node, with its body", async (t) => {
    const { b, answers } = await startMockCluster(t);
    b.status = (path) => (path === "/api/rooms" ? 503 : 200);
    assert.equal(await answers("api/rooms", { method: "POST", body: "{}" }), "a{},c{}");
    assert.notDeepEqual(b.paths, []);
  });

  test("fails no request when a node has only just died", async (t) => {
    const { b, answers } = await startMockCluster(t);
    b.stop();
    for (const answer of await Promise.all([answers("ws"), answers("ws?room=B0ARENA")])) {
      assert.match(answer, /^[ac,]+$/);
    }
  });

  test("finds a page's files on the only node that has them, even while it drains", async (t) => {
    const real = await startServer(t, { node: "b" });
    const [a, c] = [await startMockNode(t, "a"), await startMockNode(t, "c")];
    a.status = (path) => (path.includes(".") ? 404 : 200);
    c.status = (path) => (path === "/healthz" ? 200 : 503);
    const proxy = await startHaproxy(t, [a.port, real.port, c.port]);
    const { code } = await createQuietRoom(real);
    await joinCluster(t, real, { room: code });
    real.signal("SIGUSR1");
    await proxy.waitForHealth("pool/b", "DOWN");

    const page = await get(proxy, `?room=${code}`);
    // The manifest keeps its name from one version to the next, so every node has one.
    const files = page
      .match(/(?<=(?:src|href)=")[^"]+\.\w+(?=")/g)
      .filter((file) => file !== "manifest.webmanifest");
    assert.ok(files.some((file) => file.endsWith(".js")));
    const check = async (file) => assert.equal(await get(proxy, file), await get(real, file));
    for (let i = 0; i < 5; i++) await Promise.all(files.map(check));
    await assert.rejects(get(proxy, "none-0123456789ab.js"), /answered (404|503)/);
  });

  test("follows a name that resolves late, and then changes", async (t) => {
    const dns = await startDnsServer(t);
    const config = join(temporaryDirectory(), "haproxy.cfg");
    const withMockDns = readFileSync(HAPROXY_CONFIG, "utf8")
      .replace("parse-resolv-conf", `nameserver ours 127.0.0.1:${dns.port}`)
      .replace("libc,none", "none");
    writeFileSync(config, withMockDns);
    const port = await freePort();
    const { proxy } = await startMockCluster(t, {
      config,
      env: { SNAKE_PROXY_NODE_B: `node-b:${port}` },
    });

    for (const address of ["127.0.0.1", "127.0.0.2"]) {
      await startMockNode(t, address, { port, address });
      dns.address = address;
      await poll(`b is ${address}`, async () => (await get(proxy, "?room=BK7QM2X")) === address);
    }
  });

  test("does not retry when a node says that it has no such room", async (t) => {
    const { a, b, c, proxy } = await startMockCluster(t);
    b.status = (path) => (path.startsWith("/api") ? 404 : 200);
    assert.equal((await request(proxy, "api/rooms/BK7QM2X")).status, 404);
    assert.deepEqual([a.paths, b.paths, c.paths], [[], ["/api/rooms/BK7QM2X"], []]);
  });

  test("blocks /metrics, however it is spelt", async (t) => {
    const { proxy } = await startMockCluster(t);
    const odd = ["/metrics", "%6detrics", "METRICS", "a/../metrics", "./metrics", "%2fmetrics"];
    for (const path of ["metrics", "metrics/", "metrics?room=BK7QM2X", ...odd]) {
      assert.equal((await request(proxy, path)).status, 404, path);
    }
    assert.equal((await request(proxy, "metrics", { base: proxy.url })).status, 404);
  });

  test("reuses no connection that a node may be closing", (t) =>
    assertDropsIdleConnections(t, ({ port }) => startHaproxy(t, [port, port, port])));

  test("speaks TLS when it has a certificate", async (t) => {
    const cwd = temporaryDirectory();
    const { file, keyFile } = await makeCertificate("localhost");
    const [ca, key] = [readFileSync(file), readFileSync(keyFile)];
    writeFileSync(join(cwd, "site.pem"), ca + key);

    const { proxy } = await startMockCluster(t, {
      env: { SNAKE_PROXY_CERTIFICATE: join(cwd, "site.pem") },
    });
    const secure = { url: `https://localhost:${proxy.port}/`, ca };
    assert.equal(await get(secure, "?room=CK7QM2X"), "c");
  });
});
