// snake-bots through real Caddy, which picks its certificate by the name that a client asks for.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, test } from "node:test";
import { startBridge, startSnake } from "../../support/bot-tools/battlesnake.js";
import { STARTERS } from "../../support/bot-tools/starters.js";
import { makeCertificate } from "../../support/hosting/certificate.js";
import { LOAD_MACHINE } from "../../support/hosting/forwarded-for.js";
import { startCaddy } from "../../support/hosting/proxies.js";
import { createRoom } from "../../support/node/api.js";
import { startServer } from "../../support/node/server.js";
import { runBots } from "../../support/node/snake-bots.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";

const LOCALHOST = { host: "localhost" };
const through = ({ url, caFile }) => ["--url", url, "--ca-file", caFile];
const trial = (t, flags, { interpreter, file } = STARTERS[0]) =>
  runBots(t, [
    ...["trial", "--rounds=2", "--width=12", "--height=12", ...flags],
    ...["--", interpreter, join("bots/starters", file)],
  ]);

function assertFailed({ status, stderr }, reason) {
  assert.equal(status, 1, stderr);
  assert.match(stderr, reason);
}

describe("snake-bots through TLS", { concurrency: 2 }, () => {
  test("a trial plays, and its bot trusts the same authority", async (t) => {
    const proxy = await startCaddy(t, await startServer(t, { "allow-lockstep": true }), LOCALHOST);
    for (const starter of STARTERS) {
      const { status, stderr } = await trial(t, through(proxy), starter);
      assert.equal(status, 0, stderr);
    }
  });

  test("a load test meets the limit for its address, until the host exempts it", async (t) => {
    const load = async (serverFlags) => {
      const flags = { "trusted-proxy": "127.0.0.1", "max-per-address": 2, ...serverFlags };
      const server = await startServer(t, flags);
      const proxy = await startCaddy(t, server, { ...LOCALHOST, from: LOAD_MACHINE });
      const args = [
        "load",
        ...through(proxy),
        "--players=4",
        "--threads=2",
        "--seconds=1",
        "--json",
      ];
      const { status, stdout, stderr } = await runBots(t, args);
      assert.equal(status, 0, stderr);
      const { connected, failures, address_limited } = JSON.parse(stdout);
      return [connected, failures, address_limited];
    };
    assert.deepEqual(await load({ "exempt-address": "192.0.2.8" }), [2, { server_full: 2 }, true]);
    assert.deepEqual(await load({ "exempt-address": LOAD_MACHINE }), [4, {}, false]);
  });

  test("a Battlesnake at https:// plays on a server at https://", async (t) => {
    const snake = await startSnake(t);
    const snakeProxy = await startCaddy(t, new URL(snake.url), LOCALHOST);
    const server = await startServer(t, { "allow-lockstep": true });
    const proxy = await startCaddy(t, server, LOCALHOST);
    const { code } = await createRoom(server, { mode: "classic", lockstep: true });
    // Each Caddy has its own authority. The file is as an editor on Windows would save it.
    const both = join(temporaryDirectory(), "both.pem");
    writeFileSync(both, `\ufeff${proxy.ca}\n${snakeProxy.ca}`.replaceAll("\n", "\r\n"));

    const bridge = startBridge(t, snakeProxy, proxy.url, "--room", code, "--ca-file", both);
    await snake.waitForRequest(2, "move");
    assert.equal(await bridge.stop("SIGINT"), 0, bridge.stderr);
  });

  test("a Battlesnake's TLS connection is kept between moves, and replaced once it has closed", async (t) => {
    const { file, keyFile } = await makeCertificate("localhost");
    const movesBySocket = new Map();
    const options = { cert: readFileSync(file), key: readFileSync(keyFile) };
    const snake = createServer(options, ({ url, socket }, response) => {
      const moves = (movesBySocket.get(socket) ?? 0) + (url === "/move" ? 1 : 0);
      movesBySocket.set(socket, moves);
      // To its client, this looks like a connection that was closed while it was idle.
      if (moves === 3) return socket.destroy();
      response.end(JSON.stringify({ apiversion: "1", move: "up" }));
    });
    await once(snake.listen(0, "127.0.0.1"), "listening");
    t.after(() => snake.close());

    const server = await startServer(t, { "allow-lockstep": true });
    const { code } = await createRoom(server, { mode: "classic", walls: "wrap", lockstep: true });
    const url = `https://localhost:${snake.address().port}`;
    const bridge = startBridge(t, { url }, server.url, "--room", code, "--ca-file", file);
    const usedUp = () => [...movesBySocket.values()].filter((moves) => moves === 3).length;
    await bridge.until("has used up three connections", () => usedUp() >= 3);
    assert.equal(await bridge.stop("SIGINT"), 0, bridge.stderr);
    assert.doesNotMatch(bridge.output, /no whole HTTP answer/);
  });

  test("a wrong certificate is refused, and the reason is given", async (t) => {
    const server = await startServer(t, { "allow-lockstep": true });
    const [certificate, other] = [await makeCertificate("a.test"), await makeCertificate("a.test")];
    const { port } = new URL((await startCaddy(t, server, { host: "a.test", certificate })).url);

    for (const [host, flags, reason] of [
      ["localhost", [], /not trusted: self-signed certificate.*--ca-file/],
      ["localhost", ["--ca-file", other.file], /not trusted: self-signed certificate/],
      ["localhost", ["--ca-file", certificate.file], /not trusted: hostname mismatch/],
      ["127.0.0.1", ["--ca-file", certificate.file], /not trusted: IP address mismatch/],
    ]) {
      const url = `https://${host}:${port}/`;
      assertFailed(await trial(t, ["--url", url, ...flags]), reason);
      assertFailed(await runBots(t, ["load", "--url", url, "--players=2", ...flags]), reason);
      assertFailed(await runBots(t, ["battlesnake", "--snake", url, ...flags]), reason);
    }
  });

  test("a host that the proxy has no certificate for gets a hint", async (t) => {
    const { port } = new URL((await startCaddy(t, await startServer(t), LOCALHOST)).url);
    const run = await runBots(t, ["load", `--url=https://127.0.0.1:${port}`, "--players=2"]);
    assertFailed(run, /use the host name that it is set up with \(2 times\)\.\n$/);
  });

  test("a port without TLS, or a file without certificates, gets a clear error", async (t) => {
    const { port } = await startServer(t);
    assertFailed(await trial(t, [`--url=wss://127.0.0.1:${port}`]), /TLS failed.*try http:/);
    for (const file of ["README.md", "no-such-file"]) {
      assertFailed(await trial(t, ["--ca-file", file]), /--ca-file must be a file of PEM/);
    }
  });
});
