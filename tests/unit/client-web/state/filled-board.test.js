import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../../../client-web/src/netcode/interpolation";
import { withBoardFilled } from "../../../../client-web/src/state/filled-board";
import { cells, OWN, SOLID, snake, snapshot } from "../../../support/client-web/positions.js";

test("the picture of a win has the head on the last food, and no free cell", () => {
  const rules = { ...SOLID, solo: true, width: 3, height: 2 };
  const obstacles = [{ x: 0, y: 1, width: 1, height: 1 }];
  const last = snapshot(9, { snakes: [snake("2,0 1,0 0,0")], food: cells("2,1"), obstacles });
  const { snakes, food } = withBoardFilled(sceneOf(last, { rules, ownId: OWN }));
  const [{ path, heading }] = snakes;
  assert.deepEqual([path[0], heading, food], [[2, 1], Math.PI / 2, []]);
  assert.deepEqual([...new Set(path.map(String))].sort(), ["0,0", "1,0", "1,1", "2,0", "2,1"]);
});

test("the picture of a win has no free cell after a reload, when the snake is gone", () => {
  const rules = { ...SOLID, solo: true, width: 2, height: 2 };
  const empty = snapshot(9, { snakes: [], food: [] });
  const [{ path }] = withBoardFilled(sceneOf(empty, { rules, ownId: OWN })).snakes;
  assert.deepEqual([...new Set(path.map(String))].sort(), ["0,0", "0,1", "1,0", "1,1"]);
});
