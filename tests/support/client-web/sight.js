import { DIRECTION_OFFSETS } from "../../../client-web/src/protocol/directions";
import { Camera } from "../../../client-web/src/render/camera";

const FRAME_MS = 50;
const RUN_CELLS = 30;
/** Boxes that only touch may overlap by this much, through rounding. */
const TOLERANCE = 0.01;

/** Returns a screen without panels. */
export function bareScreen(width, height) {
  return { width, height, clear: { left: 0, top: 0, right: width, bottom: height } };
}

export function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > TOLERANCE && down > TOLERANCE;
}

export function isInside(box, area) {
  const gaps = [box.left - area.left, box.top - area.top];
  return Math.min(...gaps, area.right - box.right, area.bottom - box.bottom) > -TOLERANCE;
}

/**
 * Runs a head to each corner, to the middle of each wall and to the middle of the board, from each
 * direction, at `cellsPerTick`. Returns each frame's head, direction and viewport.
 */
export function runsOn(rules, screen, cellsPerTick = 1) {
  const stops = (side) => [0, Math.floor(side / 2), side - 1];
  const ends = stops(rules.width).flatMap((x) => stops(rules.height).map((y) => [x, y]));
  const stride = (cellsPerTick * FRAME_MS) / rules.tick_ms;
  const frames = [];
  for (const [x, y] of ends) {
    for (const [dir, [dx, dy]] of Object.entries(DIRECTION_OFFSETS)) {
      const camera = new Camera();
      for (let left = Math.ceil(RUN_CELLS / stride), now = 0; left >= 0; left--, now += FRAME_MS) {
        const head = [x - dx * left * stride, y - dy * left * stride];
        if (!isOnBoard(head, rules)) continue;
        frames.push({ head, dir, viewport: camera.viewport(head, rules, screen, now) });
      }
    }
  }
  return frames;
}

/** Returns the pixels of the head and of the five cells ahead, as far as the board goes. */
export function cellsAhead({ head: [x, y], dir, viewport: { left, top, scale } }, rules) {
  const [dx, dy] = DIRECTION_OFFSETS[dir];
  return [0, 1, 2, 3, 4, 5]
    .map((steps) => [x + dx * steps, y + dy * steps])
    .filter((cell) => isOnBoard(cell, rules))
    .map(([cellX, cellY]) => ({
      left: (cellX - 0.5 - left) * scale,
      top: (cellY - 0.5 - top) * scale,
      right: (cellX + 0.5 - left) * scale,
      bottom: (cellY + 0.5 - top) * scale,
    }));
}

/** Returns how long the head needs to reach the nearest edge of the screen that hides some board. */
export function warningMs({ head: [x, y], viewport: { left, top, right, bottom } }, rules) {
  const wraps = rules.walls === "wrap";
  const distances = [
    wraps || left > -0.5 ? x - left : Infinity,
    wraps || top > -0.5 ? y - top : Infinity,
    wraps || right < rules.width - 0.5 ? right - x : Infinity,
    wraps || bottom < rules.height - 0.5 ? bottom - y : Infinity,
  ];
  return Math.min(...distances) * rules.tick_ms;
}

function isOnBoard([x, y], { walls, width, height }) {
  return walls === "wrap" || (x >= 0 && y >= 0 && x <= width - 1 && y <= height - 1);
}
