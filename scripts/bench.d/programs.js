// Starts the programs under measurement, and reads what they use from /proc.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { accepts, freePort } from "../../tests/support/node/ports.js";
import { BIN, Program } from "../../tests/support/node/program.js";
import { temporaryDirectory } from "../../tests/support/node/temporary-directory.js";

const CLOCK_TICKS_A_SECOND = Number(execFileSync("getconf", ["CLK_TCK"], { encoding: "utf8" }));

/** The options of `until` for a program's start, which can include thousands of connections. */
export const SLOW_START = { deadlineMs: 60_000 };

/** The caller's SNAKE_ variables would change what is measured. */
const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("SNAKE_")),
);

export class MeasuredProgram extends Program {
  /** A relative `path` names one of the built programs. Each gets a new store. */
  constructor({ path, args, env }) {
    super({
      path: resolve(BIN, path),
      args,
      env: { ...CLEAN_ENV, SNAKE_DATA_DIR: temporaryDirectory(), ...env },
    });
  }

  /** Waits for it to succeed, and parses what it printed. */
  async json() {
    await this.succeeded();
    return JSON.parse(this.stdout);
  }

  /** The user and system time of all its threads. */
  cpuSeconds() {
    const fields = this.#readProc("stat").split(") ").at(-1).split(" ");
    return (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_A_SECOND;
  }

  /** Like `cpuSeconds`, but to the nanosecond, and without the threads that have ended. */
  exactCpuSeconds() {
    const nanoseconds = readdirSync(`/proc/${this.pid}/task`).map((thread) =>
      Number.parseInt(this.#readProc(`task/${thread}/schedstat`), 10),
    );
    return nanoseconds.reduce((sum, each) => sum + each) / 1e9;
  }

  residentBytes() {
    return Number(this.#readProc("status").match(/VmRSS:\s*(\d+) kB/)[1]) * 1024;
  }

  #readProc(file) {
    if (this.status !== undefined) throw this.failure("ended early");
    return readFileSync(`/proc/${this.pid}/${file}`, "utf8");
  }
}

/** Starts the command that `commandFor` gives for a port, and waits until it listens there. */
export async function startListener(commandFor) {
  const port = await freePort();
  const server = new MeasuredProgram(commandFor(port));
  await server.until("listens", () => accepts(port), SLOW_START);
  return { server, port, url: `http://127.0.0.1:${port}/` };
}
