import assert from "node:assert/strict";
import { test } from "node:test";
import { CommandBuffer } from "../../../../client-web/src/netcode/command-buffer";
import { BOARD, OWN, SOLID, snake } from "../../../support/client-web/positions.js";

function stateAt(tick, still) {
  return { tick, ack: 0, bounds: BOARD, food: [], snakes: [{ ...snake("5,5 4,5"), still }] };
}

/** Returns the commands of a player whose snake has appeared in tick 10, and waits for a turn. */
function waiting() {
  const sent = [];
  const commands = new CommandBuffer({ ownId: OWN, rules: SOLID, waitTicks: 20 }, (each) =>
    sent.push(each),
  );
  commands.onState(stateAt(10, true));
  commands.onState(stateAt(11, true));
  return { commands, sent, headAt: (tick) => commands.predictAt(tick).snake.body[0].join() };
}

test("a waiting snake is predicted to start after two seconds", () => {
  const { headAt } = waiting();
  assert.deepEqual([headAt(29), headAt(30)], ["5,5", "6,5"]);
});

test("any turn starts a waiting snake in its tick, even one straight ahead", () => {
  for (const [dir, head] of Object.entries({ right: "6,5", up: "5,4" })) {
    const { commands, sent, headAt } = waiting();
    commands.turn(dir, { tick: 14, step: 1 }, 13);
    assert.deepEqual([sent.length, headAt(13), headAt(14)], [1, "5,5", head]);
  }
});

test("the next life waits for its own two seconds", () => {
  const { commands, headAt } = waiting();
  commands.onState(stateAt(12, false));
  commands.onState(stateAt(40, true));
  assert.deepEqual([headAt(59), headAt(60)], ["5,5", "6,5"]);
});
