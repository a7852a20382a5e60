// Usage: node client-web/generate-types.js [--check]
// Writes the client's protocol types from the published schemas. With --check it writes nothing,
// and fails if the committed file is out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const OUTPUT = new URL("src/protocol/types.ts", import.meta.url);
const SCHEMAS = new URL("../common/protocol/schema/", import.meta.url);
const MAPS = new URL("../common/game/maps/", import.meta.url);
const BANNER =
  "// Generated from common/protocol/schema. Do not edit: change the schema, and run `npm run types`.";

/** These published names would hide a JavaScript global, or mean something else in this code. */
const TYPE_NAMES = {
  Board: "Leaderboard",
  Error: "ErrorMessage",
  Game: "FinishedGame",
  Place: "LeaderboardRank",
  Refusal: "HttpErrorBody",
  Score: "LeaderboardEntry",
};

const readSchema = (file) => JSON.parse(readFileSync(new URL(file, SCHEMAS), "utf8"));
const typeName = (name) => TYPE_NAMES[name] ?? name;
const referencedType = ($ref) => typeName($ref.split("/").at(-1));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/**
 * Each definition is compiled by itself, so a reference becomes the name of its target. A list loses
 * its bounds, because the client builds and filters lists, which a tuple type would not allow.
 */
function adapt({ $ref, minItems, maxItems, ...schema }) {
  if ($ref) return { ...schema, tsType: referencedType($ref) };
  if (Array.isArray(schema.items))
    return { ...schema, items: schema.items.map(adapt), minItems, maxItems };

  if (schema.items) schema.items = adapt(schema.items);
  if (schema.properties) schema.properties = mapValues(schema.properties, adapt);
  for (const key of ["allOf", "anyOf", "oneOf"]) {
    if (schema[key]) schema[key] = schema[key].map(adapt);
  }
  return schema;
}

/** The form draws its thumbnails from the same files as the server builds its maps from. */
function builtInMaps() {
  const entries = readdirSync(MAPS)
    .sort()
    .map((file) => {
      const rows = readFileSync(new URL(file, MAPS), "utf8").trim().split(/\s+/);
      return `  ${file.replace(".txt", "")}:\n    "${rows.join(" ")}",\n`;
    });
  return `/** The rows of each map, with spaces between them. */\nexport const BUILT_IN_MAPS = {\n${entries.join("")}} as const;\n`;
}

async function generate() {
  const definitions = {
    ...readSchema("schema.json").$defs,
    ...readSchema("openapi.json").components.schemas,
  };
  const options = { bannerComment: "", additionalProperties: false, style: { printWidth: 100 } };
  const parts = [`${BANNER}\n`];
  for (const [name, schema] of Object.entries(definitions)) {
    const declaration = await compile(adapt(schema), typeName(name), options);
    parts.push(declaration.replace(/^( +)(?=\w+\??:)/gm, "$1readonly "));
  }
  const modes = definitions.Mode.enum.map((mode) => JSON.stringify(mode)).join(", ");
  parts.push(`export const MODES: readonly Mode[] = [${modes}];\n`);
  parts.push(builtInMaps());
  return parts.join("\n");
}

const types = await generate();
if (!process.argv.includes("--check")) {
  writeFileSync(OUTPUT, types);
} else if (readFileSync(OUTPUT, "utf8") !== types) {
  console.error("client-web/src/protocol/types.ts differs from the schema: run `npm run types`.");
  process.exitCode = 1;
}
