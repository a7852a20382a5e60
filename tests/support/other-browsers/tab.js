import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { poll } from "../node/until.js";

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { enter: "\uE007", right: "\uE014", down: "\uE015" };

/** A page in Firefox or WebKit, used with real keys and clicks. A wait fails if the page threw. */
export class Tab {
  #driver;

  constructor(driver) {
    this.#driver = driver;
  }

  async open(url) {
    await this.#driver.navigate(url);
    await this.evaluate(recordErrors);
  }

  /** Calls `action` in the page. Its arguments and its result go as JSON. */
  async evaluate(action, ...args) {
    const call = `(${action})(...${JSON.stringify(args)})`;
    return JSON.parse(await this.#driver.evaluate(`JSON.stringify(${call} ?? null)`));
  }

  type(text) {
    const actions = [...text].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.#driver.perform({ type: "key", id: "keyboard", actions });
  }

  /** Clicks the middle of the visible button that has this text or label. */
  async press(name) {
    const point = await poll(`"${name}" can be clicked`, () => this.evaluate(findButton, name));
    const actions = [
      { type: "pointerMove", ...point },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#driver.perform({ type: "pointer", id: "mouse", actions });
  }

  text() {
    return this.evaluate(() => document.body.innerText);
  }

  async waitForText(text) {
    await poll(`"${text}" shows`, async () => {
      assert.deepEqual(await this.evaluate(() => pageErrors), []);
      return (await this.text()).includes(text);
    });
  }

  /** Saves a picture of the page in build/screenshots, for a person to look at. */
  async saveScreenshot(name) {
    mkdirSync("build/screenshots", { recursive: true });
    writeFileSync(`build/screenshots/${name}.png`, await this.#driver.screenshot(), "base64");
  }

  /** Resolves with a property of the element that has this id. */
  read(id, property) {
    return this.evaluate((it, key) => document.getElementById(it)[key], id, property);
  }
}

/** Runs in the page. */
function recordErrors() {
  window.pageErrors = [];
  addEventListener("error", ({ message }) => pageErrors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => pageErrors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => pageErrors.push(blockedURI));
}

/** Runs in the page. It returns the button's middle, if nothing covers that. */
function findButton(name) {
  const button = [...document.querySelectorAll("button")].find(
    (it) => it.offsetWidth > 0 && (it.ariaLabel ?? it.innerText) === name,
  );
  if (!button) return undefined;
  button.scrollIntoView({ block: "nearest" });
  const box = button.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return button.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined;
}
