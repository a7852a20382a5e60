import assert from "node:assert/strict";
import { query } from "../durability/store.js";
import { temporaryDirectory } from "../node/temporary-directory.js";
import { component, defined, pointerTo } from "./contract.js";

const ANY_VALUES = [undefined, null, true, "x", 1, 1.5, {}, [], [0], [0, 0], [12, 0], [0, 6]];

/** The fields without which a message is invalid. */
const REQUIRED_FIELDS = {
  turn: { dir: "up" },
  boost: { on: true },
  remove: { id: 99 },
  readmit: { id: 99 },
  excuse: { id: 99 },
  lock: { on: true },
  hand_over: { id: 99 },
  react: { emote: "wow" },
};

const needsRounds = (it) => it.rounds || it.round_ticks || it.wins || it.map === "rotate";

/** The settings with which every field of a contest is allowed. */
const CONTEST = { mode: "royale", lockstep: true, contest: true, rounds: 1, max_players: 64 };

/** `base`, with each field in turn given values of every type, and those around its limits. */
function* variantsOf(contract, pointer, base) {
  for (const name of Object.keys(contract.at(pointer).properties)) {
    const field = pointerTo(pointer, "properties", name);
    const own = contract.at(field).anyOf ? pointerTo(field, "anyOf", 0) : field;
    const { minimum, maximum, enum: words = [] } = contract.at(contract.follow(own));
    // A double cannot hold 2^53 + 1. The highest valid tick depends on the room's own tick, which
    // the schema cannot express.
    const upper = [maximum + (maximum < 2 ** 53 ? 1 : 2), name === "tick" ? 20 : maximum];
    const limits = maximum === undefined ? [] : [minimum - 1, minimum, ...upper];
    for (const value of [...ANY_VALUES, ...words, ...limits]) {
      yield JSON.parse(JSON.stringify({ ...base, [name]: value }));
    }
  }
}

async function acceptsJoin(server, message) {
  const client = await server.connect();
  client.sendUnchecked(message);
  const { code } = await client.next(["welcome", "error"]);
  client.leave();
  return code !== "bad_message";
}

/** A valid command may get no answer, so a ping follows it: an error comes before the pong. */
async function acceptsCommand(client, message) {
  const t = -1;
  client.sendUnchecked(message);
  client.send({ type: "ping", t });
  const isVerdict = (it) => it.t === t || it.code === "bad_message";
  if ((await client.next(["pong", "error"], isVerdict)).type === "pong") return true;
  await client.next("pong", isVerdict);
  return false;
}

/** Only a host's change is read, and it is judged together with the room's present settings. */
async function acceptsChange(server, message) {
  const needsContest = message.min_players || message.pace_ms;
  const mode = needsRounds(message) ? "royale" : "arena";
  const { code: room, host } = await server.createRoom(
    needsContest ? CONTEST : { mode, lockstep: true, bots: 0 },
  );
  const client = await server.join({ room, host, spectate: true, feed: "delta" });
  return acceptsCommand(client, message).finally(() => client.leave());
}

export const REQUEST_SCENARIOS = {
  async "exactly the messages that the server accepts"(start, contract) {
    const server = await start();
    const { code: room } = await server.createRoom({ lockstep: true, bots: 0 });
    const player = await server.join({ room });
    const any = defined("ClientMessage");
    for (const i of contract.at(any).oneOf.keys()) {
      const pointer = contract.follow(pointerTo(any, "oneOf", i));
      const type = contract.at(pointer).properties.type.const;
      for (const message of variantsOf(contract, pointer, { type, ...REQUIRED_FIELDS[type] })) {
        const accepts = { join: acceptsJoin, configure: acceptsChange }[message.type];
        const accepted = await (accepts?.(server, message) ?? acceptsCommand(player, message));
        assert.equal(accepted, contract.allows(any, message), JSON.stringify(message));
        if (accepted) contract.check(any, message);
      }
    }
  },

  async "exactly the settings that the server accepts"(start, contract) {
    const server = await start();
    const pointer = component("Settings");
    for (const settings of variantsOf(contract, pointer, {})) {
      const allowed = contract.allows(pointer, settings);
      // Only the server knows that these need this mode; the schema checks each field alone.
      if (needsRounds(settings)) settings.mode = "royale";
      const needsContest = settings.min_players || settings.contest || settings.pace_ms;
      await server.createRoom({ ...(needsContest && CONTEST), ...settings }, allowed ? 201 : 400);
      if (allowed) contract.check(pointer, settings);
    }
    for (const name of Object.keys(contract.at(pointer).properties)) {
      const { message } = await server.createRoom({ [name.toUpperCase()]: null }, 400);
      assert.ok(message.endsWith(`did you mean ${name}?`), message);
    }
    contract.markSeen(
      "openapi.json#/paths/~1api~1rooms/post/requestBody/content/application~1json",
    );
  },

  async "a store that cannot be read"(start) {
    const directory = temporaryDirectory();
    const server = await start({ "data-dir": directory });
    await query(directory, "DROP TABLE replays");
    const { code } = await server.get(`/api/replays/${"0".repeat(32)}`, 503);
    assert.equal(code, "store_busy");
  },

  async "every route, and what it refuses"(start) {
    const server = await start({ "trusted-proxy": "127.0.0.1" });
    const page = await server.get("/");
    for (const [file] of page.matchAll(/[\w-]+-\w{12}\.\w+/g)) await server.get(`/${file}`);
    const { code } = await server.createRoom({ public: true });
    const answers = {
      200: [
        ...[
          "/manifest.webmanifest",
          "/healthz",
          "/readyz",
          "/metrics",
          "/api/rooms",
          "/api/schema.json",
          "/api/openapi.json",
        ],
        ...[`/api/rooms/${code}`, `/api/rooms/${code}/qr?page=http://localhost/`],
      ],
      400: [`/api/rooms/${code}/qr`, "/api/scores?mode=chess"],
      404: ["/nothing", "/api/rooms/X", "/api/rooms/X/qr?page=http://localhost/", "/api/replays/0"],
      426: ["/ws"],
    };
    for (const [status, targets] of Object.entries(answers)) {
      for (const target of targets) await server.get(target, Number(status));
    }
    const origin = "https://example.org";
    await server.assertHandshakeRefused(403, { origin });
    await server.createRoom({}, 403, { origin });
    await server.request("DELETE", "/api/rooms", 405);
    await server.createRoom({ padding: "x".repeat(5000) }, 413);
    await server.get("/", 431, { padding: "x".repeat(17_000) });
    const publicAddress = { "X-Forwarded-For": "203.0.113.7" };
    await assert.rejects(async () => {
      for (let tries = 0; tries < 100; tries++)
        await server.get("/api/rooms/X", 404, publicAddress);
    }, /rate_limited/);
    await server.get("/api/rooms/X", 429, publicAddress);
  },
};
