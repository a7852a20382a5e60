import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { startBridge, startSnake } from "../../support/bot-tools/battlesnake.js";
import { launchStarter, STARTERS } from "../../support/bot-tools/starters.js";
import { getRoom } from "../../support/node/api.js";
import { Client } from "../../support/node/client.js";
import { freePort } from "../../support/node/ports.js";
import { startProgram } from "../../support/node/program.js";
import { startServer } from "../../support/node/server.js";
import { SNAKE_BOTS } from "../../support/node/snake-bots.js";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";
import { poll, until } from "../../support/node/until.js";

const bot = (behaviour) =>
  `${process.execPath} tests/support/bot-tools/contest-bot.js ${behaviour}`;

/** Starts a contest on a small board. `entrants` maps names to what plays. */
function startContest(t, entrants, ...flags) {
  const out = temporaryDirectory();
  const args = ["contest", "--width=16", "--height=16", `--out=${out}`, ...flags];
  args.push(`--csv=${out}/table.csv`, `--json=${out}/table.json`);
  for (const entrant of Object.entries(entrants)) args.push("--bot", entrant.join("="));
  // The private server must not take a real server's settings.
  const env = { ...process.env, SNAKE_MAX_ROOMS: "0" };
  return Object.assign(startProgram(t, { path: SNAKE_BOTS, args, env }), {
    out,
    read: (file) => readFileSync(join(out, file), "utf8"),
  });
}

async function play(t, entrants, ...flags) {
  const run = await startContest(t, entrants, ...flags).succeeded();
  return Object.assign(run, JSON.parse(run.read("table.json")));
}

const rowOf = ({ table }, wanted) => table.find(({ name }) => name === wanted);

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("a contest", { concurrency: 3 }, () => {
  test("gives one table for a seed, whoever starts last, and although one crashes", async (t) => {
    const flags = ["--rounds=8", "--seed=5", "--restarts=2", "--tick-ms=10000"];
    const others = { Cy: bot("crashes"), House: " Easy" };
    const [first, again] = await Promise.all([
      play(t, { Ada: bot("slow-start"), Bo: bot("plain"), ...others }, ...flags),
      play(t, { Ada: bot("plain"), Bo: bot("slow-start"), ...others }, ...flags),
    ]);
    assert.deepEqual(again.table, first.table);
    const summary = first.table.map((row) => [row.name, row.rounds, row.crashes, row.timeouts > 0]);
    assert.deepEqual(summary.sort(), [
      ["Ada", 8, 0, false],
      ["Bo", 8, 0, false],
      ["Cy", 8, 3, true],
      ["House", 8, 0, false],
    ]);
    assert.match(first.stderr, /Cy exited with status 3, and is not started again/);
    const { place, points, wins, name } = first.table[0];
    assert.match(first.stdout, new RegExp(`^ +${place} +${points} +${wins} .*% .* ${name}$`, "m"));

    // The printed command opens the results again, at the printed addresses.
    const command = first.stdout.match(/run:\n(.*)/)[1];
    const server = startProgram(t, { path: "sh", args: ["-c", `exec ${command}`] });
    await server.until("listens", () => server.stdout.includes("Play at"));
    const replay = new URL(first.rounds[7].replay);
    const room = await getRoom({ url: `${replay.origin}/`, port: replay.port }, first.room);
    const pointsOf = (rows) => rows.map((row) => [row.name, row.points]);
    assert.deepEqual(pointsOf(room.standings), pointsOf(first.table));
    const file = await fetch(`${replay.origin}/api/replays/${replay.searchParams.get("replay")}`);
    assert.match(await file.text(), /"round":8/);
  });

  test("keeps the rows of those who hang, send junk or never join", async (t) => {
    const typo = `${process.execPath} -e 'throw Error("né\\x1b[2J")'`;
    const entrants = { Hang: bot("hangs"), Junk: bot("junk"), Typo: typo, A: "easy" };
    const run = await play(t, entrants, "--rounds=6", "--tick-ms=100", "--no-replays");
    for (const name of ["Hang", "Junk", "Typo"]) {
      assert.equal(rowOf(run, name).rounds, 6);
      assert.ok(rowOf(run, name).timeouts > 0, name);
    }
    assert.equal(rowOf(run, "Typo").crashes, 4);
    assert.match(run.stderr, /is started again. .*\n {2}Error: né\?\[2J\n/);
    assert.match(run.stderr, /Typo never joined, so the contest goes on without it/);
    assert.deepEqual(run.stdout.match(/.* never joined.*/g), ["Typo never joined: Error: né?[2J"]);
    assert.match(run.read("logs-1/2-Junk.log"), /bytes are left out/);
    assert.ok(statSync(join(run.out, "logs-1/2-Junk.log")).size < 330_000);
    assert.ok(!run.output.includes("\x1b"));
    assert.ok(run.rounds.every(({ replay }) => replay === undefined));
  });

  test("keeps odd names as they are, and as text in a spreadsheet", async (t) => {
    const names = ["+1+1", 'O\'Neil, "Jo"', "007", "$(ls) &a#", "Zoë 🐍", "May 1", "../up", "a;-2"];
    const entrants = Object.fromEntries(names.map((name) => [name, "easy"]));
    const run = await play(t, { ...entrants, "$(ls) &a#": bot("plain") }, "--rounds=1");
    assert.deepEqual(run.table.map(({ name }) => name).sort(), [...names].sort());
    const csv = run.read("table.csv");
    assert.ok(csv.startsWith("\ufeffplace,name,points,wins,share,"));
    const { points, wins, share } = run.table[0];
    assert.equal(share, wins);
    assert.ok(csv.split("\n")[1].includes(`",${points},${wins},${wins}.0000,`), csv);
    for (const cell of ["'+1+1", 'O\'Neil, ""Jo""', "'007", "'May 1", "Zoë 🐍", "a;'-2"]) {
      assert.ok(csv.includes(`,"${cell}",`), csv);
    }
  });

  test("plays a Battlesnake inside fixed walls, under its entrant's name", async (t) => {
    const snake = await startSnake(t);
    const flags = ["--rounds=2", "--seed=1", "--tick-ms=10000"];
    const run = await play(t, { Cy: snake.url, House: "easy" }, ...flags);
    const { rounds, timeouts, crashes } = rowOf(run, "Cy");
    assert.deepEqual([rounds, timeouts, crashes], [2, 0, 0]);
    const { game, you } = snake.requests("move")[0];
    assert.deepEqual([game.ruleset.name, you.name], ["standard", "Cy"]);
  });

  test("waits for a Battlesnake that starts late, and gives the same table", async (t) => {
    const port = await freePort();
    const entrants = { Cy: `127.0.0.1:${port}`, House: "easy" };
    const flags = ["--rounds=2", "--seed=1", "--round-ticks=20", "--tick-ms=10000", "--restarts=0"];
    const late = startContest(t, entrants, ...flags);
    const waiting = `Waiting for Cy: no Battlesnake at http://127.0.0.1:${port}/`;
    await late.until("waits", () => late.stderr.includes(waiting));
    await startSnake(t, { port });
    await late.succeeded();
    const { table } = await play(t, entrants, ...flags);
    assert.deepEqual(JSON.parse(late.read("table.json")).table, table);
  });

  test("goes on without a Battlesnake that never starts, and keeps earlier logs", async (t) => {
    const entrants = ["--bot", `Cy=localhost:${await freePort()}`, "--bot=House=easy"];
    const out = temporaryDirectory();
    for (const logs of ["logs-1", "logs-2"]) {
      const args = ["contest", "--rounds=1", "--wait=1", `--out=${out}`, ...entrants];
      const run = await startProgram(t, { path: SNAKE_BOTS, args }).succeeded();
      assert.match(run.stderr, /Cy has not joined in time/);
      assert.match(run.stdout, / 0 {2}Cy\n(.*\n)*Cy never joined/);
      assert.ok(run.stdout.includes(`Logs: ${join(out, logs)}\n`));
    }
    assert.ok(existsSync(join(out, "logs-1/1-Cy.log")));
  });

  test("saves the finished rounds when its terminal is closed", async (t) => {
    const flags = ["--rounds=10", "--round-ticks=20", "--tick-ms=10000"];
    const run = startContest(t, { Ada: bot("stalls"), House: "easy" }, ...flags);
    await run.until("has played two rounds", () => run.stderr.includes("2 of 10 rounds"));
    assert.equal(await run.stop("SIGHUP"), 1);
    const { table } = JSON.parse(run.read("table.json"));
    assert.match(run.stderr, /interrupted after 2 of 10/);
    assert.deepEqual(
      table.map(({ crashes }) => crashes),
      [0, 0],
    );
    assert.ok(run.read("table.csv").endsWith(",2\r\n"));
  });

  test("counts the moves that a Battlesnake fails as timeouts", async (t) => {
    const snake = await startSnake(t, { move: (_request, response) => response.destroy() });
    const run = await play(t, { Cy: snake.url, House: "easy" }, "--rounds=1", "--tick-ms=300");
    assert.ok(rowOf(run, "Cy").timeouts > 0);
  });

  test("lets a Battlesnake on another machine in by its link", async (t) => {
    const flags = ["--host=127.0.0.1", "--rounds=1", "--round-ticks=10", "--tick-ms=10000"];
    const run = startContest(t, { "Dée +1": "remote", House: "easy" }, ...flags);
    const [, link, key] = await run.until("prints a link", () =>
      run.stdout.match(/joins at (\S+key=([\w-]+)\S+)\n/),
    );
    const snake = await startSnake(t);
    const bridge = await startBridge(t, snake, link).succeeded();
    await run.succeeded();
    assert.equal(snake.requests("move")[0].you.name, "Dée +1");
    assert.ok(!bridge.output.includes(key));
  });

  test("on another server, waits for the big screen and for a remote entrant", async (t) => {
    const server = await startServer(t, { "allow-lockstep": true });
    const flags = [`--url=${server.url}`, "--rounds=1", "--round-ticks=10", "--watch"];
    const run = startContest(t, { Dée: "remote", House: "easy" }, ...flags);
    const [, link, room] = await run.until("prints a link", () =>
      run.stdout.match(/^Dée joins at (\S+room=(\w+)\S+)\n/m),
    );
    await new Client(t, server, { room }).join({ screen: true });
    launchStarter(t, STARTERS[0], link);
    await run.succeeded();
    const { standings, pace_ms } = await getRoom(server, room);
    assert.deepEqual(standings.map(({ name }) => name).sort(), ["Dée", "House"]);
    assert.equal(pace_ms, 100);
  });

  for (const signal of ["SIGINT", "SIGKILL"]) {
    test(`leaves no process behind after ${signal}`, async (t) => {
      const stubborn = 'trap "" TERM; (setsid sleep 600 & echo $!); echo $$; exec sleep 600 #';
      const run = startContest(t, { Ada: stubborn, House: "easy" });
      const pids = await run.until("starts the entrant", () => {
        const log = existsSync(join(run.out, "logs-1/1-Ada.log"))
          ? run.read("logs-1/1-Ada.log")
          : "";
        return log.match(/^(\d+)\n(\d+)\n/)?.slice(1);
      });
      const [page] = await run.until("prints a link", () => run.stdout.match(/http:[^?]+/));
      await run.stop(signal);
      if (signal === "SIGINT") {
        assert.match(run.stderr, /interrupted after 0 of 100 rounds/);
        assert.deepEqual(pids.filter(isRunning), []);
      }
      await until("the entrant is gone", () => !pids.some(isRunning));
      await poll("the server is gone", () =>
        fetch(page).then(
          () => false,
          () => true,
        ),
      );
    });
  }

  test("plays no round if every entrant fails to start", async (t) => {
    // Whether a round could slip in before the server stops depends on timing, so several run.
    const runs = [3, 0, 0, 0, 0, 0, 0, 0].map((restarts) =>
      startContest(t, { Ada: "false", Bo: "false" }, `--restarts=${restarts}`).ended(),
    );
    for (const run of await Promise.all(runs)) {
      assert.match(run.stderr, /no entrant is left after 0 of 100 rounds/);
      assert.equal(run.status, 1);
      assert.ok(!existsSync(join(run.out, "table.csv")));
    }
  });

  test("names what is wrong", async (t) => {
    const two = { Ada: "easy", Bo: "easy" };
    for (const [entrants, flags, complaint] of [
      [{ Ada: "easy" }, [], /from 2 to 64 entrants/],
      [{ Ada: "easy", " ada": "hard" }, [], /two entrants are called ada/],
      [two, ["--bot=python3 bot.py"], /--bot number 1 must be a name, =/],
      [two, ["--bot=http://127.0.0.1:8000/?a=b"], /--bot number 1 must be a name, =/],
      [{ ...two, Cy: "remote" }, [], /add --host 0.0.0.0 or --url/],
      [two, ["--host=nowhere"], /private server did not start: .*--host/],
      [two, ["--map=nowhere"], /no room: --map must be/],
      [{ ...two, Cy: "medium" }, [], /command of Cy cannot be run: .*medium: .*not found\n.*easy/],
      [{ ...two, Cy: "./README.md" }, [], /command of Cy cannot be run: .*denied/],
    ]) {
      const run = await startContest(t, entrants, ...flags).ended();
      assert.match(run.stderr, complaint);
      assert.equal(run.status, 1);
      assert.ok(!existsSync(join(run.out, "table.csv")));
    }
  });

  test("names what is wrong with its flags", async (t) => {
    const out = temporaryDirectory();
    for (const [flags, complaint] of [
      [["--width=5", "--height=5"], /entrants must be at most 1 on a 5×5 board.*raise --width/],
      [["--bot", "Cy=python3", "bot.py"], /goes in quotes/],
      [[`--csv=${out}/same`, `--json=${out}/./same`], /two different files/],
    ]) {
      const args = ["contest", `--out=${out}`, "--bot=A=easy", "--bot=B=easy", ...flags];
      const run = await startProgram(t, { path: SNAKE_BOTS, args }).ended();
      assert.match(run.stderr, complaint);
      assert.notEqual(run.status, 0);
    }
  });
});
