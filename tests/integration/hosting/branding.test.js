import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { previewCard } from "../../support/hosting/preview-card.js";
import { createRoom } from "../../support/node/api.js";
import { tryJoin } from "../../support/node/client.js";
import { get, request } from "../../support/node/http.js";
import { runProgram } from "../../support/node/program.js";
import { SNAKE_SERVER, startServer } from "../../support/node/server.js";

test("an invitation and a replay each have a card, with a picture that chats accept", async (t) => {
  const server = await startServer(t, { title: "Class 7b" });
  const titles = {
    "": "Class 7b",
    "?room=ABCDEF": "Join a game on Class 7b",
    "?replay=0123abcd": "A replay from Class 7b",
  };
  for (const [query, title] of Object.entries(titles)) {
    const card = await previewCard(server, query);
    assert.deepEqual([card.title, card.url], [title, server.url + query]);
  }
  const card = await previewCard(server, "?fbclid=%|[&room=ABCDEF&from=Ada");
  assert.equal(card.url, `${server.url}?room=ABCDEF`);

  const { status, headers } = await request(server, card.image.replace(server.url, ""));
  assert.deepEqual([status, headers["content-type"]], [200, "image/png"]);
  const png = readFileSync("client-web/src/preview.png");
  const size = [png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.deepEqual(size.map(String), [card["image:width"], card["image:height"]]);
  assert.ok(png.length < 300_000, "WhatsApp shows no larger picture");
});

test("the page of a real room is that of any other code, so it gives nothing away", async (t) => {
  const server = await startServer(t);
  const { code } = await createRoom(server);
  assert.equal((await tryJoin(t, server, { room: code, name: "Ada" })).type, "welcome");
  const page = await get(server, `?room=${code}`);
  assert.equal(page.replaceAll(code, "NOSUCH"), await get(server, "?room=NOSUCH"));
});

test("a card's links lead to the public URL, whatever the request says", async (t) => {
  const server = await startServer(t, { "public-url": "https://example.org/snake" });
  const card = await previewCard(server, "?room=ABCDEF", { host: "other.example" });
  assert.equal(card.url, "https://example.org/snake/?room=ABCDEF");
  assert.match(card.image, /^https:\/\/example\.org\/snake\/preview-\w+\.png$/);
});

test("markup in a link or a header stays out of the page", async (t) => {
  const server = await startServer(t);
  const markup = '"><b>';
  assert.ok(!(await get(server, `?room=${markup}`)).includes(markup));
  for (const name of ["host", "x-forwarded-prefix"]) {
    const card = await previewCard(server, "", { [name]: markup });
    assert.deepEqual([card.title, card.url], ["Snake Arena", undefined]);
  }
});

test("the plain page has the card of the address that each request names", async (t) => {
  const server = await startServer(t);
  // These are more addresses than the server keeps pages for.
  const hosts = Array.from({ length: 18 }, (_, index) => `host${index}.example`);
  for (const host of [...hosts, hosts[0], hosts[17]]) {
    assert.equal((await previewCard(server, "", { host })).url, `http://${host}/`);
  }
});

test("the page's policy names its own WebSocket for older WebKit, and nothing else", async (t) => {
  const server = await startServer(t);
  for (const [host, sources] of [
    ["a.example:81", "'self' ws://a.example:81 wss://a.example:81"],
    ["[::1]:81", "'self'"],
    ["a.example; script-src *", "'self'"],
  ]) {
    const { headers } = await request(server, "", { headers: { host } });
    assert.equal(headers["content-security-policy"].match(/connect-src ([^;]*)/)[1], sources);
  }
});

test("only the game's page may be framed, and only by the allowed sites", async (t) => {
  const ancestors = async (server, path) => {
    const { headers } = await request(server, path);
    return headers["content-security-policy"].match(/frame-ancestors ([^;]*)/)[1];
  };
  const server = await startServer(t, { "allow-origin": "https://A.example/,http://b.example:81" });
  assert.equal(await ancestors(server, "?room=ABCDEF"), "https://a.example http://b.example:81");
  for (const path of ["admin", "api/rooms", "metrics"]) {
    assert.equal(await ancestors(server, path), "'none'", path);
  }
  assert.equal(await ancestors(await startServer(t), ""), "'none'");
});

test("a title that cannot be shown, or that a comment may have cut, is refused", async () => {
  const refusals = [
    ["x".repeat(121), /--title \(SNAKE_TITLE\) must be visible text on one line, in at most 120/],
    ["two\nlines", /must be visible text/],
    ["\u200B", /must be visible text/],
    ["Room #5", /quote the value/],
  ];
  for (const [SNAKE_TITLE, message] of refusals) {
    const program = await runProgram({ path: SNAKE_SERVER, args: ["step"], env: { SNAKE_TITLE } });
    assert.equal(program.status, 1);
    assert.match(program.stderr, message);
  }
});
