// What the jobs share: a server, a crowd of players, and ways to time them.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { BIN, toFlags } from "../../../tests/support/node/program.js";
import { MeasuredProgram, SLOW_START, startListener } from "../programs.js";

const JOINS_A_SECOND = 5000;

/** How many seconds a crowd takes to join. */
export const rampOf = (players) => players / JOINS_A_SECOND;

/** Runs a server until the job ends. Resolves with its `program`, `port` and `url`. */
export async function startServer(t, flags = {}) {
  const { server, port, url } = await startListener((port) => ({
    path: "snake-server",
    args: toFlags({ port, seed: 1, ...flags }),
  }));
  t.after(() => server.stop());
  return { program: server, port, url };
}

/** Resolves with the CPU seconds that a running program uses while `work` is done. */
export async function cpuDuring(program, work) {
  const before = program.exactCpuSeconds();
  await work();
  return program.exactCpuSeconds() - before;
}

/** Calls `request(index)` this many times, one after another. Resolves with the program's CPU seconds for one. */
export async function cpuForEach(program, count, request) {
  const seconds = await cpuDuring(program, async () => {
    for (let index = 0; index < count; index++) await request(index);
  });
  return seconds / count;
}

/** Runs one of the built programs to its end. Resolves with the CPU seconds of it and its children. */
export async function cpuOfCommand(name, args, input = "") {
  const script = 'TIMEFORMAT="%3U %3S"; LC_NUMERIC=C; time "$@" >/dev/null';
  const shell = new MeasuredProgram({
    path: "/bin/bash",
    args: ["-c", script, "time", resolve(BIN, name), ...args],
  });
  // A program that stops reading fails with a message of its own.
  shell.stdin.on("error", () => {}).end(input);
  await shell.succeeded();
  const [user, system] = shell.stderr.trimEnd().split("\n").at(-1).split(" ").map(Number);
  return user + system;
}

/** Resolves with the load bots' program once they have all joined. They play until the job ends. */
export async function joinCrowd(t, { url }, players, flags = {}) {
  const bots = new MeasuredProgram({
    path: "snake-bots",
    args: [
      "load",
      "--blind",
      "--json",
      ...toFlags({ url, players, ramp: rampOf(players), seconds: 600, ...flags }),
    ],
  });
  t.after(() => bots.stop());
  await bots.until("starts measuring", () => bots.stderr.includes("Measuring"), SLOW_START);
  return bots;
}

/** Ends a crowd's play, and resolves with its report. Fails if anyone was refused or dropped. */
export async function dismiss(bots) {
  await bots.stop("SIGINT");
  const report = JSON.parse(bots.stdout);
  assert.equal(report.connected, report.players, JSON.stringify(report.failures));
  return report;
}
