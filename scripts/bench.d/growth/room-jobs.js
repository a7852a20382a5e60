// The jobs that grow with the number of rooms, or with what is in one.

import assert from "node:assert/strict";
import { Agent } from "node:http";
import { createRoom, getMetric } from "../../../tests/support/node/api.js";
import { tryJoin } from "../../../tests/support/node/client.js";
import { request } from "../../../tests/support/node/http.js";
import { temporaryDirectory } from "../../../tests/support/node/temporary-directory.js";
import { poll } from "../../../tests/support/node/until.js";
import { cpuDuring, cpuForEach, startServer } from "./harness.js";
import { mapWithPillars } from "./inputs.js";

const ROOMS = [1000, 10_000, "rooms"];

/** Makes public rooms over one connection. Resolves with the server's CPU seconds for one. */
async function makeRooms(server, count) {
  const agent = new Agent({ keepAlive: true });
  const options = { method: "POST", body: '{"mode":"royale","public":true}', agent };
  try {
    return await cpuForEach(server.program, count, async () => {
      const { status, body } = await request(server, "api/rooms", options);
      assert.equal(status, 201, body);
    });
  } finally {
    agent.destroy();
  }
}

/** The data directories of stopped servers, by how many rooms they hold. Filling one takes seconds. */
const directories = new Map();

async function fillDirectory(t, rooms) {
  const directory = temporaryDirectory();
  const server = await startServer(t, { "max-rooms": rooms, "data-dir": directory });
  const seconds = await makeRooms(server, rooms);
  await server.program.stop();
  directories.set(rooms, directory);
  return seconds;
}

async function startFullServer(t, rooms) {
  if (!directories.has(rooms)) await fillDirectory(t, rooms);
  return startServer(t, { "max-rooms": rooms, "data-dir": directories.get(rooms) });
}

/** Watches the first ticks of a quick-play room. Resolves with the server's CPU seconds for one. */
async function cpuForTick(t, flags) {
  const server = await startServer(t, { "tick-ms": 10, threads: 1, ...flags });
  const ticksSoFar = () => getMetric(server, "snake_tick_seconds_count");
  let ticks = 0;
  const seconds = await cpuDuring(server.program, async () => {
    await tryJoin(t, server, { feed: "delta" });
    await poll("the room has played 50 ticks", async () => {
      ticks = await ticksSoFar();
      return ticks >= 50;
    });
  });
  return seconds / ticks;
}

const ticksOnMap = (what, mode) => ({
  what,
  sizes: [300, 3000, "house bots"],
  async measure(t, bots) {
    const side = Math.round(Math.sqrt(bots * 400));
    return (await cpuForTick(t, { mode, map: "rooms", width: side, height: side, bots })) / bots;
  },
});

export const ROOM_JOBS = [
  { what: "making a room", sizes: ROOMS, measure: fillDirectory },
  {
    what: "restoring a room, in the server's start",
    sizes: ROOMS,
    async measure(t, rooms) {
      const server = await startFullServer(t, rooms);
      assert.equal(await getMetric(server, "snake_rooms"), rooms);
      return server.program.exactCpuSeconds() / rooms;
    },
  },
  {
    what: "making a room on a full server",
    sizes: ROOMS,
    measure: async (t, rooms) => makeRooms(await startFullServer(t, rooms), 200),
  },
  {
    what: "an obstacle, in making a room with a drawn map",
    sizes: [50, 500, "obstacles"],
    async measure(t, obstacles) {
      const server = await startServer(t);
      const settings = { mode: "royale", map: mapWithPillars(obstacles) };
      return (await cpuForEach(server.program, 20, () => createRoom(server, settings))) / obstacles;
    },
  },
  ticksOnMap("a snake's tick, in an arena with a map", "arena"),
  ticksOnMap("a snake's tick, as a party round with a map is lined up", "party"),
  {
    what: "a join, into a room with four teams",
    sizes: [6, 60, "players"],
    async measure(t, players) {
      const server = await startServer(t);
      const settings = { mode: "royale", teams: 4, max_players: 64, width: 128, height: 128 };
      const { code } = await createRoom(server, { ...settings, tick_ms: 1000 });
      return cpuForEach(server.program, players, async (i) => {
        const key = `the-key-of-player-${i}`;
        assert.equal((await tryJoin(t, server, { room: code, key })).type, "welcome");
      });
    },
  },
];
