// Fails if the client uses something that a browser in client-web/oldest-browsers.json lacks.
// Usage: node scripts/lint.d/compatibility/main.js [FILE...], from the project's root.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cssFeatures } from "./css-features.js";
import { scriptFeatures, syntaxErrors } from "./script-features.js";
import { browsersWithout } from "./support.js";

const SOURCES = "client-web/src";

/** The page works without these. The names are those of MDN's data. */
const OPTIONAL = new Set([
  "css.at-rules.media.forced-colors",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-touch-callout",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
]);

const files =
  process.argv.length > 2
    ? process.argv.slice(2)
    : readdirSync(SOURCES, { recursive: true }).map((name) => join(SOURCES, name));
const scripts = files.filter((file) => file.endsWith(".ts"));
const styles = files.filter((file) => file.endsWith(".css"));

const faults = scripts.flatMap(syntaxErrors);
for (const use of [...scriptFeatures(scripts), ...styles.flatMap(cssFeatures)]) {
  if (OPTIONAL.has(use.feature) || OPTIONAL.has(use.parent)) continue;
  const browsers = browsersWithout(use.feature, use.parent);
  if (browsers.length > 0) faults.push(`${use.place}: no ${use.feature} in ${browsers.join(", ")}`);
}
for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  console.error('See "Old browsers" in CONTRIBUTING.md for what to do.');
  process.exitCode = 1;
}
