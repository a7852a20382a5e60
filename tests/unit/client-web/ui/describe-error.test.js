import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HttpError } from "../../../../client-web/src/net/http";
import {
  describeCompanionError,
  describeError,
  describeHttpError,
  describeRoomError,
} from "../../../../client-web/src/ui/describe-error";
import { OWN } from "../../../support/client-web/positions.js";
import { roomAfter, round } from "../../../support/client-web/room-messages.js";

const readSchema = (name) => JSON.parse(readFileSync(`common/protocol/schema/${name}`, "utf8"));

test("no error shows the server's own text, even if its code is unknown", () => {
  const codes = [
    ...readSchema("schema.json").$defs.Error.properties.code.enum,
    ...readSchema("openapi.json").components.schemas.Refusal.properties.code.enum,
    "from_a_newer_server",
  ];
  for (const code of codes) {
    const text = describeError({ code, message: "RAW" });
    assert.match(text, /^[A-Z][a-z]+ /, code);
    assert.doesNotMatch(text, /RAW/, code);
  }
});

test("a request that got no answer is told apart from one that was refused", () => {
  assert.match(describeHttpError(new HttpError(undefined)), /did not answer/);
  assert.match(describeHttpError(new HttpError({ code: "server_full" })), /is full/);
});

const roster = (...ids) => ({ type: "roster", players: ids.map((id) => ({ id })), spectators: [] });
const START = { type: "start" };
const REMOVE = { type: "remove", id: 2 };

for (const [command, messages, text] of [
  [START, [round("result", { last: true })], "This room has played all its rounds"],
  [START, [round("playing")], "A round is already under way"],
  [START, [roster(OWN)], "A round needs at least two snakes"],
  [START, [roster(OWN, 2)], "This server stops before a round could end; make a new room"],
  [
    START,
    [{ ...roster(), players: [{ id: OWN }, { id: 2, idle: true }] }],
    "A round needs at least two snakes",
  ],
  [
    { ...REMOVE, same_address: true },
    [roster(OWN, 2)],
    "The server cannot tell that player's network from everyone else's. Remove players one by one",
  ],
  [REMOVE, [roster(OWN)], "That player has already left the room"],
  [REMOVE, [roster(OWN, 2)], "Whoever made the room cannot be removed from it"],
]) {
  test(`a refused ${command.type} can mean "${text}"`, () => {
    const room = roomAfter(messages, { rules: { bots: 0 } });
    assert.equal(describeRoomError({ code: "not_now" }, room, command), text);
  });
}

test("a further player's refusal speaks of teams only if they asked for one", () => {
  assert.match(describeCompanionError({ code: "not_now" }, "team"), /teams/);
  assert.doesNotMatch(describeCompanionError({ code: "not_now" }, "spawn"), /teams/);
});
