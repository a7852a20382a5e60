// Runs the usual generators and a linter, with their default options, on downloaded copies of the schemas.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Validator } from "@seriousme/openapi-schema-validator";
import { get } from "../../support/node/http.js";
import { startServer } from "../../support/node/server.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";

const OFFLINE = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };

/** A folder that holds only the served file `name`, and no server that a tool could ask for more. */
async function download(t, name) {
  const folder = temporaryDirectory();
  const server = await startServer(t);
  writeFileSync(join(folder, name), await get(server, `api/${name}`));
  await server.stop();
  return folder;
}

async function run(folder, tool, ...args) {
  const options = { cwd: folder, env: { ...process.env, ...OFFLINE } };
  const { stdout } = await promisify(execFile)(
    resolve("node_modules/.bin", tool),
    args,
    options,
  ).catch((error) => assert.fail(`${tool} failed:\n${error.stdout}${error.stderr}`));
  return stdout;
}

/** Compiles `source`, in which `same<A, B>(true)` is an error unless the two types are equal. */
function typeCheck(folder, source) {
  const same = `declare function same<A, B>(
    equal: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false): void;`;
  writeFileSync(join(folder, "client.ts"), `${source}\n${same}`);
  const flags = ["--strict", "--noEmit", "--lib", "es5", "--skipDefaultLibCheck"];
  return run(folder, "tsc", ...flags, "client.ts");
}

test("json-schema-to-typescript gives usable types", async (t) => {
  const folder = await download(t, "schema.json");
  const types = await run(folder, "json2ts", "schema.json");
  writeFileSync(join(folder, "protocol.ts"), types);

  // Any object may gain fields, which is all that `unknown` may stand for.
  assert.doesNotMatch(types.replaceAll("[k: string]: unknown;", ""), /[:[=|&] ?unknown/);
  assert.doesNotMatch(
    types,
    /export \w+ (?!SnakeArena)\w+\d /,
    "a type was copied: see the schema's $comment",
  );
  assert.doesNotMatch(types, /[:=|]\s+\[\]/, "a list became tuples: see the schema's $comment");
  await typeCheck(
    folder,
    `import type { Cell, ClientMessage, LiveRules, Move, ServerMessage, Skin } from "./protocol";
    same<Cell, [number, number]>(true);
    same<Skin, [number, number]>(true);
    same<Move, [number, string] | [number, string, number, number]>(true);
    same<LiveRules["lockstep"], boolean>(true);
    export function answer(message: ServerMessage): ClientMessage | undefined {
      if (message.type === "error") throw new Error(message.code);
      if (message.type !== "state") return undefined;
      const [x] = message.snakes[0].body[0];
      return { type: "turn", dir: x > message.food[0][0] ? "left" : "right" };
    }`,
  );
});

test("the OpenAPI file is valid, passes Redocly's lint, and gives a usable client", async (t) => {
  const folder = await download(t, "openapi.json");
  const document = JSON.parse(readFileSync(join(folder, "openapi.json")));
  assert.deepEqual(await new Validator().validate(document), { valid: true });
  const report = await run(folder, "redocly", "lint", "--format=json", "openapi.json");
  assert.deepEqual(JSON.parse(report).problems, []);

  await run(folder, "openapi-typescript", "openapi.json", "--output", "api.ts");
  await typeCheck(
    folder,
    `import type { components, paths } from "./api";
    type MakeRoom = paths["/api/rooms"]["post"];
    type Room = MakeRoom["responses"][201]["content"]["application/json"];
    same<Room["code" | "host"], string>(true);
    same<Room["standings"][number]["wins"], number>(true);
    same<components["schemas"]["Cell"], [number, number]>(true);
    same<components["schemas"]["Move"], [number, string] | [number, string, number, number]>(true);
    export const request: MakeRoom["requestBody"] = {
      content: { "application/json": { mode: "royale", bots: 3 } },
    };`,
  );
});
