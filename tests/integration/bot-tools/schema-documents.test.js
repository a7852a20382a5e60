import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { startAdminServer } from "../../support/node/admin.js";
import { Client } from "../../support/node/client.js";
import { get, request } from "../../support/node/http.js";
import { startServer } from "../../support/node/server.js";
import { Contract, component, defined } from "../../support/schema/contract.js";

const contract = new Contract();
const definitions = Object.values(contract.at("schema.json#/$defs"));

test("the server takes the schema's types of message, and no other", async (t) => {
  const client = await new Client(t, await startServer(t)).open();
  client.send({ type: "unknown" });
  const [, listed] = (await client.waitFor("error")).message.split("one of: ");
  const published = contract
    .at(defined("ClientMessage"))
    .oneOf.map(({ $ref }) => contract.at(`schema.json${$ref}`).properties.type.const);
  assert.deepEqual(listed.split(", ").sort(), published.sort());
});

test("each route takes the methods that OpenAPI lists, and no other", async (t) => {
  const server = await startAdminServer(t);
  const [file] = (await get(server, "")).match(/\w+-\w{12}\.js/);
  for (const [route, operations] of Object.entries(contract.at("openapi.json#/paths"))) {
    const path = route.replace("{file}", file).replace(/{\w+}/, "X");
    const { headers } = await request(server, path.slice(1), { method: "DELETE" });
    const allowed = headers.allow.toLowerCase().split(", ");
    const listed = [...Object.keys(operations), ...(operations.get ? ["head"] : [])];
    assert.deepEqual(allowed.sort(), listed.sort(), route);
  }
});

test("OpenAPI lists every route that the manual does", () => {
  const manual = readFileSync("docs/reference/http-api.md", "utf8");
  const routes = [...manual.matchAll(/`(GET|POST) (\/[^`?]*)/g)];
  assert.ok(routes.length >= 12, `only ${routes.length} routes were found`);
  const paths = contract.at("openapi.json#/paths");
  for (const [route, method, path] of routes) {
    const template = path.replace(/CODE|ID/, (name) => `{${name.toLowerCase()}}`);
    assert.ok(paths[template]?.[method.toLowerCase()], route);
  }
});

test("each definition is described", () => {
  assert.deepEqual(
    definitions.filter(({ description }) => !description),
    [],
  );
});

test("any origin may read the two files, and a cache must check that they are current", async (t) => {
  const server = await startServer(t);
  for (const name of ["schema.json", "openapi.json"]) {
    const { headers } = await request(server, `api/${name}`, {
      method: "HEAD",
      headers: { origin: "https://example.org" },
    });
    assert.equal(headers["access-control-allow-origin"], "*");
    assert.equal(headers["cache-control"], "no-cache");
  }
  const [{ url }] = contract.at("openapi.json#/servers");
  assert.equal(new URL(url, "https://example.org/snake/api/openapi.json").pathname, "/snake/");
});

test("a new field passes the published schema, but not these tests", () => {
  const message = { type: "died", tick: 1, cause: "wall", score: 5, ticks: 1 };
  const any = defined("ServerMessage");
  assert.ok(contract.allows("schema.json#", { ...message, mood: "sad" }));
  assert.throws(() => contract.check(any, { ...message, mood: "sad" }), /lacks "mood"/);
  assert.throws(() => contract.check(any, { ...message, score: undefined }), /required.*score/);
  assert.throws(() => contract.check(any, { type: "gossip" }), /gossip/);
});

/** The examples on this page are positions for `snake-server step`, which are not messages. */
const NOT_MESSAGES = "docs/reference/rules.md";

test("every JSON example in the manual fits the schemas", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`),
  ].filter((page) => page.endsWith(".md") && page !== NOT_MESSAGES);
  const bodies = [
    "Settings",
    "Board",
    "RoomList",
    "NewRoom",
    "Room",
    "Refusal",
    "NoticeRequest",
    "BanRequest",
  ].map(component);
  const directions = { "→": defined("ClientMessage"), "←": defined("ServerMessage") };
  // An example is a JSON object that fills the rest of a line or lies between quotes.
  const example = /(?:([→←]) )?(?<![\w":,[])({"\w+": ?["\d[tfn-].*?})(?=$|['`])/gm;
  let count = 0;
  for (const page of pages) {
    for (const [, arrow, text] of readFileSync(page, "utf8").matchAll(example)) {
      const value = JSON.parse(text);
      const fits = (place) => Object.keys(value).every((name) => contract.has(place, value, name));
      const place = directions[arrow] ?? (value.type ? "schema.json#" : bodies.find(fits));
      assert.ok(place, `${page}: ${text} is not the body of any route`);
      contract.check(place, value);
      count++;
    }
  }
  assert.ok(count >= 16, `only ${count} examples were found`);
});
