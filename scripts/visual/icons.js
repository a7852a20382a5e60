// Draws the icons of the installed game from client-web/src/icon.svg. Run it from the project's
// root: node scripts/visual/icons.js

import { readFileSync } from "node:fs";
import { openProfile } from "../../tests/support/browser/browser.js";
import { withCleanup } from "./cleanup.js";

/** A phone may cut an icon to a circle of 80% of its width, so the snake stays within that. */
const PICTURE = `
  <body style="margin: 12.5%; background: #101729">
  ${readFileSync("client-web/src/icon.svg", "utf8")}`;

await withCleanup(async (run) => {
  const page = await (await openProfile(run)).newPage();
  await page.setContent(PICTURE);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `client-web/src/icon-${size}.png` });
  }
});
