// The row `growth`: what each feature costs at its usual size, and at ten times that.
//
// A job has `what`, which names one item of its work, and `sizes`, which is its usual size, the larger
// one and their unit. `measure(t, size)` resolves with the CPU seconds of one item. As in a test,
// `t.after` takes whatever must be done when the job has ended.

import { PLAYER_JOBS } from "./player-jobs.js";
import { ROOM_JOBS } from "./room-jobs.js";
import { TOOL_JOBS } from "./tool-jobs.js";

/** Noise and the processor's cache can account for this much. A cost that grows with the size gives up to 10. */
const MAX_GROWTH = 2;

const JOBS = [...PLAYER_JOBS, ...ROOM_JOBS, ...TOOL_JOBS];

async function measureAndCleanUp(job, size) {
  const cleanups = [];
  try {
    return await job.measure({ after: (cleanup) => cleanups.unshift(cleanup) }, size);
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}

async function measureGrowth(job) {
  console.error(`==> ${job.what}`);
  const usual = await measureAndCleanUp(job, job.sizes[0]);
  const large = await measureAndCleanUp(job, job.sizes[1]);
  return { ...job, usual, large, growth: large / usual };
}

function duration(seconds) {
  const [value, unit] = seconds < 1e-3 ? [seconds * 1e6, "µs"] : [seconds * 1e3, "ms"];
  return `${Number(value.toPrecision(2))} ${unit}`;
}

function cells({ what, sizes: [few, many, unit], usual, large, growth }) {
  const sizes = `${few.toLocaleString("en")} and ${many.toLocaleString("en")} ${unit}`;
  return [what, sizes, duration(usual), duration(large), growth.toFixed(1)];
}

export const GROWTH_ROW = {
  what: "CPU for one item of a job, when the job is ten times its usual size",
  needs: ["unpacked"],
  target: `at most ${MAX_GROWTH} times as much`,
  async measure() {
    const chosen = JOBS.filter(({ what }) => new RegExp(process.env.JOBS ?? "", "i").test(what));
    if (chosen.length === 0) throw new Error("JOBS matches no job");
    const results = [];
    for (const job of chosen) results.push(await measureGrowth(job));
    const worst = results.reduce((a, b) => (b.growth > a.growth ? b : a));
    return {
      text: `${worst.growth.toFixed(1)} times at worst (${worst.what})`,
      met: worst.growth <= MAX_GROWTH,
      table: {
        heads: ["CPU for", "With", "Usual", "Ten times", "Ratio"],
        rows: results.map(cells),
      },
    };
  },
};
