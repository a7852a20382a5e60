// Runs the starter bots as their users do: copied out of the project, as programs of their own.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createRoom, waitForFinishedRoom } from "../node/api.js";
import { socketUrl } from "../node/client.js";
import { startProgram } from "../node/program.js";
import { temporaryDirectory } from "../node/temporary-directory.js";

const readStarter = (language, interpreter, file) => ({
  language,
  interpreter,
  file,
  source: readFileSync(join("bots/starters", file), "utf8"),
});

export const STARTERS = [
  // Only the system's Python finds the websockets package that apt installs.
  readStarter("python", process.env.PYTHON ?? "/usr/bin/python3", "bot.py"),
  readStarter("js", process.execPath, "bot.mjs"),
];

/** Runs a starter until it exits or the test `t` ends. */
export function launchStarter(t, { interpreter, file, source }, url, variables = {}) {
  const cwd = temporaryDirectory();
  writeFileSync(join(cwd, file), source);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("node_modules/ws"), join(cwd, "node_modules/ws"));
  const env = { ...process.env, ...variables };
  return startProgram(t, { path: interpreter, args: [file, url], cwd, env });
}

/** Runs a starter to its end, and resolves with its exit `status` and its `stderr`. */
export async function runStarter(t, starter, url) {
  const { status, stderr } = await launchStarter(t, starter, url).ended();
  return { status, stderr };
}

/** Plays all the rounds of a new lockstep royale, and resolves with the finished room. */
export async function playRounds(t, server, starter, settings) {
  const { code } = await createRoom(server, { mode: "royale", lockstep: true, ...settings });
  const ending = await runStarter(t, starter, socketUrl(server, code));
  assert.deepEqual(ending, { status: 0, stderr: "" });
  return waitForFinishedRoom(server, code);
}
