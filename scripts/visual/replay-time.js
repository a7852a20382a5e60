// Times the opening of replays of several shapes, and seeks in them, in the real page. Run it on an
// idle machine. Any arguments choose the shapes whose names contain them.
import { openProfile } from "../../tests/support/browser/browser.js";
import { startServer } from "../../tests/support/node/server.js";
import { withCleanup } from "./cleanup.js";
import { makeReplay, SHAPES } from "./replay-shapes.js";

const TARGET = { playingMs: 300, taskMs: 50 };

/** Runs in the page. It presses End as soon as the replay plays, and then jumps about. */
function measure() {
  // A browser reports only the tasks that take more than 50 ms.
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
  const byId = (id) => document.getElementById(id);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const paintedWith = async (id, words) => {
    while (!byId(id)?.textContent.includes(words)) await painted();
    return performance.now();
  };

  globalThis.result = (async () => {
    const playing = await paintedWith("replay-time", "/");
    dispatchEvent(new KeyboardEvent("keydown", { code: "End" }));
    const atEnd = await paintedWith("replay-outcome", "draw");
    const slider = byId("replay-slider");
    const seeks = [];
    for (let seek = 1; seek <= 20; seek++) {
      const began = performance.now();
      slider.value = Math.floor(((seek * 0.618) % 1) * slider.max);
      slider.dispatchEvent(new Event("input"));
      await painted();
      seeks.push(performance.now() - began);
    }
    const arrival = performance
      .getEntriesByType("resource")
      .find(({ name }) => name.includes("api/replays")).responseEnd;
    const tasks = longTasks.filter(({ startTime, duration }) => startTime + duration > arrival);
    return {
      playingMs: playing - arrival,
      endMs: atEnd - arrival,
      seekMs: Math.max(...seeks),
      taskMs: Math.max(0, ...tasks.map(({ duration }) => duration)),
    };
  })();
}

const chosen = process.argv.slice(2);
await withCleanup(async (run) => {
  const server = await startServer(run);
  const profile = await openProfile(run, { viewport: { width: 800, height: 800 } });
  console.log(
    "| Replay | Playing after | End shown after | Slowest seek | Longest task |\n|---|---|---|---|---|",
  );
  for (const [name, shape] of Object.entries(SHAPES)) {
    if (chosen.length > 0 && !chosen.some((word) => name.includes(word))) continue;
    const body = makeReplay(shape);
    const page = await profile.newPage();
    await page.route(/api\/replays/, (route) => route.fulfill({ body }));
    await page.addInitScript(measure);
    await page.goto(`${server.url}?replay=benchmark`);
    const { playingMs, endMs, seekMs, taskMs } = await page.evaluate(() => result);
    await page.close();
    const times = [playingMs, endMs, seekMs].map((ms) => `${Math.round(ms)} ms`);
    console.log(`| ${name} | ${times.join(" | ")} | ${taskMs ? `${taskMs} ms` : "under 50 ms"} |`);
    if (playingMs > TARGET.playingMs || taskMs > TARGET.taskMs) process.exitCode = 2;
  }
});
if (process.exitCode) {
  console.error(
    `The target is playing within ${TARGET.playingMs} ms, and no task over ${TARGET.taskMs} ms.`,
  );
}
