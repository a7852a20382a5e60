import assert from "node:assert/strict";
import { test } from "node:test";
import { invitedRoom, socketAddress } from "../../client-web/src/net/address";

for (const [page, room, address] of [
  ["http://localhost:8080/", undefined, "ws://localhost:8080/ws"],
  ["https://example.org/snake/", undefined, "wss://example.org/snake/ws"],
  ["http://[::1]:81/?from=mail#top", "K7QM2X", "ws://[::1]:81/ws?room=K7QM2X"],
  ["http://localhost/", "a&b#c", "ws://localhost/ws?room=a%26b%23c"],
]) {
  test(`the page ${page} opens ${address}`, () => {
    assert.equal(socketAddress(page, room), address);
  });
}

test("an invitation is trimmed, and an empty one is none", () => {
  assert.equal(invitedRoom("http://localhost/?room=+k7qm2x%20"), "k7qm2x");
  assert.equal(invitedRoom("http://localhost/?room=+"), undefined);
  assert.equal(invitedRoom("http://localhost/"), undefined);
});
