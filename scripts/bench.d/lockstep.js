// How fast the Python starter gets through a lockstep room, beside the same program with no thinking to do.

import { readFileSync } from "node:fs";
import { listening, Program } from "./programs.js";

const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";
const STARTER = readFileSync(new URL("../../bots/starters/bot.py", import.meta.url), "utf8");
const CHOICE = "choose(me, state)";

async function ask(port, route, options) {
  const response = await fetch(`http://127.0.0.1:${port}/api/${route}`, options);
  const text = await response.text();
  if (!response.ok) throw new Error(`/api/${route} answered ${text}`);
  // A replay has many lines, and its last says where it ended.
  return JSON.parse(text.trim().split("\n").at(-1));
}

/** Python's start is part of the time. */
async function ticksASecond(port, source, rounds) {
  const body = JSON.stringify({ mode: "royale", lockstep: true, rounds, seed: 1 });
  const { code } = await ask(port, "rooms", { method: "POST", body });
  const began = performance.now();
  await new Program(PYTHON, ["-c", source, `ws://127.0.0.1:${port}/ws?room=${code}`]).succeeded();
  const seconds = (performance.now() - began) / 1000;
  const { replays } = await ask(port, `rooms/${code}`);
  const { tick } = await ask(port, `replays/${replays.at(-1).id}`);
  return tick / seconds;
}

export async function lockstep(rounds) {
  console.error(`==> ${rounds} rounds in lockstep`);
  if (!STARTER.includes(CHOICE)) throw new Error(`the starter does not call ${CHOICE}`);
  const { server, port } = await listening((free) => ({
    program: "snake-server",
    args: [`--port=${free}`, "--allow-lockstep"],
  }));
  try {
    return {
      starter: await ticksASecond(port, STARTER, rounds),
      idle: await ticksASecond(port, STARTER.replace(CHOICE, 'me["dir"]'), rounds),
    };
  } finally {
    await server.stop();
  }
}
