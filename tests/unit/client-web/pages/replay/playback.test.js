import assert from "node:assert/strict";
import { test } from "node:test";
import { describeEnd } from "../../../../../client-web/src/pages/replay/describe";
import { Playback } from "../../../../../client-web/src/pages/replay/playback";
import { ReplayIndex } from "../../../../../client-web/src/pages/replay/replay-index";
import {
  HEADER,
  parseText,
  raceDeltas,
  readReplay,
  replayText,
} from "../../../../support/client-web/replays.js";

const CRASH = { type: "delta", deaths: [{ id: 1, name: "Ada", cause: "wall", at: [5, 0] }] };

function playing(deltas, file) {
  const playback = new Playback(readReplay(replayText(deltas, file)));
  playback.toggle();
  playback.sceneAt(0);
  return playback;
}

const headAt = (playback, now) => playback.sceneAt(now).snakes[0].path[0];

test("frames play one after another at the chosen speed, whatever ticks they skip", () => {
  const playback = playing(raceDeltas(30));
  assert.deepEqual(headAt(playback, 150), [3.5, 0]);
  playback.changeSpeed(1);
  assert.deepEqual(headAt(playback, 250), [5.5, 0]);
});

test("a hidden tab or a held slider loses none of the replay", () => {
  const playback = playing(raceDeltas(30));
  assert.deepEqual(headAt(playback, 60_000), [4.5, 0]);
  playback.scrubbing = true;
  assert.deepEqual(headAt(playback, 60_100), [4.5, 0]);
});

test("a step pauses, and stops at either end", () => {
  const playback = playing(raceDeltas(2));
  const steps = [-1, 1, 1, 1, -1].map((frames, at) => {
    playback.step(frames);
    return headAt(playback, 100 * at)[0];
  });
  assert.deepEqual(steps, [2, 3, 4, 4, 3]);
});

test("playing stops at the end, and starts again from the start", () => {
  const playback = playing(raceDeltas(2));
  playback.sceneAt(250);
  assert.deepEqual([playback.playing, playback.atEnd], [false, true]);
  playback.toggle();
  assert.deepEqual([playback.playing, playback.frame], [true, 0]);
});

test("eating shows once when played through, and not when sought past", () => {
  const playback = playing(raceDeltas(9));
  const eventCount = (now) => playback.sceneAt(now).events.length;
  assert.deepEqual([40, 240, 300].map(eventCount), [0, 1, 0]);
  playback.seek(0);
  playback.sceneAt(300);
  playback.seek(5);
  assert.equal(eventCount(310), 0);
});

test("the view follows a snake, stays on its crash for a while, and then shows the whole board", () => {
  const bobAlone = { type: "delta", moves: [[2, ""]] };
  const playback = playing([
    ...raceDeltas(3),
    { ...bobAlone, ...CRASH },
    ...Array(20).fill(bobAlone),
  ]);
  const viewAt = (frame) => {
    playback.seek(frame);
    const { overview, focus } = playback.sceneAt(0);
    return overview ? "board" : String(focus);
  };
  assert.equal(viewAt(2), "board");
  playback.followNext();
  assert.deepEqual([2, 4, 18, 19].map(viewAt), ["4,0", "5,0", "5,0", "board"]);
  playback.followNext();
  assert.equal(viewAt(19), "2,9");
  playback.followNext();
  assert.equal(viewAt(19), "board");
});

test("a replay plays before it is all read, and a seek past that arrives when the reading does", () => {
  const index = new ReplayIndex(parseText(replayText(raceDeltas(30))));
  const reading = index.readAll();
  const read = (frames) => Array.from({ length: frames }, () => reading.next());
  const playback = new Playback(index);
  playback.toggle();
  assert.deepEqual(
    [headAt(playback, 0), headAt(playback, 100)],
    [
      [2, 0],
      [2, 0],
    ],
  );
  read(5);
  assert.deepEqual(headAt(playback, 200), [3, 0]);
  playback.seek(20);
  assert.deepEqual(
    [playback.sceneAt(300), playback.frame, playback.playing],
    [undefined, 20, true],
  );
  read(25);
  assert.deepEqual(headAt(playback, 400), [23, 0]);
});

/** A round in whose countdown a bot gives way to a second Ann, who grows the longest. */
function roundOfTwoAnns() {
  const [whole] = raceDeltas(1);
  const snake = (id, name, more) => ({ ...whole.snakes[0], id, name, head: [2, id], ...more });
  const still = { still: true };
  const deltas = [
    { ...whole, snakes: [snake(1, "Ann", still), snake(2, "Bot", { ...still, bot: true })] },
    { type: "delta", snakes: [snake(3, "Ann 2", still)], moves: [[1, ""]] },
    { type: "delta", snakes: [snake(1, "Ann"), snake(3, "Ann 2")] },
    {
      type: "delta",
      moves: [
        [1, "r"],
        [3, "r", 4, 9],
      ],
    },
  ];
  return readReplay(replayText(deltas));
}

test("a snake that left during the countdown cannot be followed", () => {
  const playback = new Playback(roundOfTwoAnns());
  assert.deepEqual(
    [...playback.index.participants.players].map(({ id }) => id),
    [1, 3],
  );
  playback.followNext();
  assert.equal(playback.following, 1);
  playback.followNext();
  assert.equal(playback.following, undefined);
});

test("a score's player is followed, even among namesakes", () => {
  const followed = (name, score) => {
    const playback = new Playback(roundOfTwoAnns(), { name, score });
    playback.sceneAt(0);
    return playback.following;
  };
  assert.deepEqual([followed("Ann", 3), followed("Ann", 9), followed("Eve", 9)], [1, 3, undefined]);
});

test("a classic snake moves in whole cells, and its crash keeps the last picture", () => {
  const header = { ...HEADER, round: undefined, rules: { ...HEADER.rules, mode: "classic" } };
  const playback = playing([...raceDeltas(3), CRASH], { header });
  assert.deepEqual(headAt(playback, 120), [3, 0]);
  playback.seek(4);
  assert.deepEqual(headAt(playback, 120), [5, 0]);
});

test("each ending has its own text", () => {
  const words = (end) =>
    describeEnd(readReplay(replayText([...raceDeltas(3), CRASH], { end }))).replace(
      /[\u2068\u2069]/g,
      "",
    );
  assert.equal(words({ outcome: "died", score: 3 }), "Ada hit the wall. Score 3.");
  assert.equal(words({ outcome: "won", score: 25 }), "Ada filled the board. Score 25.");
  assert.equal(words({ outcome: "won", winner: { name: "Bob" } }), "Bob won the round.");
  assert.equal(words({ outcome: "unfinished" }), "The game was left unfinished.");
  assert.equal(
    words({ outcome: "draw", cut: true }),
    "The recording stops early. The round was a draw.",
  );
});
