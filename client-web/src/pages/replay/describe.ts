import { t } from "../../i18n/messages";
import { isolateName } from "../../i18n/names";
import { describeWinner } from "../../ui/describe-match";
import type { ReplayIndex } from "./replay-index";

/** Returns the sentences that say how a recorded game ended. */
export function describeEnd(index: ReplayIndex): string {
  const { score, cut } = index.file.end;
  const sentences = [describeOutcome(index)];
  if (cut) sentences.unshift(t("replay.end.cut"));
  if (score !== undefined) sentences.push(t("replay.end.score", { score }));
  return sentences.join(" ");
}

function describeOutcome({ file: { end }, participants }: ReplayIndex): string {
  const player = participants.first;
  const name = end.winner
    ? describeWinner(end.winner)
    : isolateName(player?.name ?? t("replay.end.unknownSnake"));
  switch (end.outcome) {
    case "won":
      return t(end.winner ? "replay.end.wonRound" : "replay.end.filledBoard", { name });
    case "died": {
      const cause = player?.death?.cause;
      return t(`replay.end.${cause === "wall" || cause === "self" ? cause : "crashed"}`, { name });
    }
    case "draw":
    case "unfinished":
      return t(`replay.end.${end.outcome}`);
    default:
      return t("replay.end.other");
  }
}
