// Plays the real page with the keyboard, records it, and keeps the best few seconds of one life.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { visit } from "../../tests/support/browser/player.js";
import { startServer } from "../../tests/support/node/server.js";
import { steerOneMove } from "./autopilot.js";
import { withCleanup } from "./cleanup.js";

const OUTPUT = "docs/play.webp";
const MAX_BYTES = 1_000_000;
const ARENA = { width: 64, height: 48, walls: "solid", bots: 16 };
/** On a smaller screen the panels shorten the names. */
const SCREEN = { width: 1024, height: 576 };
const PLAY_MS = 30_000;
const CLIP_MS = 3000;
const FRAME_MS = 60;
const QUALITIES = [60, 45, 30, 15];

/** Resolves with the frames, each with the player's length then: 0 while dead. */
async function film(player) {
  const frames = [];
  const session = await player.page.context().newCDPSession(player.page);
  session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ data, time: metadata.timestamp * 1000, length: player.snake()?.length ?? 0 });
    // The last frame may arrive as the page closes.
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "jpeg", quality: 95 });
  for (const end = Date.now() + PLAY_MS; Date.now() < end; ) await steerOneMove(player);
  await session.send("Page.stopScreencast");
  return frames.sort((a, b) => a.time - b.time);
}

/** Returns evenly timed frames of the stretch in which the snake is longest and grows most. */
function bestClip(frames) {
  const starts = frames.filter(({ time }) => time + CLIP_MS < frames.at(-1).time);
  const clips = starts.map(({ time: start }) =>
    Array.from({ length: CLIP_MS / FRAME_MS }, (_, index) =>
      frames.find(({ time }) => time >= start + index * FRAME_MS),
    ),
  );
  const rating = (clip) => (2 * clip.at(-1).length - clip[0].length) * new Set(clip).size ** 2;
  const lives = clips.filter((clip) => clip.every(({ length }) => length > 0));
  if (lives.length === 0) throw new Error("No life lasted long enough to show: run it again");
  return lives.sort((a, b) => rating(b) - rating(a))[0];
}

function encode(clip, folder) {
  const files = clip.map(({ data }, index) => {
    const file = join(folder, `${index}.jpg`);
    writeFileSync(file, data, "base64");
    return file;
  });
  const draft = join(folder, "play.webp");
  for (const quality of QUALITIES) {
    const options = ["-loop", 0, "-lossy", "-q", quality, "-d", FRAME_MS].map(String);
    execFileSync("img2webp", [...options, ...files, "-o", draft], { stdio: "pipe" });
    const { size } = statSync(draft);
    if (size >= MAX_BYTES) continue;
    copyFileSync(draft, OUTPUT);
    console.log(`${OUTPUT}: ${new Set(clip).size} frames, ${size} bytes at quality ${quality}`);
    return;
  }
  throw new Error(`The animation does not fit in ${MAX_BYTES} bytes`);
}

const frames = await withCleanup(async (run) => {
  const server = await startServer(run, ARENA);
  const player = await visit(run, server.url, { viewport: SCREEN, allFrames: true });
  await player.play("Ada");
  return film(player);
});
const folder = mkdtempSync(join(tmpdir(), "snake-film-"));
try {
  encode(bestClip(frames), folder);
} finally {
  rmSync(folder, { recursive: true });
}
