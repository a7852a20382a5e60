export const DESKTOP = { viewport: { width: 1100, height: 700 } };
export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };
export const PHONE_LANDSCAPE = { ...PHONE, viewport: { width: 568, height: 320 } };

/** Phones both ways up, tablets, laptops, a square, and the widest and tallest of screens. */
export const SCREEN_SIZES = [
  [320, 568],
  [375, 553],
  [390, 720],
  [412, 915],
  [568, 320],
  [667, 331],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [640, 640],
  [1366, 625],
  [1920, 1080],
  [2560, 720],
  [720, 2560],
];

export const DEVICES = [
  ["desktop", DESKTOP],
  ["phone", PHONE],
];

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const STROKES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Makes real touches, so the browser may take them for scrolling or zooming. */
export async function touchScreenOf(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fingers = new Map();
  return {
    async down(id, x, y) {
      fingers.set(id, { id, x, y });
      await send("touchStart", [...fingers.values()]);
    },
    /** Draws a line for each direction, without lifting. */
    async draw(id, directions, pixels = 40) {
      const finger = fingers.get(id);
      for (const [dx, dy] of directions.flatMap((it) => [STROKES[it], STROKES[it]])) {
        finger.x += (dx * pixels) / 2;
        finger.y += (dy * pixels) / 2;
        await send("touchMove", [...fingers.values()]);
      }
    },
    async up(id) {
      await send("touchEnd", [fingers.get(id)]);
      fingers.delete(id);
    },
  };
}

/** Turns as a player on that device would: with the arrow keys, or with one unbroken swipe. */
export async function steer(page, device, directions) {
  if (!device.hasTouch) {
    for (const direction of directions) await page.keyboard.press(KEYS[direction]);
    return;
  }
  const screen = await touchScreenOf(page);
  await screen.down(0, 160, 260);
  await screen.draw(0, directions);
  await screen.up(0);
}

/** Makes the page's storage throw, as a browser that blocks cookies does. */
export function forbidStorage(page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
}
