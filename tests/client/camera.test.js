import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, frameAround } from "../../client-web/src/draw/camera";
import { boxAround, repeats } from "../../client-web/src/draw/repeats";
import { MAX_STEPS } from "../../client-web/src/world/glide";
import { cells, SOLID, seeded, WRAP } from "./positions.js";

test("no screen shows a cell further than 24 from the head", () => {
  const random = seeded(7);
  const camera = new Camera();
  let [x, y, now] = [0, 0, 0];
  for (let frames = 0; frames < 5000; frames++) {
    const stride = random() < 0.02 ? 40 : 3;
    x += (random() - 0.3) * stride;
    y += (random() - 0.7) * stride;
    now += random() * 30;
    const centre = camera.follow([x, y], SOLID, now);
    const frame = frameAround(centre, 1 + random() * 5000, 1 + random() * 5000);
    const reach = Math.max(x - frame.left, frame.right - x, y - frame.top, frame.bottom - y);
    assert.ok(reach + MAX_STEPS <= 24.5 + 1e-9, `frame ${frames} reaches ${reach} cells`);
  }
});

test("the camera eases over a wrapping edge as it does anywhere else", () => {
  const camera = new Camera();
  camera.follow([79, 5], WRAP, 0);
  const [x] = camera.follow([0, 5], WRAP, 16);
  assert.ok(x > -1 && x < -0.5, `the camera is at ${x}`);
});

test("the far side of a board shows beyond its edge only if it wraps", () => {
  const screen = frameAround([0, 30], 800, 600);
  const farSide = boxAround(cells("78,30"), 0.5);
  assert.deepEqual(repeats(farSide, screen, SOLID), []);
  assert.deepEqual(repeats(farSide, screen, WRAP).map(String), ["-80,0"]);
});
