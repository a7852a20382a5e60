// The targets. Each row takes its runs, and says what it measured and whether that meets the target.
// `needs` names the groups of scripts/packages.txt that only this row uses.

import { costTable } from "./cluster.js";
import { allStayed, keptUp, median } from "./figures.js";
import { GROWTH_ROW } from "./growth/row.js";
import { lockstep } from "./lockstep.js";
import { SHAPE_ROWS } from "./shapes.js";

const SIZES = [1000, 2500, 5000, 7500, 10_000];

function describeRate(run) {
  const dropped = run.players - run.connected;
  return `slowest ${run.slowest_rate.toFixed(2)} a second; 99% of gaps ${run.gap_ms.p99} ms; ${dropped} dropped`;
}

/** The median rate and gap of several runs, with the players of the one that kept the fewest. */
function medianRun(all) {
  return {
    ...all.reduce((worst, run) => (run.connected < worst.connected ? run : worst)),
    slowest_rate: median(all.map((run) => run.slowest_rate)),
    gap_ms: { p99: median(all.map((run) => run.gap_ms.p99)) },
  };
}

/** By how many percent the greatest value exceeds the least. */
function spread(values, digits, unit) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const percent = 100 * (most / least - 1);
  const range = `${least.toFixed(digits)} to ${most.toFixed(digits)} ${unit}`;
  return { percent, text: `${range} (${percent.toFixed(0)}%)` };
}

export async function bySize(runs) {
  const series = [];
  for (const players of SIZES) series.push(await runs.arena(players));
  return series;
}

export const ROWS = {
  ...SHAPE_ROWS,
  large: {
    what: "10,000 players in one arena, with the load on the same machine",
    target: "each gets 9.9 updates a second; 99% of gaps under 130 ms; nobody dropped",
    async measure(runs) {
      const flags = { width: 1500, height: 1500, "max-players": 10_000, bots: 0 };
      const pairs = await runs.pairs("one arena", flags, { players: 10_000, as: "person" });
      const ratio = median(pairs.map((pair) => pair.server.cpuMicros / pair.floor.cpuMicros));
      // The floor shows whether the machine can carry this load at all.
      const [run, floor] = ["server", "floor"].map((side) =>
        medianRun(pairs.map((pair) => pair[side])),
      );
      return {
        text: `${describeRate(run)}; ${ratio.toFixed(2)}× the floor's CPU (the floor: ${describeRate(floor)})`,
        met: keptUp(run) && run.gap_ms.p99 < 130 && pairs.every(({ server }) => allStayed(server)),
      };
    },
  },
  scale: {
    what: "CPU an update and bytes a player, from 1,000 to 10,000 players at equal density",
    target: "within 25%",
    async measure(runs) {
      const series = await bySize(runs);
      const micros = series.map((run) => run.cpuMicros);
      const rates = series.map((run) => run.received_rate / 1000);
      const [cpu, bytes] = [spread(micros, 1, "µs"), spread(rates, 2, "KB/s")];
      return {
        text: `${cpu.text}; ${bytes.text}`,
        met: cpu.percent <= 25 && bytes.percent <= 25 && series.every(allStayed),
      };
    },
  },
  traffic: {
    what: "traffic to a player, of 10,000",
    target: "at most 6 KB/s",
    async measure(runs) {
      const run = await runs.arena(10_000);
      return {
        text: `${(run.received_rate / 1000).toFixed(2)} KB/s at ${run.rate.toFixed(2)} updates a second`,
        met: (run.received_rate / run.rate) * 10 <= 6000 && allStayed(run),
      };
    },
  },
  memory: {
    what: "server memory a player, of 10,000, the board included",
    target: "at most 16 KB",
    async measure(runs) {
      const run = await runs.arena(10_000);
      const kb = run.memory / run.connected / 1000;
      return { text: `${kb.toFixed(1)} KB`, met: kb <= 16 && allStayed(run) };
    },
  },
  full: {
    what: "the full feed: 2,000 players on one thread",
    target: "each gets 9.9 updates a second",
    async measure(runs) {
      const run = await runs.arena(2000, { side: 1500, threads: 1, feed: "full" });
      return { text: describeRate(run), met: keptUp(run) };
    },
  },
  rooms: {
    what: "500 rooms of 10 players",
    target: "each gets 9.9 updates a second",
    async measure(runs) {
      const run = await runs.rooms(500, 5000);
      return { text: describeRate(run), met: keptUp(run) };
    },
  },
  cluster: {
    what: "3,000 players on three nodes, through HAProxy, with Redis",
    needs: ["unpacked"],
    target: "each gets 9.9 updates a second",
    async measure(runs) {
      const direct = await runs.arena(3000, { threads: 1 });
      const run = await runs.cluster(3000);
      return { text: describeRate(run), met: keptUp(run), table: costTable(direct, run) };
    },
  },
  step: {
    what: "one step of 10,000 snakes, without the network",
    target: "at most 2 ms, and within 2× for snakes of 5 and of 100 cells",
    async measure(runs) {
      const [short, long] = await runs.step();
      const slower = Math.max(short, long);
      return {
        text: `${short.toFixed(2)} ms for 5 cells, ${long.toFixed(2)} ms for 100`,
        met: slower <= 2 && slower <= 2 * Math.min(short, long),
      };
    },
  },
  lockstep: {
    what: "the Python starter in a lockstep royale with three house bots",
    needs: ["python"],
    target: "1,000 ticks a second",
    async measure(runs) {
      const { starter, idle } = await lockstep(10 * runs.seconds);
      return {
        text: `${starter.toFixed(0)} ticks a second (a bot that does nothing: ${idle.toFixed(0)})`,
        met: starter >= 1000,
      };
    },
  },
  growth: GROWTH_ROW,
};
