import assert from "node:assert/strict";
import { launchBrowser } from "./browser.js";
import { DEADLINE_MS, until } from "./until.js";

/**
 * Opens `url` in a browser of its own, which closes when the test `t` ends.
 * `prepare` gets the page before it loads. The other options are Playwright's, for a new page.
 */
export async function visit(t, url, { prepare, ...options } = {}) {
  const browser = await launchBrowser(t);
  const page = await browser.newPage({ viewport: { width: 640, height: 640 }, ...options });
  page.setDefaultTimeout(DEADLINE_MS);
  const player = new Player(page);
  await page.addInitScript(recordDrawnText);
  await prepare?.(page);
  await page.goto(url);
  return player;
}

/** A page, with what it has sent, received and drawn. Looking at it fails if it logged an error. */
class Player {
  #sent = [];
  #received = [];
  #errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.#errors.push(error.message));
    page.on("console", (entry) => entry.type() === "error" && this.#errors.push(entry.text()));
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => this.#sent.push(JSON.parse(payload)));
      socket.on("framereceived", ({ payload }) => this.#received.push(JSON.parse(payload)));
    });
  }

  sent(type) {
    return this.#sent.filter((message) => message.type === type);
  }

  received(type) {
    return this.#received.filter((message) => message.type === type);
  }

  get id() {
    return this.received("welcome").at(-1)?.id;
  }

  /** A snake as this player last heard of it: by default their own. */
  snake(id = this.id) {
    const state = this.#received.findLast((message) => message.type === "state");
    return state?.snakes.find((snake) => snake.id === id);
  }

  async join(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** Joins, and waits for a snake. */
  async play(name) {
    await this.join(name);
    await this.page.getByRole("region", { name: "Your snake" }).waitFor();
  }

  /** Waits for `text` on the page. */
  async reads(text) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
    assert.deepEqual(this.#errors, []);
  }

  /** Waits for a frame that has `text` within the canvas. */
  async seesDrawn(text) {
    await this.page.evaluate(() => drawnText.clear());
    await until(`"${text}" is drawn`, () => this.page.evaluate((it) => drawnText.has(it), text));
    assert.deepEqual(this.#errors, []);
  }
}

function recordDrawnText() {
  globalThis.drawnText = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, atX, atY, ...rest) {
    const { x, y } = this.getTransform().transformPoint({ x: atX, y: atY });
    if (x >= 0 && y >= 0 && x < this.canvas.width && y < this.canvas.height) drawnText.add(text);
    fillText.call(this, text, atX, atY, ...rest);
  };
}
