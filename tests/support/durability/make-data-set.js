// Usage: npx tsx tests/support/durability/make-data-set.js FOLDER
// Plays on the built server, and writes its store to a new folder together with what it then
// served. Tests check that every later version serves the same from that store.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ADMIN_FLAGS, admin, from } from "../node/admin.js";
import { createRoom, getRoom, waitForReplay } from "../node/api.js";
import { Client } from "../node/client.js";
import { get } from "../node/http.js";
import { outputOf } from "../node/program.js";
import { startServer } from "../node/server.js";
import { temporaryDirectory } from "../node/temporary-directory.js";
import { SHORT_GAME, scoreAs } from "./players.js";
import { databaseIn, query, serverCommand } from "./store.js";

const folder = process.argv[2];
const cleanUps = [];
const run = { after: (cleanUp) => cleanUps.push(cleanUp) };
const write = (name, items) =>
  writeFileSync(join(folder, name), `[\n${items.map((it) => JSON.stringify(it)).join(",\n")}\n]\n`);

/** Plays one round of a hosted room, removes a player, and stops in the second round. */
async function playInRoom(server) {
  const settings = { mode: "royale", width: 12, height: 12, bots: 4, tick_ms: 50, seed: 1 };
  const { code: room, host } = await createRoom(server, {
    ...settings,
    rounds: 5,
    wins: 3,
    teams: 2,
    public: true,
  });
  const joins = [{ name: "Ada", host, skin: [3, 2] }, { name: "ada" }, {}, { name: "<b>Bo</b>" }];
  const members = [];
  for (const [i, fields] of joins.entries()) {
    const key = `the-key-of-member-${i}`;
    const client = new Client(run, server);
    members.push({ key, id: (await client.join({ room, key, ...fields })).id, client });
  }
  const maker = members[0].client;
  maker.send({ type: "start" });
  await maker.waitFor("round", ({ phase }) => phase === "result");
  maker.send({ type: "remove", id: members.at(-1).id });
  maker.send({ type: "start" });
  await maker.waitFor("round", ({ number }) => number === 2);
  const outcomeFor = (i) => (i === members.length - 1 ? "removed" : "welcome");
  return { room, members: members.map(({ key, id }, i) => ({ key, id, outcome: outcomeFor(i) })) };
}

/** Bans a player, and blocks their name and a word. */
async function moderate(server) {
  const client = new Client(run, server, from("203.0.113.9"));
  const { room, id } = await client.join({ name: "Rude", key: "the-key-of-a-rude-player" });
  await admin(server, "bans", { room, id, minutes: 60, by_address: true, block_name: true });
  await admin(server, "words", { block: ["turnip"] });
}

/** Plays two matches of one round each on rotating maps, and locks the room. */
async function finishMatch(server) {
  const { code: room, host } = await createRoom(server, {
    width: 12,
    height: 12,
    bots: 4,
    tick_ms: 50,
  });
  const key = "the-key-of-the-maker";
  const maker = new Client(run, server);
  const { id } = await maker.join({ room, host, key, name: "Cy" });
  maker.send({ type: "configure", mode: "royale", rounds: 1, map: "rotate" });
  for (const [index, type] of ["start", "rematch"].entries()) {
    maker.send({ type });
    await maker.waitFor("round", ({ last, match }) => last && match === index + 1);
  }
  maker.send({ type: "configure", rounds: 2 });
  maker.send({ type: "lock", on: true });
  await maker.waitFor("roster", ({ locked }) => locked);
  return { room, members: [{ key, id, outcome: "welcome" }] };
}

const directory = temporaryDirectory();
const flags = { ...SHORT_GAME, ...ADMIN_FLAGS, "data-dir": directory, "allow-lockstep": true };
const playing = await startServer(run, flags);
for (const name of ["Ada", "Zoë 🐍", ""]) {
  await waitForReplay(playing, (await scoreAs(run, playing, name)).replay);
}
const finished = await finishMatch(playing);
const { room, members } = await playInRoom(playing);
const unusual = { mode: "royale", round_ticks: 300, walls: "wrap", map: "ring", powerups: true };
const contest = { mode: "royale", lockstep: true, contest: true, rounds: 9, min_players: 3 };
const unused = [
  await createRoom(playing, unusual),
  await createRoom(playing, { ...contest, pace_ms: 100, record: false }),
];
await moderate(playing);
await playing.stop();

mkdirSync(folder);
const server = await startServer(run, flags);
await outputOf(serverCommand(directory, "backup", databaseIn(folder)));
const boards = ["all", "day"].map((period) => get(server, `api/scores?period=${period}`));
write(
  "boards.json",
  (await Promise.all(boards)).map((text) => JSON.parse(text)),
);
write("rooms.json", [
  { room: await getRoom(server, room), members },
  { ...finished, room: await getRoom(server, finished.room) },
  ...(await Promise.all(
    unused.map(async ({ code }) => ({ room: await getRoom(server, code), members: [] })),
  )),
]);
for (const { id } of await query(directory, "SELECT id FROM replays")) {
  writeFileSync(join(folder, `${id}.jsonl`), await get(server, `api/replays/${id}`));
}
for (const cleanUp of cleanUps) await cleanUp();
