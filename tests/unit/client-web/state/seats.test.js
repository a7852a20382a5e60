import assert from "node:assert/strict";
import { test } from "node:test";
import { seatsTaken } from "../../../../client-web/src/state/seats";

test("a seat that is held for the maker counts as taken", () => {
  assert.equal(seatsTaken({ players: [{}, {}] }), 2);
  assert.equal(seatsTaken({ players: [{}, {}], seat_held: true }), 3);
});
