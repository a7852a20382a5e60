// The jobs of the subcommands.

import { join } from "node:path";
import { query } from "../../../tests/support/durability/store.js";
import { temporaryDirectory } from "../../../tests/support/node/temporary-directory.js";
import { cpuOfCommand, startServer } from "./harness.js";
import { position, storeContents } from "./inputs.js";

const NAMES = [10_000, 100_000, "names"];

/** Makes a store of this many names, and backs it up. Resolves with the file and the CPU seconds. */
async function backUp(t, names) {
  const directory = temporaryDirectory();
  await (await startServer(t, { "data-dir": directory })).program.stop();
  await query(directory, storeContents(names));
  const file = join(temporaryDirectory(), "backup.db");
  return {
    file,
    seconds: await cpuOfCommand("snake-server", ["backup", file, `--data-dir=${directory}`]),
  };
}

export const TOOL_JOBS = [
  {
    what: "a round of a contest between four house bots",
    sizes: [20, 200, "rounds"],
    async measure(_t, rounds) {
      const bots = ["A=easy", "B=normal", "C=normal", "D=hard"].flatMap((bot) => ["--bot", bot]);
      const flags = [
        `--rounds=${rounds}`,
        "--seed=1",
        "--round-ticks=50",
        `--out=${temporaryDirectory()}`,
      ];
      return (await cpuOfCommand("snake-bots", ["contest", ...bots, ...flags])) / rounds;
    },
  },
  {
    what: "a position of four snakes, in `step`",
    sizes: [1000, 10_000, "positions"],
    measure: async (_t, lines) =>
      (await cpuOfCommand("snake-server", ["step"], position(4).repeat(lines))) / lines,
  },
  {
    what: "a snake of one position, in `step`",
    sizes: [1000, 10_000, "snakes"],
    measure: async (_t, snakes) =>
      (await cpuOfCommand("snake-server", ["step"], position(snakes))) / snakes,
  },
  {
    what: "a name and its share of the replays, in `backup`",
    sizes: NAMES,
    measure: async (t, names) => (await backUp(t, names)).seconds / names,
  },
  {
    what: "a name and its share of the replays, in `restore`",
    sizes: NAMES,
    async measure(t, names) {
      const { file } = await backUp(t, names);
      const args = ["restore", file, `--data-dir=${temporaryDirectory()}`];
      return (await cpuOfCommand("snake-server", args)) / names;
    },
  },
];
