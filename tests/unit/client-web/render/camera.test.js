import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, viewportAround } from "../../../../client-web/src/render/camera";
import { knownArea } from "../../../../client-web/src/render/fog";
import { Overview } from "../../../../client-web/src/render/overview";
import {
  boxAround,
  VisibleCopies,
  visibleOffsets,
} from "../../../../client-web/src/render/wrapping";
import { SCREEN_SIZES } from "../../../support/browser/devices.js";
import { BOARD, cells, SOLID, seeded, WRAP } from "../../../support/client-web/positions.js";
import {
  bareScreen,
  cellsAhead,
  isInside,
  runsOn,
  warningMs,
} from "../../../support/client-web/sight.js";

const BOARDS = [
  SOLID,
  WRAP,
  { ...SOLID, width: 30, height: 30 },
  { ...SOLID, width: 7, height: 200 },
];

/** Panels take up to 40% of each side. */
function randomScreen(random) {
  const [width, height] = [300 + random() * 3000, 300 + random() * 3000];
  const inset = (side) => random() * 0.4 * side;
  const [right, bottom] = [width - inset(width), height - inset(height)];
  return { width, height, clear: { left: inset(width), top: inset(height), right, bottom } };
}

test("the head and the five cells ahead stay in the clear area, wherever that is", () => {
  const random = seeded(7);
  for (let round = 0; round < 40; round++) {
    const [screen, rules] = [randomScreen(random), BOARDS[round % BOARDS.length]];
    const hidden = runsOn(rules, screen, 2).find((frame) =>
      cellsAhead(frame, rules).some((cell) => !isInside(cell, screen.clear)),
    );
    assert.equal(hidden, undefined, JSON.stringify({ screen, rules, hidden }));
  }
});

test("a view of the whole board lies in the clear area", () => {
  const random = seeded(3);
  for (let round = 0; round < 40; round++) {
    const screen = randomScreen(random);
    const { left, top, scale } = new Overview().viewport(BOARD, screen, 0);
    const board = {
      left: (-0.5 - left) * scale,
      top: (-0.5 - top) * scale,
      right: (BOARD.width - 0.5 - left) * scale,
      bottom: (BOARD.height - 0.5 - top) * scale,
    };
    assert.ok(isInside(board, screen.clear), JSON.stringify(screen));
  }
});

test("every shape of screen gives a second's warning in each direction, at each speed of the form", () => {
  for (const size of SCREEN_SIZES) {
    for (const tick_ms of [70, 100, 150]) {
      const rules = { ...WRAP, tick_ms };
      const least = Math.min(
        ...runsOn(rules, bareScreen(...size)).map((it) => warningMs(it, rules)),
      );
      assert.ok(least > 999, `${size} gives ${least} ms at ${tick_ms} ms a tick`);
    }
  }
});

test("fog hides every cell that the server has not sent", () => {
  for (const rules of [SOLID, WRAP]) {
    for (let x = 0; x < rules.width; x++) {
      // The server's view, as docs/reference/protocol.md describes it. The drawn head may be ahead.
      const middle = rules === WRAP ? x : Math.min(Math.max(x, 24), rules.width - 25);
      const [first, last] = rules === WRAP ? [-Infinity, Infinity] : [-0.5, rules.width - 0.5];
      for (const drawn of [x - 2, x, x + 2]) {
        const { left, right, top } = knownArea([drawn, 0], rules);
        assert.ok(Math.max(left, first) >= middle - 24.5, `${drawn} shows ${left}`);
        assert.ok(Math.min(right, last) <= middle + 24.5, `${drawn} shows ${right}`);
        assert.equal(top, -Infinity, "the server sends all of a side of 60");
      }
    }
  }
});

test("the camera eases over a wrapping edge as it does anywhere else", () => {
  const [camera, screen] = [new Camera(), bareScreen(800, 600)];
  camera.viewport([79, 5], WRAP, screen, 0);
  const { left, right } = camera.viewport([0, 5], WRAP, screen, 16);
  const x = (left + right) / 2;
  assert.ok(x > -1 && x < -0.5, `the camera is at ${x}`);
});

test("the far side of a board shows beyond its edge only if it wraps", () => {
  const screen = viewportAround([0, 30], 800, 600, 20);
  const farSide = boxAround(cells("78,30"), 0.5);
  assert.deepEqual(visibleOffsets(farSide, screen, SOLID), []);
  assert.deepEqual(visibleOffsets(farSide, screen, WRAP).map(String), ["-80,0"]);
});

test("the camera stops five cells beyond a wall, unless the board wraps", () => {
  const cornerOf = (rules) => {
    const { left, bottom } = new Camera().viewport([0, 59], rules, bareScreen(800, 600), 0);
    return [left, bottom];
  };
  assert.deepEqual(cornerOf(SOLID), [-5.5, 64.5]);
  assert.deepEqual(cornerOf(WRAP), [-20, 74]);
});

test("the offsets that are kept for a frame are right for every point", () => {
  const rules = { walls: "wrap", width: 10, height: 8 };
  for (const side of [4, 9, 25]) {
    const screen = { left: -7, top: 5, right: side - 7, bottom: side + 5 };
    const copies = new VisibleCopies(screen, rules);
    for (let cell = 0; cell < 900; cell++) {
      const point = [(cell % 30) - 10, Math.floor(cell / 30) - 10];
      const expected = visibleOffsets(boxAround([point], 0.8), screen, rules);
      assert.equal(String(copies.ofPoint(point, 0.8)), String(expected));
    }
  }
});
