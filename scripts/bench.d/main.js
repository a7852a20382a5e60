// The body of scripts/bench, which explains the arguments.

import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chart } from "./chart.js";
import { bySize, ROWS } from "./rows.js";
import { Runs } from "./runs.js";

/** The floor benchmark exits by itself after ten minutes. */
const MAX_SECONDS = 500;
const MAX_PAIRS = 50;
const CHART = fileURLToPath(new URL("../../build/performance.svg", import.meta.url));

const OPTIONS = {
  seconds: { type: "string" },
  pairs: { type: "string" },
  chart: { type: "string" },
  // scripts/bench passes this to learn which groups of packages the chosen rows need.
  "print-needs": { type: "boolean" },
};

const percentiles = (ms) => (ms ? `${ms.p50}, ${ms.p99}` : "–");
const failures = (run) => Object.entries(run.failures).map(([cause, n]) => `${cause} (${n})`);

const DETAILS = {
  "server cores": (run) => run.cores.toFixed(2),
  "µs an update": (run) => run.cpuMicros.toFixed(1),
  "load cores": (run) => `${run.own_cores.toFixed(2)}${run.bottleneck ? " (the bottleneck)" : ""}`,
  "updates a second": (run) => run.rate.toFixed(2),
  "gap, ms: median, 99%": (run) => percentiles(run.gap_ms),
  "ack, ms: median, 99%": (run) => percentiles(run.ack_ms),
  "bytes an update": (run) => run.update_bytes.toFixed(0),
  "snakes a view": (run) => run.snakes_in_view?.toFixed(1) ?? "–",
  "food a view": (run) => run.food_in_view?.toFixed(1) ?? "–",
  deaths: (run) => run.deaths,
  failures: (run) => failures(run).join("; ") || "none",
};

function wholeNumber(text, flag, least, most) {
  const number = Number(text);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new Error(`${flag} must be a whole number from ${least} to ${most}`);
}

function readArguments() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const seconds = wholeNumber(values.seconds ?? 8, "--seconds", 2, MAX_SECONDS);
  const pairs = wholeNumber(values.pairs ?? 3, "--pairs", 1, MAX_PAIRS);
  const known = Object.keys(ROWS);
  const names = positionals.map((name) => name.toLowerCase());
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`'${unknown}' is none of ${known.join(", ")}`);
  return {
    seconds,
    pairs,
    chartFile: values.chart ?? CHART,
    printNeeds: values["print-needs"],
    names: names.length > 0 ? names : known,
  };
}

function printTable(heads, rows) {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

async function main() {
  const { seconds, pairs, chartFile, printNeeds, names } = readArguments();
  if (printNeeds) {
    console.log(names.flatMap((name) => ROWS[name].needs ?? []).join(" "));
    return 0;
  }
  const runs = new Runs(seconds, pairs);
  const results = [];
  for (const name of names) results.push({ ...ROWS[name], ...(await ROWS[name].measure(runs)) });

  console.log(`Machine: ${availableParallelism()} cores of ${cpus()[0].model}.`);
  if (runs.taken.size > 0) console.log(`Each run with a load lasted ${seconds} s.`);
  printTable(
    ["what", "target", "measured", "result"],
    results.map(({ what, target, text, met }) => [what, target, text, met ? "pass" : "**miss**"]),
  );
  for (const { table } of results) if (table) printTable(table.heads, table.rows);
  if (runs.taken.size > 0) {
    const cells = (run) => Object.values(DETAILS).map((read) => read(run));
    const rows = [...runs.taken].map(([name, run]) => [name, ...cells(run)]);
    printTable(["run", ...Object.keys(DETAILS)], rows);
  }
  if (names.includes("scale")) {
    mkdirSync(dirname(chartFile), { recursive: true });
    writeFileSync(chartFile, chart(await bySize(runs)));
    console.error(`==> The chart is in ${chartFile}`);
  }
  return results.every(({ met }) => met) ? 0 : 2;
}

// By default a signal ends Node without running the exit handler that stops the programs.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

process.exitCode = await main().catch((error) => {
  const isUnknownOption = error.code === "ERR_PARSE_ARGS_UNKNOWN_OPTION";
  const message = isUnknownOption
    ? "the options are --seconds, --pairs and --chart"
    : error.message;
  console.error(`scripts/bench: ${message}`);
  process.exit(1);
});
