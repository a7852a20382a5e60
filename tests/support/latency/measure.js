// Usage: npm run latency [-- SECONDS]. Prints the table of docs/contributing/netcode.md, and exits 1 if a row
// misses its target.

import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";
import { Connection } from "../../../client-web/src/net/connection";
import { startServer } from "../node/server.js";
import { NETWORKS, nameOf, startRelay } from "./network.js";
import { FRAME_MS, SimulatedPlayer } from "./player.js";
import { shareLanded } from "./turn-scorer.js";

// All the players share one thread. Many more would hold up each other's frames and keys.
const CLIENT_KINDS = [
  { title: "predicted", count: 4, predicts: true, boosts: false },
  { title: "predicted, boost held", count: 4, predicts: true, boosts: true },
  { title: "not predicted", count: 1, predicts: false, boosts: false },
  { title: "not predicted, boost held", count: 1, predicts: false, boosts: true },
  { title: "on a map", count: 4, predicts: true, boosts: false, seeksPickups: true },
];

const seconds = Number(process.argv[2] ?? 60);
if (!(seconds >= 5 && seconds <= 3600)) throw new RangeError("SECONDS must be from 5 to 3600");

const cleanups = [];
const run = { after: (cleanup) => cleanups.unshift(cleanup) };
globalThis.WebSocket = WebSocket;

/** Joins through `url`, and adds the player to `players` at the welcome. */
function join(url, kind, players) {
  globalThis.location = { href: url };
  let player;
  const connection = new Connection(
    { type: "join" },
    {
      onMessage(message) {
        if (message.type !== "welcome") return player.onMessage(message, performance.now());
        const send = (command) => connection.send(command);
        player = new SimulatedPlayer(message, send, { ...kind, random: Math.random });
        players.push(player);
      },
      onDisconnect(disconnect) {
        console.error("A player was cut off:", disconnect);
        process.exitCode = 1;
      },
    },
  );
  const frames = setInterval(() => player?.frame(performance.now()), FRAME_MS);
  run.after(() => {
    clearInterval(frames);
    connection.leave();
  });
}

const turnsOf = (players) => players.flatMap(({ scorer }) => scorer.turns);
const figure = (turns) => `${(100 * shareLanded(turns)).toFixed(1)}% of ${turns.length}`;
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

const board = { width: 36, height: 36, walls: "wrap", "max-players": 2, threads: 1 };
const server = await startServer(run, board);
const mapServer = await startServer(run, { ...board, map: "stars", powerups: true });
const rows = [];
for (const network of NETWORKS) {
  const open = await startRelay(run, server.port, network);
  const withMap = await startRelay(run, mapServer.port, network);
  const cells = CLIENT_KINDS.map((kind) => ({ kind, players: [] }));
  rows.push({ network, cells });
  for (const { kind, players } of cells) {
    const { url } = kind.seeksPickups ? withMap : open;
    for (let i = 0; i < kind.count; i++) await setTimeout(7, join(url, kind, players));
  }
}
const pauses = monitorEventLoopDelay({ resolution: 1 });
pauses.enable();
await setTimeout(seconds * 1000);

const titles = [
  "round trip",
  "target",
  ...CLIENT_KINDS.map(({ title }) => title),
  "at double speed",
  "during a dash",
];
printRow(titles);
printRow(titles.map(() => "---"));
for (const { network, cells } of rows) {
  const turns = cells.map(({ players }) => turnsOf(players));
  const [steady, held, , , onMap] = turns;
  const [fast, dashing] = [held, onMap].map((it) => it.filter(({ boosting }) => boosting));
  printRow([nameOf(network), `${100 * network.target}%`, ...[...turns, fast, dashing].map(figure)]);
  const checked = [steady, held, onMap, dashing];
  if (!checked.every((it) => shareLanded(it) >= network.target)) process.exitCode = 1;
}
console.log(`\nThe longest pause of the players' thread: ${Math.round(pauses.max / 1e6)} ms`);
for (const cleanup of cleanups) await cleanup();
