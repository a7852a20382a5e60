// The jobs that grow with the number of players, or with the list of words that their names must pass.

import assert from "node:assert/strict";
import { startCaddy } from "../../../tests/support/hosting/proxies.js";
import { ADMIN_TOKEN, admin } from "../../../tests/support/node/admin.js";
import { tryJoin } from "../../../tests/support/node/client.js";
import { cpuForEach, dismiss, joinCrowd, rampOf, startServer } from "./harness.js";
import { word, wordList } from "./inputs.js";

const PLAYERS = [1000, 10_000, "players"];
const WORDS = [1000, 10_000, "words"];
/** Ticks are so rare at this pace that they add little to what is measured. */
const QUIET_WITH_ADMIN = { "tick-ms": 10_000, bots: 0, "admin-token": ADMIN_TOKEN };

/** One room with 225 cells for each player. */
function oneRoom(players) {
  const side = Math.round(Math.sqrt(players * 225));
  return { width: side, height: side, "max-players": players, bots: 0 };
}

const joining = (where, flagsFor) => ({
  what: `a join, into ${where}`,
  sizes: PLAYERS,
  async measure(t, players) {
    // At either size, a room ticks twice while the crowd joins.
    const server = await startServer(t, { "tick-ms": 500 * rampOf(players), ...flagsFor(players) });
    const before = server.program.exactCpuSeconds();
    const bots = await joinCrowd(t, server, players);
    const seconds = server.program.exactCpuSeconds() - before;
    await dismiss(bots);
    return seconds / players;
  },
});

const withWords = (t, words) =>
  startServer(t, { ...QUIET_WITH_ADMIN, "blocked-words": wordList(words) });

export const PLAYER_JOBS = [
  joining("arenas of six", () => ({ width: 32, height: 32, "max-players": 6, bots: 0 })),
  joining("one arena", oneRoom),
  joining("one royale", (players) => ({ mode: "royale", ...oneRoom(players) })),
  {
    what: "a player, in the admin page's list and search",
    sizes: PLAYERS,
    async measure(t, players) {
      const server = await startServer(t, QUIET_WITH_ADMIN);
      const bots = await joinCrowd(t, server, players);
      const routes = ["rooms?limit=24", "rooms?limit=24&name=bot"];
      const seconds = await cpuForEach(server.program, 6, (i) => admin(server, routes[i % 2]));
      await dismiss(bots);
      return seconds / players;
    },
  },
  {
    what: "a blocked word, in the server's start",
    sizes: WORDS,
    measure: async (t, words) => (await withWords(t, words)).program.exactCpuSeconds() / words,
  },
  {
    what: "blocking one more word",
    sizes: WORDS,
    async measure(t, words) {
      const server = await withWords(t, words);
      return cpuForEach(server.program, 10, (i) =>
        admin(server, "words", { block: [word(`new ${i}`)] }),
      );
    },
  },
  {
    what: "a join whose name must pass the blocked words",
    sizes: WORDS,
    async measure(t, words) {
      const server = await withWords(t, words);
      return cpuForEach(server.program, 40, async (i) => {
        assert.equal((await tryJoin(t, server, { name: word(`name ${i}`) })).type, "welcome");
      });
    },
  },
  {
    what: "an update through Caddy's TLS, in the load bots",
    sizes: [100, 1000, "players"],
    async measure(t, players) {
      const proxy = await startCaddy(t, await startServer(t), { host: "localhost" });
      const bots = await joinCrowd(t, proxy, players, {
        "ca-file": proxy.caFile,
        ramp: players / 500,
        seconds: 2,
      });
      const report = await bots.json();
      assert.equal(report.connected, players, JSON.stringify(report.failures));
      return (report.own_cores * report.seconds) / report.updates;
    },
  },
];
