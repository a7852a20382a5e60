import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  ADMIN_TOKEN,
  AS_ADMIN,
  admin,
  memberNames,
  startAdminServer,
} from "../../support/node/admin.js";
import { getMetric } from "../../support/node/api.js";
import { tryJoin } from "../../support/node/client.js";
import { get, request } from "../../support/node/http.js";
import { runProgram } from "../../support/node/program.js";
import { SNAKE_SERVER, startServer } from "../../support/node/server.js";
import { until } from "../../support/node/until.js";
import { readDocuments } from "../../support/schema/contract.js";

// A unit test makes sure that OpenAPI lists every route that the server has.
const ROUTES = Object.entries(readDocuments()["openapi.json"].paths)
  .filter(([path]) => path.startsWith("/api/admin/"))
  .flatMap(([path, methods]) =>
    Object.keys(methods).map((it) => [it.toUpperCase(), path.slice(1)]),
  );

const filesOf = (page) => page.match(/[\w-]+-[0-9a-f]{12}\.\w+/g);

describe("the admin's routes", { concurrency: 3 }, () => {
  test("each refuses a request without the token or with a wrong one, and does nothing", async (t) => {
    const server = await startAdminServer(t);
    const { room, id } = await tryJoin(t, server, { name: "Ada" });
    const body = JSON.stringify({ room, id, text: "hello", block: ["Ada"] });
    const wrong = [
      {},
      { authorization: "Bearer" },
      { authorization: ADMIN_TOKEN },
      { authorization: `Basic ${ADMIN_TOKEN}` },
      { authorization: `Bearer ${ADMIN_TOKEN.slice(0, -1)}` },
      { authorization: `Bearer ${ADMIN_TOKEN}x` },
      { authorization: `Bearer ${ADMIN_TOKEN.toUpperCase()}` },
    ];
    assert.ok(ROUTES.length >= 16);
    for (const [i, [method, path]] of ROUTES.entries()) {
      for (const headers of wrong) {
        const answer = await request(server, `${path}?token=${ADMIN_TOKEN}`, {
          method,
          headers: { ...headers, "x-forwarded-for": `203.0.113.${i}` },
          body: method === "POST" ? body : undefined,
        });
        assert.equal(answer.status, 401, `${method} ${path} ${headers.authorization}`);
        assert.equal(answer.headers["www-authenticate"], "Bearer");
      }
    }
    assert.deepEqual(await memberNames(server), ["Ada"]);
    const failures = await getMetric(server, "snake_admin_auth_failures_total");
    assert.equal(failures, ROUTES.length * wrong.length);
    assert.doesNotMatch(server.log(), /horse|admin action/i);
  });

  test("do not exist without --admin-token, and nor do the page and its files", async (t) => {
    const [plain, withAdmin] = await Promise.all([startServer(t), startAdminServer(t)]);
    const files = filesOf(await get(withAdmin, "admin")).filter((it) => it.startsWith("admin"));
    assert.equal(files.length, 2);
    for (const [method, path] of [...ROUTES, ...["admin", ...files].map((it) => ["GET", it])]) {
      for (const headers of [AS_ADMIN, { authorization: "Bearer " }]) {
        assert.equal((await request(plain, path, { method, headers })).status, 404, path);
      }
    }
    for (const file of filesOf(await get(withAdmin, ""))) {
      assert.doesNotMatch(await get(withAdmin, file), /api\/admin|Admin-Pass/, file);
    }
  });

  test("limit wrong tokens even from a private address, but not for an admin with a pass", async (t) => {
    const server = await startAdminServer(t);
    const { pass } = await admin(server, "status");
    const statusWith = async (headers) =>
      (await request(server, "api/admin/status", { headers })).status;
    const isLockedOut = async (headers) => {
      for (let tries = 0; (await statusWith({ authorization: "Bearer guess" })) !== 429; tries++) {
        assert.ok(tries < 200);
      }
      return (await statusWith(headers)) === 429;
    };
    // The limit lets one more try through every two seconds, which may fall between two requests.
    await until("the right token is refused too", () => isLockedOut(AS_ADMIN));
    await until("a false pass is", () =>
      isLockedOut({ ...AS_ADMIN, "admin-pass": "0".repeat(32) }),
    );
    assert.equal(await statusWith({ ...AS_ADMIN, "admin-pass": `other, ${pass}` }), 200);
    assert.equal(await statusWith({ "admin-pass": pass }), 401);
    assert.equal(await statusWith({ ...AS_ADMIN, "x-forwarded-for": "203.0.113.9" }), 200);
  });

  test("work on a full server, and log every action", async (t) => {
    const server = await startAdminServer(t, { "max-connections": 1 });
    await tryJoin(t, server);
    assert.equal((await request(server, "api/rooms")).status, 503);
    await get(server, "admin");
    const block = Array.from({ length: 25 }, (_, i) => `Name "${i}"`);
    await admin(server, "names", { block });
    await until("all are logged", () => server.log().match(/action block_name/g)?.length === 25);
    assert.match(server.log(), /block_name: "Name \\"24\\""/);
    assert.equal(
      await getMetric(server, 'snake_moderation_actions_total{action="block_name"}'),
      25,
    );
  });

  test("have a page that no site may frame, whatever --allow-origin says", async (t) => {
    const origin = "https://example.org";
    const server = await startAdminServer(t, { "allow-origin": origin });
    const { headers } = await request(server, "admin", { headers: { origin } });
    assert.match(headers["content-security-policy"], /frame-ancestors 'none'$/);
    assert.equal(headers["x-frame-options"], "DENY");
  });

  test("need a token that is long enough, which is never printed", async () => {
    for (const token of ["nineteen-characters", "pässwörter-sind-kein-ascii"]) {
      const args = ["--admin-token", token];
      const { status, output } = await runProgram({ path: SNAKE_SERVER, args });
      assert.equal(status, 1);
      assert.match(output, /--admin-token .* must be 20 to 256 ASCII characters/);
      assert.ok(!output.includes(token));
    }
  });
});
