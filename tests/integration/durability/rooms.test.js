import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { databaseIn, query } from "../../support/durability/store.js";
import { createRoom, getReplay, getRoom } from "../../support/node/api.js";
import { Client, outcomeOf, tryJoin } from "../../support/node/client.js";
import { request } from "../../support/node/http.js";
import { startServer } from "../../support/node/server.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";
import { poll } from "../../support/node/until.js";

const KEY = "the-secret-key-of-ada";
const DAY_MS = 24 * 60 * 60 * 1000;

const storedRooms = (directory) => query(directory, "SELECT * FROM rooms");

/** A player in a lockstep room, who answers every update until this round is being played. */
class PlayerUntilRound extends Client {
  lastRound;
  #hasStopped = false;

  onMessage({ type, tick, phase, number }) {
    this.#hasStopped ||= phase === "playing" && number === this.lastRound;
    if (type === "state" && !this.#hasStopped)
      this.send({ type: "turn", dir: "up", tick: tick + 1 });
  }
}

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`a hosted room outlasts ${signal}, and the round that was cut is void`, async (t) => {
    const directory = temporaryDirectory();
    const flags = { "data-dir": directory, "allow-lockstep": true };
    const before = await startServer(t, flags);
    const settings = { mode: "royale", width: 12, height: 12, bots: 2, lockstep: true, seed: 1 };
    const { code: room, host } = await createRoom(before, { ...settings, tick_ms: 10_000 });
    const ada = Object.assign(new PlayerUntilRound(t, before), { lastRound: 3 });
    const welcome = await ada.join({ room, host, key: KEY, name: "Ada" });
    const result = await ada.waitFor(
      "round",
      ({ phase, number }) => phase === "result" && number === 2,
    );
    await poll("the third round is on disk", async () =>
      (await storedRooms(directory)).some(({ json }) => JSON.parse(json).voided_round === 3),
    );
    const { replays } = await getRoom(before, room);
    await before.stop(signal);

    const after = await startServer(t, flags);
    const back = new Client(t, after);
    const { id, rules } = await back.join({ room, key: KEY });
    assert.deepEqual({ id, rules }, { id: welcome.id, rules: welcome.rules });
    const { voided, standings } = await back.waitFor("round");
    assert.deepEqual({ voided, standings }, { voided: 3, standings: result.standings });
    assert.equal((await back.waitFor("roster")).host, id);
    assert.deepEqual((await getRoom(after, room)).replays, replays);
    assert.equal((await getReplay(after, replays[1].id)).at(-1).type, "end");

    const files = readdirSync(directory).map((name) =>
      readFileSync(join(directory, name), "latin1"),
    );
    for (const text of [...files, before.log(), after.log()]) {
      for (const secret of [KEY, host, welcome.resume]) assert.ok(!text.includes(secret));
    }
  });
}

test("a room that expires, or is replaced by a newer one, leaves nothing in the store", async (t) => {
  const directory = temporaryDirectory();
  const flags = { "data-dir": directory, "max-rooms": 3 };
  const before = await startServer(t, flags);
  const codes = [];
  for (let i = 0; i < 4; i++) codes.push((await createRoom(before)).code);
  await before.stop();
  const [, expired, expiring, kept] = codes;
  const age = (code, ms) =>
    query(directory, `UPDATE rooms SET empty_since = ${Date.now() - ms} WHERE code = '${code}'`);
  await age(expired, DAY_MS);
  await age(expiring, DAY_MS - 1500);

  const after = await startServer(t, flags);
  await poll("only one room is stored", async () => (await storedRooms(directory)).length === 1);
  for (const code of codes) {
    assert.equal((await request(after, `api/rooms/${code}`)).status, code === kept ? 200 : 404);
  }
});

test("a room that this server's flags do not allow stays stored until they do", async (t) => {
  const flags = { "data-dir": temporaryDirectory() };
  const first = await startServer(t, { ...flags, "allow-lockstep": true });
  const { code } = await createRoom(first, { lockstep: true });
  await first.stop();
  const second = await startServer(t, flags);
  assert.equal((await request(second, `api/rooms/${code}`)).status, 404);
  assert.match(second.log(), /stored room cannot be opened.*--allow-lockstep/);
  await second.stop();
  const third = await startServer(t, { ...flags, "allow-lockstep": true });
  assert.equal((await getRoom(third, code)).lockstep, true);
});

test("a server that starts while the last one is still stopping gets its rooms", async (t) => {
  const flags = { "data-dir": temporaryDirectory() };
  const old = await startServer(t, flags);
  const starting = startServer(t, flags);
  const { code } = await createRoom(old);
  await old.stop();
  assert.equal((await getRoom(await starting, code)).code, code);
});

test("rooms are written again to a store that has taken the place of the old one", async (t) => {
  const [directory, other] = [temporaryDirectory(), temporaryDirectory()];
  await (await startServer(t, { "data-dir": other })).stop();
  const server = await startServer(t, { "data-dir": directory });
  const { code } = await createRoom(server);
  await poll("the room is stored", async () => (await storedRooms(directory)).length);
  renameSync(databaseIn(other), databaseIn(directory));
  await poll("the store is open again", () => server.log().includes("writes again"));
  assert.equal(await server.stop(), 0);
  assert.equal((await getRoom(await startServer(t, { "data-dir": directory }), code)).code, code);
});

test("a second server in the same directory leaves the first one's rooms alone", async (t) => {
  const flags = { "data-dir": temporaryDirectory() };
  const { code } = await createRoom(await startServer(t, flags));
  await poll("the room is stored", async () => (await storedRooms(flags["data-dir"])).length);
  const second = await startServer(t, flags);
  assert.equal((await request(second, `api/rooms/${code}`)).status, 404);
  await poll("it says why", () => second.log().includes("another server uses this data directory"));
});

test("the rooms of a schema 2 store open whole", async (t) => {
  const data = "tests/support/data/store-v2";
  const directory = temporaryDirectory();
  copyFileSync(databaseIn(data), databaseIn(directory));
  // The data set is older than the day for which an empty room is kept.
  await query(directory, "UPDATE rooms SET empty_since = NULL");
  const server = await startServer(t, { "data-dir": directory, "allow-lockstep": true });
  const rooms = JSON.parse(readFileSync(join(data, "rooms.json"), "utf8"));
  assert.ok(rooms.length > 0);
  for (const { room, members } of rooms) {
    const served = await getRoom(server, room.code);
    for (const [field, value] of Object.entries(room))
      assert.deepEqual(served[field], value, field);
    for (const { key, id, outcome } of members) {
      const answer = await tryJoin(t, server, { room: room.code, key });
      assert.equal(outcomeOf(answer), outcome);
      if (outcome === "welcome") assert.equal(answer.id, id);
    }
  }
});
