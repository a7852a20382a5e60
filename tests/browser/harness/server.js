import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { until } from "./until.js";

const PROGRAM = join(process.env.SNAKE_BIN ?? "build/test/bin", "snake-server");

/** A small seeded board with no bots, on which a wall stops a snake instead of killing it. */
const CALM = { width: 20, height: 20, walls: "block", bots: 0, seed: 1 };

/** Runs the real server until the test `t` ends. `flags` are its options, without the dashes. */
export async function startServer(t, flags = {}) {
  const options = Object.entries({ ...CALM, port: 0, ...flags });
  const args = options.map(([name, value]) => `--${name}=${value}`);
  const child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "pipe"] });
  await once(child, "spawn");

  const closed = once(child, "close");
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    await closed;
  };
  t.after(() => stop());

  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  const [url, port] = await until("the server prints its address", () => {
    if (child.exitCode !== null) throw new Error(`The server exited: ${output}`);
    return output.match(/http:\/\/localhost:(\d+)\//);
  });
  return { url, port: Number(port), stop };
}
