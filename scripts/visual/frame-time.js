// Times the script of each frame, in the real page, among the house bots of a real server.
// The board wraps and is the size of the screen, so every snake is in view. Run it on an idle machine.
import { Mirror } from "../../client-web/src/net/mirror";
import { openProfile } from "../../tests/support/browser/browser.js";
import { startServer } from "../../tests/support/node/server.js";
import { withCleanup } from "./cleanup.js";

const TARGET = { snakes: 60, ms: 2.5 };
const ARENA = { width: 40, height: 40, walls: "wrap", bots: 62 };
const WARM_UP_FRAMES = 100;
const FRAMES = 300;

function timeFrames() {
  globalThis.frameTimes = new Map();
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) =>
    request((now) => {
      const began = performance.now();
      draw(now);
      frameTimes.set(now, (frameTimes.get(now) ?? 0) + performance.now() - began);
    });
}

/** Returns a list to which each update that `page` gets adds its number of snakes. */
function countSnakes(page) {
  const counts = [];
  let mirror;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "welcome") mirror = new Mirror(message.rules);
      if (message.type === "delta") counts.push(mirror.apply(message).snakes.length);
    }),
  );
  return counts;
}

await withCleanup(async (run) => {
  const server = await startServer(run, ARENA);
  const profile = await openProfile(run, { viewport: { width: 800, height: 800 } });
  const page = await profile.newPage();
  const counts = countSnakes(page);
  await page.addInitScript(timeFrames);
  await page.goto(server.url);
  const session = await profile.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  /** Waits for that many frames, and resolves with the CPU time that scripts and their thread have had. */
  const cpuMsAfter = async (frames) => {
    const enough = (count) => frameTimes.size >= count;
    await page.waitForFunction(enough, frames, { polling: 200, timeout: 120_000 });
    const { metrics } = await session.send("Performance.getMetrics");
    const ms = (metric) => 1000 * metrics.find(({ name }) => name === metric).value;
    return { scripts: ms("ScriptDuration"), thread: ms("TaskDuration") };
  };
  const before = await cpuMsAfter(WARM_UP_FRAMES);
  await page.evaluate(() => frameTimes.clear());
  const after = await cpuMsAfter(FRAMES);

  const times = (await page.evaluate(() => [...frameTimes.values()])).sort((a, b) => a - b);
  const at = (sorted, part) => sorted[Math.floor(sorted.length * part)];
  const snakes = at(
    counts.sort((a, b) => a - b),
    0.5,
  );
  const [median, slow] = [at(times, 0.5), at(times, 0.95)];
  console.log(`${times.length} frames with a median of ${snakes} snakes in view`);
  console.log(`script time: median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`);
  const cpu = (part) => `${((after[part] - before[part]) / times.length).toFixed(1)} ms`;
  console.log(`CPU time a frame: ${cpu("scripts")} in scripts, ${cpu("thread")} with painting`);
  if (snakes >= TARGET.snakes && median < TARGET.ms) return;
  console.error(`The target is a median under ${TARGET.ms} ms with ${TARGET.snakes} snakes.`);
  process.exitCode = 2;
});
