import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../support/node/program.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";

/** Each row is a line of the file and, if the check must refuse it, what it must name. */
const FILES = {
  "a.ts": [
    ["declare const ctx: CanvasRenderingContext2D;"],
    ["ctx.fillRect(0, 0, 1, 1);"],
    ["ctx?.roundRect(0, 0, 1, 1);", "CanvasRenderingContext2D.roundRect in safari 15.4"],
    ["AbortSignal.timeout(1);", "AbortSignal.timeout_static"],
    ['new DecompressionStream("gzip");', "api.DecompressionStream"],
    ["requestIdleCallback?.(() => {});", "Window.requestIdleCallback"],
    ["window.requestIdleCallback(() => {});", "Window.requestIdleCallback"],
    ["const { userActivation } = navigator;", "Navigator.userActivation"],
    ["document.body.showPopover();", "HTMLElement.showPopover"],
    ["new Intl.Segmenter();", "Intl.Segmenter in firefox 121"],
    ["navigator.wakeLock.request();", "Navigator.wakeLock"],
    ["navigator.wakeLock?.request();"],
    ["document.fullscreenEnabled ?? false;"],
    ["({ roundRect() {} }).roundRect();"],
    ['/(?<=a)b/.test("ab");', "regular expression"],
  ],
  "a.css": [
    ["a:has(b) { inset: 0; aspect-ratio: 1 }"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
    ["a { text-wrap: balance }", "properties.text-wrap"],
    ["a { grid-template-rows: subgrid }", "subgrid"],
    ["a { width: 1cqw }", "container_query_length_units"],
    ["a:dir(rtl) { top: 0 }", "selectors.dir"],
    ["a { & b { top: 0 } }", "nesting"],
    ["@container (min-width: 1px) { a { top: 0 } }", "at-rules.container"],
    ["@media (width < 1px) { a { top: 0 } }", "range_syntax"],
    ["a { user-select: none }", "user-select"],
    ["a { -webkit-user-select: none; user-select: none }"],
    ["@supports (text-wrap: balance) { a { text-wrap: balance } }"],
  ],
};

test("the compatibility check names just the syntax, APIs and CSS that an old browser lacks", async () => {
  const folder = temporaryDirectory();
  for (const [name, rows] of Object.entries(FILES)) {
    writeFileSync(join(folder, name), rows.map(([line]) => line).join("\n"));
  }
  const paths = Object.keys(FILES).map((name) => join(folder, name));
  const args = ["scripts/lint.d/compatibility/main.js", ...paths];
  const { status, stderr } = await runProgram({ path: process.execPath, args });
  assert.equal(status, 1);
  for (const [name, rows] of Object.entries(FILES)) {
    for (const [index, [line, expected]] of rows.entries()) {
      const faults = stderr.split("\n").filter((it) => it.includes(`${name}:${index + 1}: `));
      if (expected) assert.ok(faults.join().includes(expected), `${line}\n${stderr}`);
      else assert.deepEqual(faults, [], line);
    }
  }
});

test("the manual names the oldest browsers that the check and the build use", () => {
  const oldest = JSON.parse(readFileSync("client-web/oldest-browsers.json", "utf8"));
  const manual = readFileSync("docs/playing/browsers.md", "utf8").toLowerCase();
  for (const [browser, version] of Object.entries(oldest)) {
    assert.match(manual, new RegExp(`^\\| ${browser}.* \\| ${version} \\|$`, "m"));
  }
});
