// Usage: node tests/soak/watch.js PORT SERVER_PID SECONDS
// Sets 200 misbehaving clients on a server on loopback, and watches its memory. scripts/long.d/soak.sh runs it.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Line, nuisances } from "./nuisances.js";

const clientsOfEachKind = 40;
const allowedGrowth = 0.05;

const [port, pid, seconds] = process.argv.slice(2).map(Number);
if (!(port > 0 && pid > 0 && seconds >= 3)) {
  console.error("Usage: node tests/soak/watch.js PORT SERVER_PID SECONDS");
  process.exit(2);
}

const counts = new Map(Object.keys(nuisances).map((kind) => [kind, 0]));
const count = (what) => counts.set(what, (counts.get(what) ?? 0) + 1);

async function misbehave(kind, first) {
  const { rest, act } = nuisances[kind];
  for (const self = { turn: first }; ; self.turn++) {
    await sleep(2 * rest * Math.random());
    const line = new Line(port);
    await act(line, self).then(
      () => count(kind),
      (error) => count(`turned away (${error.message})`),
    );
    line.socket.destroy();
  }
}

const residentMiB = () =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

for (const kind of Object.keys(nuisances)) {
  for (let client = 0; client < clientsOfEachKind; client++) misbehave(kind, client);
}

const samples = [];
while (performance.now() < seconds * 1000) {
  await sleep(500);
  samples.push(residentMiB());
}

// The first third is the warm-up, in which snakes grow and places are kept for those who dropped.
const third = Math.floor(samples.length / 3);
const middle = mean(samples.slice(-2 * third, -third));
const last = mean(samples.slice(-third));
const { user, system } = process.cpuUsage();

console.log(`Misbehaving clients, on ${((user + system) / 1e4 / seconds).toFixed(0)}% of a core:`);
for (const [what, times] of counts) console.log(`${String(times).padStart(8)} ${what}`);
console.log(
  `The server's memory: ${middle.toFixed(1)} MiB in the middle third, ${last.toFixed(1)} in the last, ` +
    `${Math.max(...samples).toFixed(1)} at most`,
);

const faults = [...counts]
  .filter(([, times]) => times === 0)
  .map(([kind]) => `There were no ${kind}.`);
if (last > middle * (1 + allowedGrowth))
  faults.push(`Memory grew by more than ${allowedGrowth * 100}%.`);
for (const fault of faults) console.error(fault);
process.exit(faults.length === 0 ? 0 : 1);
