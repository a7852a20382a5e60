import assert from "node:assert/strict";
import axeCore from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Fails if the screen that shows breaks WCAG 2.2 AA, or sticks out of the window. */
export async function audit(page, screen, { scrollsDown = false } = {}) {
  // It is evaluated, because the page's security policy would refuse it as a script.
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axeCore.source);
  const violations = await page.evaluate(async (runOnly) => {
    const result = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return result.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target }) => `${id}: ${target}`),
    );
  }, WCAG_22_AA);
  assert.deepEqual(violations, [], `${screen} passes axe`);
  assert.deepEqual(await page.evaluate(findOverflows, scrollsDown), [], `${screen} fits`);
}

function findOverflows(scrollsDown) {
  const overflows = (it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const outside =
      left < 0 || right > innerWidth || (!scrollsDown && (top < 0 || bottom > innerHeight));
    return outside || it.scrollWidth > it.clientWidth;
  };
  const parts = document.querySelectorAll("main > :not([hidden], #announcer), dialog[open]");
  return [...parts].filter(overflows).map(({ id }) => id);
}

/**
 * Runs in the page. Returns the text that leaves its box or the window, or that is broken within a word.
 * A name that is too long ends in an ellipsis on purpose.
 */
export function findClippedText() {
  const isClipped = (element, node, { 0: word, index }) => {
    const range = document.createRange();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
    const { left, right } = range.getBoundingClientRect();
    const box = element
      .closest("button, a, label, li, td, th, p, main > *")
      .getBoundingClientRect();
    return (
      lines.size > 1 ||
      left < Math.max(box.left, 0) - 1 ||
      right > Math.min(box.right, innerWidth) + 1
    );
  };
  const mayBeCut = ".name, #watched, #announcer, #replay-url, select, noscript";
  return [...document.querySelectorAll("main *")]
    .filter((element) => element.checkVisibility() && !element.closest(mayBeCut))
    .flatMap((element) => [...element.childNodes].map((node) => ({ element, node })))
    .filter(({ node }) => node.nodeType === Node.TEXT_NODE)
    .flatMap(({ element, node }) =>
      // Chinese and Japanese may break after any character.
      [...node.data.matchAll(/[\u3000-\uffff]|[^\s\u3000-\uffff-]+/g)]
        .filter((match) => isClipped(element, node, match))
        .map(([word]) => word),
    );
}
