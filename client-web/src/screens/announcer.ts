import type { Situation } from "../play/situation";
import { write } from "./dom";
import { describeOutcome, describeResult } from "./words";

/** Tells screen readers how a life or a round ended. It falls silent between, so a repeat is read too. */
export function announce(situation: Situation): void {
  const { outcome, score, round, result } = situation;
  if (result) write("announcer", describeResult(situation));
  else if (round?.phase === "countdown") write("announcer", `Round ${round.number} is starting`);
  else write("announcer", outcome ? `Score ${score}. ${describeOutcome(outcome)}` : "");
}
