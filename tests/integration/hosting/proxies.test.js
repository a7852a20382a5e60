import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { visit } from "../../support/browser/player.js";
import {
  ADDRESS_LIMITS,
  assertLimitsEachAddress,
  LOAD_BALANCER,
} from "../../support/hosting/forwarded-for.js";
import { assertDropsIdleConnections } from "../../support/hosting/idle-connections.js";
import { previewCard } from "../../support/hosting/preview-card.js";
import { configFromManual, startCaddy, startNginx } from "../../support/hosting/proxies.js";
import { request } from "../../support/node/http.js";
import { startServer } from "../../support/node/server.js";
import { until } from "../../support/node/until.js";

const PROXIES = { Caddy: startCaddy, nginx: startNginx };

describe("behind a proxy", { concurrency: 2 }, () => {
  for (const [name, startProxy] of Object.entries(PROXIES)) {
    test(`a snake is steered through ${name}`, async (t) => {
      const { url } = await startProxy(t, await startServer(t, { "trusted-proxy": "127.0.0.1" }));
      const ada = await visit(t, url, { ignoreHTTPSErrors: true });
      await ada.play("Ada");
      await ada.waitForDrawnText("Ada");
      const [key, dir] = /up|down/.test(ada.snake().dir) ? ["KeyA", "left"] : ["KeyW", "up"];
      await ada.page.keyboard.press(key);
      await until("the snake turns", () => ada.snake()?.dir === dir);
    });

    // The server refuses a browser's POST and WebSocket unless `Host` arrives with its port.
    test(`two friends play a private game through ${name}`, async (t) => {
      const { url } = await startProxy(t, await startServer(t, { "trusted-proxy": "127.0.0.1" }));
      const ada = await visit(t, url, { ignoreHTTPSErrors: true });
      const link = await ada.host("Ada");
      assert.ok(link.startsWith(`${url}?room=`), link);

      const bob = await visit(t, link, { ignoreHTTPSErrors: true });
      await bob.join("Bob");
      await ada.waitForText("Players: 2 of 4");
      await ada.press("Start round");
      await bob.waitForDrawnText("Bob");
    });

    test(`through ${name}, the limit for one address holds, even with a forged X-Forwarded-For`, async (t) => {
      const flags = { "trusted-proxy": `127.0.0.1,${LOAD_BALANCER}`, ...ADDRESS_LIMITS };
      const proxy = await startProxy(t, await startServer(t, flags));
      await assertLimitsEachAddress(t, proxy, { untrusted: "127.0.0.3" });
    });

    test(`a preview card has the game's address at ${name}`, async (t) => {
      const proxy = await startProxy(t, await startServer(t));
      assert.equal((await previewCard(proxy, "?room=ABCDEF")).url, `${proxy.url}?room=ABCDEF`);
    });

    test(`${name} keeps the metrics private`, async (t) => {
      const proxy = await startProxy(t, await startServer(t));
      assert.equal((await request(proxy, "metrics")).status, 404);
      for (const path of ["metrics?a", "metrics/", "/metrics", "%6detrics", "a/../metrics"]) {
        assert.doesNotMatch((await request(proxy, path)).body, /snake_players/, path);
      }
      const { host } = new URL(proxy.url);
      for (const base of [`http://${host}/`, `http:http://${host}/`, `x:http://${host}/`]) {
        assert.doesNotMatch(
          (await request(proxy, "metrics", { base })).body,
          /snake_players/,
          base,
        );
      }
    });

    test(`${name} reuses no connection that the server may be closing`, (t) =>
      assertDropsIdleConnections(t, (mock) => startProxy(t, mock)));
  }
});

test("Compose gives Caddy the manual's configuration", () => {
  const changes = { "snake.example.org": "{$SNAKE_DOMAIN}", "127.0.0.1": "server" };
  assert.equal(readFileSync("docker/Caddyfile", "utf8"), configFromManual("caddyfile", changes));
});
