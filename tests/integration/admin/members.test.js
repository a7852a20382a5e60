import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { displayNotice } from "../../../client-web/src/i18n/notices";
import { query } from "../../support/durability/store.js";
import { admin, from, keyOf, memberNames, startAdminServer } from "../../support/node/admin.js";
import { createRoom, getMetric } from "../../support/node/api.js";
import { Client, outcomeOf, tryJoin } from "../../support/node/client.js";
import { get, request } from "../../support/node/http.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";
import { poll } from "../../support/node/until.js";

/** Joins with a key that is made from the name. The client's `target` names it to the admin. */
async function joinAs(t, server, name, fields, options) {
  const client = new Client(t, server, options);
  const { room, id, resume } = await client.join({ name, key: keyOf(name), ...fields });
  return Object.assign(client, { target: { room, id }, resume });
}

describe("an admin", { concurrency: 3 }, () => {
  test("sees the members of every room on every thread, and finds them by name", async (t) => {
    const server = await startAdminServer(t, { threads: 2 });
    const [{ code: room }, unused] = [await createRoom(server), await createRoom(server)];
    await joinAs(t, server, "Ada", { room });
    await joinAs(t, server, "ＡＤＡm", { key: undefined }, from("2001:db8::7"));
    await joinAs(t, server, "Bo", { spectate: true });

    const { rooms } = await admin(server, "rooms");
    assert.deepEqual(
      rooms.map(({ total }) => total),
      [2, 1, 0],
    );
    assert.deepEqual([rooms[1].code, rooms[1].public, rooms[2].code], [room, false, unused.code]);
    assert.equal(rooms[0].members[0].address, "2001:db8::/64");
    assert.deepEqual(await memberNames(server, "?name=+aDa"), ["Ada", "ＡＤＡm"]);
    assert.deepEqual(await memberNames(server, "?limit=1"), ["ＡＤＡm"]);
    await admin(server, "rooms?limit=-1", undefined, 400);
  });

  test("kicks a member, who loses their seat but may come back", async (t) => {
    const server = await startAdminServer(t);
    const [ada] = [await joinAs(t, server, "Ada"), await joinAs(t, server, "Bo")];
    await admin(server, "kick", ada.target);
    assert.equal((await ada.waitFor("error")).code, "kicked");
    assert.equal(await ada.waitForClose(), 4002);
    assert.equal((await admin(server, "kick", ada.target, 404)).code, "no_such_member");
    await admin(server, "kick", { room: "", id: 2 }, 400);
    assert.equal(outcomeOf(await tryJoin(t, server, { resume: ada.resume })), "bad_resume");
    await joinAs(t, server, "Ada");
    assert.deepEqual(await memberNames(server), ["Ada", "Bo"]);
  });

  test("bans a key and an address, through a restart, until the ban is lifted", async (t) => {
    const flags = { "data-dir": temporaryDirectory(), threads: 2 };
    let server = await startAdminServer(t, flags);
    const rude = await joinAs(t, server, "Rude", {}, from("203.0.113.9"));
    const { code: room } = await createRoom(server);
    const otherTab = await joinAs(t, server, "Rude", { room }, from("198.51.100.1"));
    const dropped = await joinAs(t, server, "Away", {}, from("203.0.113.9"));
    await joinAs(t, server, "Ada", {}, from("203.0.113.10"));
    dropped.drop();
    await poll(
      "the seat is kept",
      async () => (await getMetric(server, "snake_connections")) === 3,
    );

    const before = Date.now();
    await admin(server, "bans", { ...rude.target, minutes: 60, by_address: true });
    assert.deepEqual(await memberNames(server), ["Ada"]);
    const [ban] = (await admin(server, "bans")).bans;
    assert.deepEqual([ban.name, ban.by_key, ban.address], ["Rude", true, "203.0.113.9"]);
    assert.ok(Date.parse(ban.until) > before + 3_599_000);
    assert.ok(Date.parse(ban.until) <= Date.now() + 3_600_000);
    for (const client of [rude, otherTab]) {
      const { code, until } = await client.waitFor("error");
      assert.deepEqual([code, until, await client.waitForClose()], ["banned", ban.until, 4002]);
    }
    assert.doesNotMatch(server.log(), new RegExp(`203\\.0|${rude.target.room}`));

    const outcomes = async () =>
      [
        await tryJoin(t, server, { key: keyOf("Rude") }, from("192.0.2.1")),
        await tryJoin(t, server, { spectate: true }, from("203.0.113.9")),
        await tryJoin(t, server, { key: keyOf("Ada") }, from("203.0.113.10")),
      ].map(outcomeOf);
    await server.stop();
    server = await startAdminServer(t, flags);
    assert.deepEqual(await outcomes(), ["banned", "banned", "welcome"]);

    await admin(server, "bans/lift", { id: ban.id });
    assert.deepEqual(await outcomes(), ["welcome", "welcome", "welcome"]);
    await server.stop();
    const stored = JSON.stringify(await query(flags["data-dir"], "SELECT * FROM decisions"));
    assert.match(stored, new RegExp(ban.id));
    assert.doesNotMatch(stored, /203\.0|Rude/);
  });

  test("cannot ban an address that may be everyone's, or a key that is not there", async (t) => {
    const server = await startAdminServer(t);
    for (const options of [undefined, from("192.168.1.5"), from("unknown")]) {
      const { target } = await joinAs(t, server, "Ada", {}, options);
      const { message } = await admin(
        server,
        "bans",
        { ...target, minutes: 5, by_address: true },
        409,
      );
      assert.match(message, /private or unknown/);
    }
    const { room, id } = await tryJoin(t, server);
    await admin(server, "bans", { room, id, minutes: 5 }, 409);
    await admin(server, "bans", { room, id, minutes: 5, by_key: false }, 400);
    assert.deepEqual((await admin(server, "bans")).bans, []);
    assert.equal((await memberNames(server)).length, 4);
  });

  test("closes a room for good, whether anyone is in it or not", async (t) => {
    const flags = { "data-dir": temporaryDirectory() };
    const server = await startAdminServer(t, flags);
    const [used, empty] = [await createRoom(server), await createRoom(server)];
    const clients = [
      await joinAs(t, server, "Ada", { room: used.code }),
      await joinAs(t, server, "Bo"),
    ];
    for (const room of [empty.code.toLowerCase(), ...clients.map(({ target }) => target.room)]) {
      await admin(server, "rooms/close", { room });
      assert.equal((await request(server, `api/rooms/${room}`)).status, 404);
    }
    for (const client of clients) assert.equal(await client.waitForClose(), 1000);
    await server.stop();
    assert.equal((await admin(await startAdminServer(t, flags), "rooms")).total, 0);
  });

  test("announces to those who are there and to newcomers, for a time, as a drain does", async (t) => {
    const server = await startAdminServer(t, { threads: 2 });
    const { code: room } = await createRoom(server);
    const early = await joinAs(t, server, "Ada", { room });
    await admin(server, "notice", { text: ' <b>"Lunch"</b>\r\n' });
    const notice = { type: "notice", text: '<b>"Lunch"</b>' };
    assert.deepEqual(await early.waitFor("notice"), notice);
    assert.deepEqual(await (await joinAs(t, server, "Bo", { room })).waitFor("notice"), notice);
    assert.deepEqual(JSON.parse(await get(server, "api/notice")), notice);
    await admin(server, "notice", { text: "x".repeat(301) }, 400);

    await admin(server, "notice", { text: "Brief", seconds: 1 });
    await early.waitFor("notice", ({ text }) => text === "");
    server.signal("SIGUSR1");
    const drain = await early.waitFor("notice", ({ text }) => /stopping .* 10 minutes/.test(text));
    assert.equal(
      displayNotice(drain.text),
      "This server is stopping for maintenance within 10 min.",
    );
  });
});
