import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isQuickPlayCode,
  replayFromText,
  roomFromText,
} from "../../../../client-web/src/net/codes";
import {
  asksToMute,
  isLoopback,
  leaderboardFromUrl,
  pageUrl,
  qrUrl,
  replayFileUrl,
  replayFromUrl,
  replayUrl,
  roomFromUrl,
  scoresUrl,
  socketUrl,
} from "../../../../client-web/src/net/urls";

for (const [page, room, address] of [
  ["http://localhost:8080/", undefined, "ws://localhost:8080/ws"],
  ["https://example.org/snake/", undefined, "wss://example.org/snake/ws"],
  ["http://[::1]:81/?from=mail#top", "K7QM2X", "ws://[::1]:81/ws?room=K7QM2X"],
  ["http://localhost/", "a&b#c", "ws://localhost/ws?room=a%26b%23c"],
]) {
  test(`the page ${page} opens ${address}`, () => {
    assert.equal(socketUrl(page, room), address);
  });
}

test("an invitation is trimmed, and an empty one is none", () => {
  assert.equal(roomFromUrl("http://localhost/?room=+k7qm2x%20"), "K7QM2X");
  assert.equal(roomFromUrl("http://localhost/?room=+"), undefined);
  assert.equal(roomFromUrl("http://localhost/"), undefined);
});

test("a code is read as people type or paste it", () => {
  for (const text of ["k7qm2x", " K7Q-M2X\r\n", "\ufeffk7q m2x", "http://a/b/?x=1&room=k7qm2x#c"]) {
    assert.equal(roomFromText(text), "K7QM2X", text);
  }
  assert.equal(roomFromText("europe12 k7q-m2x"), "EUROPE12K7QM2X");
});

const toFullWidth = (text) =>
  text.replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));
const AFTER_A_LINK = [
  ".",
  ")",
  "!!",
  "%22",
  "。",
  "。来玩",
  " come and play",
  "%20at%208",
  "\r\nSee you",
  ",now",
  "/",
  "\u200b",
];

for (const [kind, id, fromUrl, fromText] of [
  ["room", "K7QM2X", roomFromUrl, roomFromText],
  ["room", "EU2K7QM2X", roomFromUrl, roomFromText],
  ["replay", "b-9b1c64f0e2d7435aa08c5e17f3b6d942", replayFromUrl, replayFromText],
]) {
  test(`the link to the ${kind} ${id} opens with words after it, or in full-width letters`, () => {
    const page = `https://example.org/?${kind}=`;
    for (const value of [...AFTER_A_LINK.map((after) => id + after), toFullWidth(id)]) {
      // A browser drops the line breaks from an address.
      if (!value.includes("\n")) assert.equal(fromUrl(page + value), id, value);
      assert.equal(fromText(`Look: ${page}${value}`), id, value);
    }
    assert.equal(fromText(toFullWidth(page + id)), id);
  });
}

test("a typed code may be in full-width letters, or end a sentence", () => {
  for (const text of [toFullWidth("k7q-m2x"), "K7QM2X.", '"K7QM2X"'])
    assert.equal(roomFromText(text), "K7QM2X", text);
  assert.equal(replayFromText("K7QM2X"), undefined);
});

test("a code is found in a sentence", () => {
  for (const text of ["Code: K7QM2X", "room K7QM2X", "K7QM2X see you"]) {
    assert.equal(roomFromText(text), "K7QM2X", text);
  }
});

test("a quick-play code is told apart from a room's", () => {
  const codes = ["0ARENA", "B0ARENA", "K7QM2X", "N10KMNPQR"];
  assert.deepEqual(codes.filter(isQuickPlayCode), ["0ARENA", "B0ARENA"]);
});

test("an invitation and its QR code keep the page's path, and drop the rest", () => {
  const page = "https://example.org/snake/?from=mail#top";
  assert.equal(pageUrl(page, "K7QM2X"), "https://example.org/snake/?room=K7QM2X");
  assert.equal(
    qrUrl(page, "K7QM2X"),
    "https://example.org/snake/api/rooms/K7QM2X/qr?page=https%3A%2F%2Fexample.org%2Fsnake%2F",
  );
});

test("only addresses of one's own machine are loopback", () => {
  const own = ["localhost", "a.localhost", "127.0.0.1", "127.8.0.2", "[::1]", "0.0.0.0"];
  const others = ["192.168.1.4", "localhost.example.org", "127.example.org", "[fd00::1]"];
  assert.deepEqual(
    [...own, ...others].filter((host) => isLoopback(`http://${host}:8080/`)),
    own,
  );
});

const PAGE = "https://example.org/snake/";

test("a leaderboard's URL is beside the page, and is read as people type it", () => {
  const choice = { mode: "classic", period: "day" };
  assert.equal(scoresUrl(`${PAGE}?room=AB`, {}), `${PAGE}?scores`);
  assert.deepEqual(leaderboardFromUrl(scoresUrl(PAGE, choice)), choice);
  assert.deepEqual(leaderboardFromUrl(`${PAGE}?Scores&mode=Classic&period=DAY`), choice);
  assert.deepEqual(leaderboardFromUrl(`${PAGE}?scores&mode=chess&period=never`), {});
  assert.equal(leaderboardFromUrl(`${PAGE}?room=AB`), undefined);
});

test("a replay's id passes through URLs unchanged, and leads to no other route", () => {
  for (const id of ["9b1c", "Node2-9b1c", "../rooms?x=1#"]) {
    assert.equal(replayFromUrl(replayUrl(PAGE, id)), id);
    const file = replayFileUrl(PAGE, id);
    assert.equal(file, `${PAGE}api/replays/${encodeURIComponent(id)}`);
  }
});

test("the big screen's URL can mute it", () => {
  assert.ok(asksToMute("http://localhost/?room=ABC&screen&mute"));
  assert.ok(!asksToMute("http://localhost/?room=ABC&screen"));
});
