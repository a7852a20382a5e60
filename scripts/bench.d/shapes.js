// The shapes of room in which the server's CPU is compared with the floor's. Each is played on one
// thread, by blind players whose scores count.

import { keptUp, median } from "./figures.js";

const SHAPES = {
  floor: {
    what: "one arena of 5,000",
    ratio: 1.3,
    flags: { width: 1500, height: 1500, "max-players": 10_000, bots: 0 },
    load: { players: 5000 },
  },
  arenas: { what: "3,000 with default flags, in 60 arenas", ratio: 1.4, load: { players: 3000 } },
  royale: { what: "3,000 in quick royale", ratio: 1.4, load: { players: 3000, mode: "royale" } },
  small: {
    what: "3,000 in arenas of six",
    ratio: 1.5,
    flags: { width: 32, height: 32, "max-players": 6, bots: 4 },
    load: { players: 3000 },
  },
  classic: {
    what: "2,000 in classic, every game scored and recorded",
    ratio: 2,
    kbAPlayer: 14,
    records: true,
    flags: { mode: "classic", "tick-ms": 100 },
    load: { players: 2000 },
  },
  page: {
    what: "3,000 with default flags, who ping and stamp as the page does",
    // The floor answers no ping, and the prompt pongs are one more `send` for every twenty updates.
    ratio: 1.5,
    load: { players: 3000, as: "page" },
  },
};

/** A server that does less than its work is cheap for the wrong reason. Returns what it left undone, if anything. */
function shortfall({ server, floor }, records) {
  if (!keptUp(server)) return "the server dropped players or fell behind";
  if (!keptUp(floor)) return "the floor dropped players or fell behind";
  if (server.storeFaults > 0) return "the store lost or failed some writes";
  if (!server.bestScore) return "no score was stored";
  if (records && !server.bestScore.replay) return "the best score has no replay";
  return undefined;
}

function toRow(name, { what, ratio: target, kbAPlayer, records, flags, load }) {
  return {
    what: `CPU an update against the floor: ${what}`,
    target: `at most ${target}×${kbAPlayer ? `, and ${kbAPlayer} KB a player` : ""}`,
    async measure(runs) {
      const pairs = await runs.pairs(name, { threads: 1, ...flags }, { as: "person", ...load });
      const ratios = pairs.map(({ server, floor }) => server.cpuMicros / floor.cpuMicros);
      const micros = (side) => median(pairs.map((pair) => pair[side].cpuMicros)).toFixed(1);
      const kb = median(
        pairs.map(({ server }) => (server.memory - server.idleMemory) / server.connected / 1000),
      );
      const traffic = median(pairs.map(({ server }) => server.received_rate / 1000));
      const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
      const misses = [
        median(ratios) > target && "too much CPU",
        kb > (kbAPlayer ?? Infinity) && "too much memory",
        pairs.map((pair) => shortfall(pair, records)).find(Boolean),
      ].filter(Boolean);
      const figures = [
        `${median(ratios).toFixed(2)}×${pairs.length > 1 ? ` (${range} in ${pairs.length} pairs)` : ""}`,
        `${micros("server")} µs against ${micros("floor")} µs`,
        `${kb.toFixed(1)} KB and ${traffic.toFixed(1)} KB/s a player`,
      ];
      return { text: [...figures, ...misses].join("; "), met: misses.length === 0 };
    },
  };
}

export const SHAPE_ROWS = Object.fromEntries(
  Object.entries(SHAPES).map(([name, shape]) => [name, toRow(name, shape)]),
);
