// Looks features up in MDN's browser-compat-data, by paths such as "api.Element.animate".

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");

/** The oldest supported version of each browser. */
export const OLDEST = require("../../../client-web/oldest-browsers.json");

/** A browser has the same version numbers on a phone, but not always the same features. */
const VERSIONS = {
  ...OLDEST,
  chrome_android: OLDEST.chrome,
  firefox_android: OLDEST.firefox,
  safari_ios: OLDEST.safari,
};

const supportOf = (feature) =>
  feature.split(".").reduce((node, key) => node?.[key], data)?.__compat?.support;

export const isKnown = (feature) => supportOf(feature) !== undefined;

/**
 * Returns the oldest browsers that lack `feature`. Those that also lack its `parent` are left out,
 * because code that has got hold of the parent does not run there.
 */
export function browsersWithout(feature, parent) {
  return Object.entries(VERSIONS)
    .filter(([browser]) => !has(browser, feature) && (!parent || has(browser, parent)))
    .map((entry) => entry.join(" "));
}

function has(browser, feature) {
  const reached = (version) =>
    Boolean(version) &&
    version.replace("≤", "").localeCompare(VERSIONS[browser], "en", { numeric: true }) <= 0;
  return [supportOf(feature)[browser] ?? []]
    .flat()
    .filter((it) => !it.flags && !it.prefix && !it.alternative_name)
    .some((it) => reached(it.version_added) && !reached(it.version_removed));
}
