// The jobs' inputs. They are random, but the same in every run.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "../../../tests/support/node/temporary-directory.js";

const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "aäeéioöuñßcdlmrst", "абвгдежзиклмнопрстуя"];

const randomBytes = (seed) => createHash("sha256").update(String(seed)).digest();

/** A word of 6 to 12 letters, in one of three alphabets. */
export function word(seed) {
  const [alphabet, length, ...picks] = randomBytes(seed);
  const letters = ALPHABETS[alphabet % ALPHABETS.length];
  return picks
    .slice(0, 6 + (length % 7))
    .map((pick) => letters[pick % letters.length])
    .join("");
}

/** Writes a list of blocked words, of which every fifth has a `*` at each end. Returns its path. */
export function wordList(count) {
  const file = join(temporaryDirectory(), "words.txt");
  const words = Array.from({ length: count }, (_, i) => (i % 5 === 0 ? `*${word(i)}*` : word(i)));
  writeFileSync(file, words.join("\n"));
  return file;
}

/** The rows of a 60×60 map with this many pillars, up to 600, in columns with passages between them. */
export function mapWithPillars(count) {
  const rows = Array.from({ length: 60 }, () => Array(60).fill("."));
  for (let i = 0; i < count; i++)
    rows[2 * (i % 30)][3 * Math.floor(i / 30) + (randomBytes(i)[0] % 2)] = "#";
  return rows.map((row) => row.join(""));
}

/** A line for `snake-server step`, with snakes of 10 cells and a piece of food for each. */
export function position(snakeCount) {
  const across = Math.ceil(Math.sqrt(snakeCount));
  const snakes = Array.from({ length: snakeCount }, (_, id) => {
    const [x, y] = [12 * (id % across), 12 * Math.floor(id / across)];
    const body = Array.from({ length: 10 }, (_, i) => [x + 9 - i, y]);
    return { id, body, dir: "right", turn: ["up", "down", "right"][randomBytes(id)[0] % 3] };
  });
  const food = snakes.map(({ body: [[x, y]] }) => [x, y + 1]);
  const rules = { width: 12 * across, height: 12 * across, walls: "solid" };
  return `${JSON.stringify({ rules, snakes, food })}\n`;
}

/** SQL that adds this many names to the leaderboards, and a replay of 5 KB for every tenth. */
export const storeContents = (names) => `
  INSERT INTO places SELECT hex(sha3(value)), 'classic', 'all', -1, 'Name ' || value, value % 500, value, ''
    FROM generate_series(1, ${names});
  INSERT INTO replays SELECT value, hex(sha3(value)), 50000, zeroblob(5000)
    FROM generate_series(1, ${names / 10});`;
