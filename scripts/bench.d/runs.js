// The measurements that the rows are made from. Each is taken once, however many rows ask for it.

import { setTimeout as sleep } from "node:timers/promises";
import { getMetric } from "../../tests/support/node/api.js";
import { get } from "../../tests/support/node/http.js";
import { toFlags } from "../../tests/support/node/program.js";
import { startCluster } from "./cluster.js";
import { MeasuredProgram, SLOW_START, startListener } from "./programs.js";

const TICK_MS = 100;
/** The density of 10,000 players on a board of 1500×1500. */
const CELLS_A_PLAYER = 225;

/**
 * Loads a server with bots that do not read the board. Resolves with their report, and with what the
 * server used once all had joined. `startMeters` starts to measure any other programs, and resolves
 * with a function that reads the result. `readAfterwards` resolves with more fields, once the bots have left.
 */
async function measure({ server, port, startMeters, readAfterwards }, load) {
  const idleMemory = server.residentBytes();
  const url = `ws://127.0.0.1:${port}/ws`;
  const bots = new MeasuredProgram({
    path: "snake-bots",
    args: ["load", "--blind", "--json", ...toFlags({ url, ...load })],
  });
  try {
    await bots.until("starts measuring", () => bots.stderr.includes("Measuring"), SLOW_START);
    const readMeters = await startMeters?.();
    const [cpu, time] = [server.cpuSeconds(), performance.now()];
    // This is a whole number of ticks, and it ends before the bots leave.
    await sleep(load.seconds * 1000 - 2 * TICK_MS);
    const cores = (server.cpuSeconds() - cpu) / ((performance.now() - time) / 1000);
    const memory = server.residentBytes();
    const others = await readMeters?.();

    const report = await bots.json();
    if (report.updates === 0) throw server.failure("sent no update");
    const cpuMicros = (1e6 * cores) / (report.rate * report.connected);
    return {
      ...report,
      cores,
      cpuMicros,
      memory,
      idleMemory,
      ...others,
      ...(await readAfterwards?.()),
    };
  } finally {
    await bots.stop();
    await server.stop();
  }
}

/** Resolves with how many of its writes the store has lost or failed, and with its best score in a mode. */
async function readStore(server, mode) {
  const dropped = await getMetric(server, "snake_store_dropped_total");
  const errors = await getMetric(server, "snake_store_errors_total");
  const { scores } = JSON.parse(await get(server, `api/scores${mode ? `?mode=${mode}` : ""}`));
  return { storeFaults: dropped + errors, bestScore: scores[0] };
}

export class Runs {
  /** The runs that had a load, by name, in the order in which they were taken. */
  taken = new Map();

  constructor(seconds, pairCount) {
    this.seconds = seconds;
    this.pairCount = pairCount;
  }

  /** One arena, by default at the density of the largest, and with the server's default threads. */
  arena(players, { side = Math.round(Math.sqrt(players * CELLS_A_PLAYER)), threads, feed } = {}) {
    const settings = { width: side, height: side, "max-players": 10_000, bots: 0 };
    const name = [`${side}×${side}`, feed && `${feed} feed`, threads && `${threads} thread`];
    return this.#load(name.filter(Boolean).join(", "), { players, feed: feed ?? "delta" }, () =>
      this.#server({ ...settings, ...(threads && { threads }) }),
    );
  }

  rooms(rooms, players) {
    return this.#load(`${rooms} rooms`, { players, rooms }, () => this.#server({ bots: 0 }));
  }

  /** Three nodes of one thread, with an arena each at the usual density, behind the proxy. */
  cluster(players) {
    const side = Math.round(Math.sqrt((players / 3) * CELLS_A_PLAYER));
    const settings = { width: side, height: side, "max-players": 10_000, bots: 0, threads: 1 };
    return this.#load("three nodes behind HAProxy", { players }, () =>
      startCluster((own) => this.#server({ ...settings, ...own })),
    );
  }

  /**
   * Measures the server and the floor with the same load and size of update, each going first in turn.
   * The machine's speed drifts, so only two runs that are next to each other can be compared.
   */
  async pairs(what, flags, load) {
    const pairs = [];
    for (let pair = 1; pair <= this.pairCount; pair++) {
      const runServer = () =>
        this.#load(`${what}, ${pair}`, load, async () => {
          const listener = await this.#server(flags);
          return { ...listener, readAfterwards: () => readStore(listener, load.mode) };
        });
      const runFloor = ({ update_bytes }) =>
        this.#load(`${what}, the floor, ${pair}`, load, () =>
          startListener((port) => ({ path: "floor", args: [port, Math.round(update_bytes)] })),
        );
      if (pair % 2 === 1) {
        const server = await runServer();
        pairs.push({ server, floor: await runFloor(server) });
      } else {
        pairs.push({ floor: await runFloor(pairs[0].server), server: await runServer() });
      }
    }
    return pairs;
  }

  /** Milliseconds a step, for snakes of 5 cells and of 100. */
  async step() {
    console.error("==> One step");
    const { benchmarks } = await new MeasuredProgram({
      path: "step_bench",
      args: ["--benchmark_format=json"],
    }).json();
    return [5, 100].map((cells) => {
      const result = benchmarks.find(({ name }) => name === `one_step/cells:${cells}`);
      if (result.error_occurred) throw new Error(`step_bench failed: ${result.error_message}`);
      return result.real_time;
    });
  }

  #server(settings) {
    return startListener((port) => ({
      path: "snake-server",
      args: toFlags({ port, ...settings }),
    }));
  }

  async #load(setting, load, start) {
    const name = `${load.players.toLocaleString("en")} players, ${setting}`;
    if (!this.taken.has(name)) {
      console.error(`==> ${name}`);
      this.taken.set(name, await measure(await start(), { ...load, seconds: this.seconds }));
    }
    return this.taken.get(name);
  }
}
