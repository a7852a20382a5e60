import assert from "node:assert/strict";
import { test } from "node:test";
import {
  changeFor,
  choicesOf,
  offeredModes,
  settingsFor,
} from "../../../../../client-web/src/ui/settings/room-settings";

const presets = [
  { mode: "arena", width: 80, height: 80, max_players: 50, round_based: false },
  { mode: "royale", width: 40, height: 40, max_players: 16, round_based: true },
  { mode: "classic", width: 20, height: 20, max_players: 1, round_based: false, solo: true },
  {
    mode: "maze",
    width: 50,
    height: 50,
    max_players: 5,
    round_based: true,
    map: "rooms",
    powerups: true,
  },
];
// The server puts the presets of its modes into the page.
globalThis.document = { querySelector: () => ({ content: JSON.stringify(presets) }) };

test("a mode that only the server knows is offered, and its own map can be turned off", () => {
  assert.deepEqual(offeredModes(), ["royale", "maze", "arena"]);
  const choices = { mode: "maze", players: 5, bots: 0, wins: 2, map: "none", powerups: false };
  const { width, wins, map, powerups } = settingsFor(choices);
  assert.deepEqual([width, wins, map, powerups], [50, 2, "none", false]);
});

test("every game that the form can ask for fits the server's limits", () => {
  for (const [mode, cellsEach] of Object.entries({ arena: 10, royale: 25 })) {
    for (let players = 2; players <= 64; players++) {
      for (const bots of [0, 4, 8, 16]) {
        const { width, height } = settingsFor({ mode, players, bots });
        const fits = width <= 128 && width * height >= cellsEach * Math.max(players, bots);
        assert.ok(fits, `${mode} for ${players} players and ${bots} bots is ${width} wide`);
      }
    }
  }
});

test("the board grows with the players", () => {
  const side = (players) => settingsFor({ mode: "royale", players, bots: 0 }).width;
  assert.deepEqual([2, 16, 30].map(side), [30, 40, 55]);
});

test("a change keeps a room's own board and speed, and turns off what was unchosen", () => {
  const rules = {
    mode: "royale",
    width: 12,
    height: 9,
    walls: "solid",
    tick_ms: 85,
    bots: 2,
    max_players: 4,
    wins: 7,
    teams: 2,
  };
  const choices = choicesOf(rules, false);
  const { width, height, tick_ms, wins, teams } = changeFor({ ...choices, teams: 0 }, rules);
  assert.deepEqual([width, height, tick_ms, wins, teams], [12, 9, 85, 7, 0]);
  const arena = changeFor({ ...choices, mode: "arena", walls: "wrap" }, rules);
  assert.deepEqual([arena.width, arena.walls, arena.wins], [30, "wrap", 0]);
});

test("a change gives a drawing a board that holds it", () => {
  const map = Array(40).fill(".".repeat(40));
  const rules = { mode: "royale", width: 40, height: 40, bots: 2, max_players: 4, map };
  const choices = choicesOf(rules, false);
  const change = changeFor({ ...choices, players: 5 }, rules);
  assert.deepEqual([change.width, change.height, change.map], [40, 40, map]);
  assert.equal(changeFor(choices, { ...rules, map: "none", width: 12 }).width, 40);
});

test("a change keeps the wrapping of a room whose rounds have fixed walls", () => {
  const board = { width: 19, height: 19, walls: "wrap", bots: 4, max_players: 4 };
  const rules = { mode: "royale", ...board, round_ticks: 1000 };
  const change = changeFor({ ...choicesOf(rules, false), wins: 3 }, rules);
  assert.deepEqual([change.walls, change.round_ticks], ["wrap", undefined]);
});
