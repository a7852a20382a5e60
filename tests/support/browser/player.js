import assert from "node:assert/strict";
import { Mirror } from "../../../client-web/src/net/mirror";
import { DEADLINE_MS, until } from "../node/until.js";
import { openProfile } from "./browser.js";

/** Drawing without a GPU takes most of a test's CPU, so a page gets fewer frames than usual. */
const FRAME_GAP_MS = 80;

const RIGHT_TURNS = {
  up: ["ArrowRight", "right"],
  right: ["ArrowDown", "down"],
  down: ["ArrowLeft", "left"],
  left: ["ArrowUp", "up"],
};

/** What the browser logs when the server is full or away. */
export const NETWORK_ERROR = /^WebSocket connection to .* failed|^Failed to load resource/;

/**
 * Opens `url` in a profile of its own, which closes when the test `t` ends.
 * `prepare` gets the page before it loads. `expectedError` matches what the browser itself logs
 * when a test breaks the network. `allFrames` lets the page draw at the browser's own rate.
 * `beside` is a player in whose profile to open the page, as a further tab.
 * The other options are Playwright's, for a new page.
 */
export async function visit(
  t,
  url,
  { prepare, expectedError, allFrames, beside, ...options } = {},
) {
  const profile =
    beside?.page.context() ??
    (await openProfile(t, { viewport: { width: 640, height: 640 }, ...options }));
  const page = await profile.newPage();
  page.setDefaultTimeout(DEADLINE_MS);
  const player = new Player(page, expectedError, options.hasTouch);
  await page.addInitScript(recordDrawnText);
  if (!allFrames) await page.addInitScript(limitFrameRate, FRAME_GAP_MS);
  await prepare?.(page);
  await page.goto(url);
  return player;
}

/** A page, with what it has sent, received and drawn. A wait fails if the page logged an error. */
class Player {
  #sent = [];
  #received = [];
  #errors = [];
  #mirror;
  /** The state after each delta. */
  states = [];
  /** The connections that fed the first page's backdrop. Their messages are not recorded. */
  backdrops = [];

  constructor(page, expectedError, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    page.on("pageerror", (error) => this.#errors.push(error.message));
    page.on("console", (entry) => {
      if (entry.type() === "error" && !expectedError?.test(entry.text()))
        this.#errors.push(entry.text());
    });
    page.on("websocket", (socket) => {
      const record =
        (keep) =>
        ({ payload }) => {
          const message = JSON.parse(payload);
          if (isBackdropJoin(message)) this.backdrops.push(socket);
          if (!this.backdrops.includes(socket)) keep(message);
        };
      socket.on(
        "framesent",
        record((message) => this.#sent.push(message)),
      );
      socket.on(
        "framereceived",
        record((message) => this.#onMessage(message)),
      );
    });
  }

  #onMessage(message) {
    this.#received.push(message);
    if (message.type === "welcome") this.#mirror = new Mirror(message.rules);
    if (message.type === "delta") this.states.push(this.#mirror.apply(message));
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

  /** Returns a snake from this player's latest state. By default it is their own. */
  snake(id = this.id) {
    return this.states.at(-1)?.snakes.find((snake) => snake.id === id);
  }

  async join(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.page.keyboard.press("Enter");
  }

  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    await (this.hasTouch ? button.tap() : button.click());
  }

  /** Removes someone from the lobby's list, and confirms it. */
  async remove(name) {
    await this.press(`Remove ${name}`);
    await this.press(`Yes, remove ${name}`);
  }

  /** Tells the page that its tab was hidden or shown. A headless browser's tabs never are. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Presses the key that turns the snake to its right, and resolves with the new direction. */
  async turnRight() {
    const [key, dir] = RIGHT_TURNS[this.snake().dir];
    await this.page.keyboard.press(key);
    return dir;
  }

  /** Makes a private game from the first page, and resolves with its invitation link. */
  async host(
    name,
    { mode = "royale", players = 4, bots = 0, level = "Normal", teams = 0, match } = {},
  ) {
    await this.page.getByLabel("Your name").fill(name);
    await this.press("New private game");
    const form = this.page.getByRole("form", { name: "New private game" });
    await form.getByLabel("Mode").selectOption(mode);
    if (match) await form.getByLabel("Match").selectOption(match);
    await form.getByLabel("Teams").selectOption(String(teams));
    await form.locator("details").evaluate((it) => it.toggleAttribute("open", true));
    await form.getByLabel("Players").fill(String(players));
    await form.getByLabel("Speed").selectOption("Fast");
    await form.getByLabel("Bots").selectOption(String(bots));
    await form.getByLabel("Bot level").selectOption(level);
    await this.press("Create game");
    return this.page.getByRole("textbox", { name: "Invitation link" }).inputValue();
  }

  /** Joins, and waits until the page shows the snake, or has shown it for a whole short life. */
  async play(name) {
    const before = this.states.length;
    await this.join(name);
    const hasSnake = ({ snakes }) => snakes.some(({ id }) => id === this.id);
    await until(`${name} has a snake`, () => this.states.slice(before).some(hasSnake));
    const stats = this.page.getByRole("region", { name: "Your snake" });
    await until(`${name}'s snake shows`, async () => !this.snake() || (await stats.isVisible()));
  }

  /** Waits for `text` on the page. */
  async waitForText(text) {
    const visible = this.page.locator(":not(#announcer)").filter({ visible: true });
    await this.page.getByText(text).and(visible).first().waitFor();
    assert.deepEqual(this.#errors, []);
  }

  /** Waits for a frame that has `text` within the canvas. */
  async waitForDrawnText(text) {
    await this.page.evaluate(() => drawnText.clear());
    await until(`"${text}" is drawn`, () => this.page.evaluate((it) => drawnText.has(it), text));
    assert.deepEqual(this.#errors, []);
  }
}

export function isBackdropJoin(message) {
  return message.type === "join" && message.name === undefined;
}

/** Runs in the page. Callbacks that are asked for during one gap all run in the same frame. */
function limitFrameRate(gapMs) {
  const { requestAnimationFrame, setTimeout } = globalThis;
  const callbacks = [];
  const runFrame = (now) => {
    for (const callback of callbacks.splice(0)) callback(now);
  };
  globalThis.requestAnimationFrame = (callback) => {
    if (callbacks.push(callback) === 1) setTimeout(() => requestAnimationFrame(runFrame), gapMs);
  };
}

/** Runs in the page. Text is painted on a small canvas, which is then drawn on the board. */
function recordDrawnText() {
  globalThis.drawnText = new Set();
  const painted = new WeakMap();
  const { fillText, drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    painted.set(this.canvas, [...(painted.get(this.canvas) ?? []), text]);
    fillText.call(this, text, ...rest);
  };
  CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, ...rest) {
    const middle = y + image.height / 2;
    if (x >= 0 && middle >= 0 && x < this.canvas.width && middle < this.canvas.height) {
      for (const text of painted.get(image) ?? []) drawnText.add(text);
    }
    drawImage.call(this, image, x, y, ...rest);
  };
}
