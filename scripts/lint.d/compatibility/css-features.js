// Finds the properties, keywords, functions, units, selectors and at-rules that a style sheet uses.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { isKnown } from "./support.js";

/** MDN lists these units in groups. */
const UNIT_GROUPS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTION_GROUPS = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function."];

/** By the type of a node, the names under "css." that it may have in MDN's data. */
const FEATURES = {
  Atrule: ({ name }) => [`at-rules.${name}`],
  Feature: ({ name }) => [`at-rules.media.${name}`],
  FeatureRange: () => ["at-rules.media.range_syntax"],
  Rule: (_, { rule }) => (rule ? ["selectors.nesting"] : []),
  PseudoClassSelector: ({ name }) => [`selectors.${name}`],
  PseudoElementSelector: ({ name }) => [`selectors.${name}`],
  Declaration: ({ property }, { block }) =>
    hasPrefixedTwin(block, property) ? [] : [`properties.${property}`],
  Identifier: ({ name }, { block, declaration }) =>
    !declaration || hasPrefixedTwin(block, declaration.property)
      ? []
      : [`properties.${declaration.property}.${name}`],
  Function: ({ name }) => FUNCTION_GROUPS.map((group) => `types.${group}${name}`),
  Dimension: ({ unit }) => [
    `types.length.${UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit}`,
  ],
};

const hasPrefixedTwin = (block, property) =>
  block?.children.some((it) => it.property === `-webkit-${property}`);

/** Returns each use of a feature as `{ place, feature, parent }`, except those under `@supports`. */
export function cssFeatures(file) {
  const sheet = parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => {
      throw new Error(`${file}:${line}: ${message}`);
    },
  });
  const uses = [];
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const names = FEATURES[node.type]?.(node, this) ?? [];
    const feature = names.map((name) => `css.${name}`).find(isKnown);
    if (!feature) return;
    const parent = node.type === "Identifier" && `css.properties.${this.declaration.property}`;
    uses.push({ place: `${file}:${node.loc.start.line}`, feature, parent });
  });
  return uses;
}
