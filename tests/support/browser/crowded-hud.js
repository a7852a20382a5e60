/** Mock games in which as many panels show as can, with as much in them as they can hold. */

import { visitMockGame, WELCOME } from "./mock-game.js";

const NAME = "Wolfgang Amadeus";
const LONGEST_NOTICE = "Der Server wird gleich wegen Wartungsarbeiten neu gestartet. ".repeat(5);

const ARENA = { ...WELCOME.rules, width: 80, height: 80, boost: true, powerups: true };
const ROYALE = {
  ...WELCOME.rules,
  mode: "party",
  width: 40,
  height: 40,
  round_based: true,
  teams: 4,
  rounds: 10,
};
const CLASSIC = { ...WELCOME.rules, mode: "classic", solo: true };

const leaders = {
  type: "leaders",
  snakes: 50,
  rank: 10,
  leaders: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((id) => ({ id, name: NAME, length: 100 + id })),
};
const round = (phase) => ({ type: "round", phase, number: 10, until: 30, standings: [] });
const notice = { type: "notice", text: LONGEST_NOTICE.slice(0, 300) };
const reactions = Array(5).fill({ type: "reaction", name: NAME, emote: "fire" });

/** The player's snake waits in the top right corner. */
function delta({ width, height }, rest) {
  const bounds = { x: 0, y: 0, width, height };
  const own = {
    id: 1,
    name: "Ada",
    skin: [0, 0],
    head: [width - 1, 0],
    path: "llll",
    dir: "right",
    length: 5,
    still: true,
  };
  return { type: "delta", tick: 1, whole: true, bounds, view: bounds, snakes: [own], ...rest };
}

const fight = {
  fuel: 9,
  deaths: [2, 3, 4, 5].map((id) => ({
    id,
    name: NAME,
    cause: "head",
    by: 6,
    by_name: NAME,
    at: [9, 9],
  })),
  effects: ["dash", "magnet", "scissors"].map((kind) => ({ id: 1, kind, ticks: 80 })),
};
const closing = { ...fight, next_bounds: { x: 2, y: 2, width: 36, height: 36, tick: 30 } };

/** `shows` names a panel that is there once the last message has been handled. */
export const CROWDED_GAMES = {
  arena: {
    rules: ARENA,
    messages: [delta(ARENA, fight), ...reactions, leaders],
    shows: "#leaders",
  },
  "arena at first play": {
    rules: ARENA,
    messages: [delta(ARENA, fight), leaders],
    shows: "#controls-hint",
  },
  "arena with a notice": {
    rules: ARENA,
    messages: [delta(ARENA, fight), leaders, notice],
    shows: "#banner",
  },
  countdown: {
    rules: ROYALE,
    messages: [round("countdown"), delta(ROYALE)],
    shows: "#controls-hint",
  },
  "closing walls": {
    rules: ROYALE,
    messages: [round("playing"), delta(ROYALE, closing), leaders],
    shows: "#leaders",
  },
  classic: { rules: CLASSIC, messages: [delta(CLASSIC)], shows: "#stats" },
  "shared device": {
    rules: { ...ROYALE, teams: 0 },
    messages: [round("playing"), delta(ROYALE, closing), leaders],
    shows: "#leaders",
    shared: true,
  },
};

/** Joins one of those games. What would go after a few seconds stays. */
export async function joinCrowdedGame(t, { rules, messages, shows, shared }, device) {
  const answer = (_, socket) => {
    const welcome = { ...WELCOME, rules, hosted: true };
    for (const message of [welcome, ...messages]) socket.send(JSON.stringify(message));
  };
  const { ada } = await visitMockGame(t, "", answer, device);
  // The page opens its first card once its language has been loaded.
  await ada.page.locator("#play").waitFor();
  await ada.page.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (callback, ms) => (ms >= 1000 ? 0 : setTimeout(callback, ms));
    globalThis.setInterval = () => 0;
  });
  const click = (selector) => ada.page.locator(selector).dispatchEvent("click");
  if (shows !== "#controls-hint") {
    await ada.page.evaluate(() => {
      for (const it of ["keys", "touch"]) localStorage.setItem(`snake-arena.taught.${it}`, "true");
    });
  }
  if (shared) {
    await click('[data-action="together"]');
    await ada.page.locator("#together-count").selectOption("4");
  }
  await click(shared ? "#together-public" : "#play");
  await ada.page.locator(shows).waitFor();
  return ada;
}
