import { replayAddress, scoresAddress } from "../net/address";
import type { Situation } from "../situation";
import { announce } from "./announcer";
import { type Card, showCard } from "./cards";
import { element, reveal, showLink, write } from "./dom";
import { showHud } from "./hud";
import { showKills } from "./kills";
import { offerLesson } from "./lesson";
import { fillLobby } from "./lobby";
import { drawMinimap } from "./minimap";
import { showRanking } from "./ranking";
import { showStandings } from "./standings";
import {
  describeMoment,
  describeOutcome,
  describeResult,
  describeRound,
  describeTime,
  isolate,
} from "./words";

const PANELS = [
  "standing",
  "leaders",
  "minimap",
  "menu",
  "watching",
  "countdown",
  "notice",
  "kills",
  "boost",
  "lesson",
  "last-round",
];

/** The camera stops short of a wall, so a crash within so many cells of one is far off centre. */
const NEAR_WALL = 12;

export function hidePlay(): void {
  for (const id of PANELS) reveal(id, false);
  write("announcer", "");
}

export function showJoining(text: string): void {
  hidePlay();
  showCard(undefined);
  showNotice(text);
  reveal("menu", true);
  reveal("invite", false);
}

/** Makes the page show `situation`. It is called for each message, so it changes only what differs. */
export function showSituation(situation: Situation, inviting: boolean, notice: string): void {
  const { life, round, welcome, solo } = situation;
  const card = chooseCard(situation, inviting);
  if (card === "lobby") fillLobby(situation);
  if (card === "result") fillResult(situation);
  if (card === "death") fillDeath(situation);
  showCard(card);
  showHud(situation);
  showKills(situation);
  offerLesson(situation);
  announce(situation);
  reveal("boost", welcome.rules.boost && life === "alive" && !card);
  const mapped = !solo && !card && situation.state !== undefined;
  reveal("minimap", mapped);
  if (mapped) drawMinimap(situation);
  showNotice(notice || (card ? "" : describeMoment(situation)));
  const lasting = solo || (welcome.rules.lockstep === true && life === "alive");
  element("notice", HTMLElement).classList.toggle("low", lasting);
  reveal("invite", welcome.hosted && !solo && card !== "lobby" && !situation.finished);
  showReplayLink("last-round", situation.roundReplay);
  reveal("countdown", round?.phase === "countdown");
  if (round?.phase === "countdown") {
    write("countdown-round", describeRound(situation));
    write("countdown-seconds", secondsLeft(situation));
  }
  reveal("watching", life === "watching" && !card);
  if (life === "watching") fillWatching(situation);
}

function chooseCard(situation: Situation, inviting: boolean): Card | undefined {
  const { round, life, welcome, finished, result } = situation;
  if (finished) return "result";
  if (welcome.hosted && (inviting || round?.phase === "lobby")) return "lobby";
  if (round) return result ? "result" : undefined;
  return life === "over" ? "death" : undefined;
}

function fillDeath(situation: Situation): void {
  const { outcome, score, secondsLived, solo, head, welcome } = situation;
  if (outcome) write("cause", describeOutcome(outcome));
  write("final-score", String(score));
  write("final-time", describeTime(secondsLived));
  reveal("death-watch", !solo);
  showRanking("death-ranking", situation);
  showReplayLink("death-replay", outcome?.replay);
  showLink("death-scores", scoresAddress(location.href, { mode: welcome.rules.mode }));
  const nearEnd = (at: number, side: number) => side - at < Math.min(side / 2, NEAR_WALL);
  const [x, y] = head ?? [0, 0];
  const { classList } = element("death", HTMLElement);
  classList.toggle("crash-right", nearEnd(x, welcome.rules.width));
  classList.toggle("crash-low", nearEnd(y, welcome.rules.height));
}

function fillResult(situation: Situation): void {
  write("result-title", situation.result ? describeResult(situation) : "Final standings");
  const next = situation.finished ? "the game is over" : `back in ${secondsLeft(situation)} s`;
  write("result-note", `${describeRound(situation)} · ${next}`);
  showRanking("result-ranking", situation);
  showReplayLink("result-replay", situation.result?.replay);
  showStandings("result-standings", situation);
}

function showReplayLink(id: string, replay: string | null | undefined): void {
  showLink(id, replay ? replayAddress(location.href, replay) : undefined);
}

function fillWatching(situation: Situation): void {
  const { watched, maySpawn, spectator, round, welcome } = situation;
  // A lockstep round has no countdown to tell its number.
  const when = welcome.rules.lockstep && round ? `${describeRound(situation)} · ` : "";
  write("watched", when + (watched ? `Watching ${isolate(watched.name)}` : "Watching"));
  write("join-in", spectator ? "Join in" : "Play again");
  reveal("join-in", maySpawn);
}

function secondsLeft(situation: Situation): string {
  return String(Math.max(1, Math.ceil(situation.secondsUntil(situation.round?.until ?? 0))));
}

function showNotice(text: string): void {
  write("notice", text);
  reveal("notice", text !== "");
}
