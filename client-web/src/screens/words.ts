import type { Ending } from "../net/connection";
import type { Died } from "../net/protocol";

export function describeDeath({ cause, by_name }: Died): string {
  // The isolate marks keep a right-to-left name from reordering the sentence around it.
  const rival = by_name ? `\u2068${by_name}\u2069` : "another snake";
  switch (cause) {
    case "wall":
      return "You hit the wall";
    case "self":
      return "You ran into yourself";
    case "body":
      return `You ran into ${rival}`;
    case "head":
      return `You met ${rival} head-on`;
  }
}

const CLOSE_REASONS = new Map([
  [1001, "The server has stopped."],
  [4001, "Your game went on in another window."],
  [4002, "The host removed you from the room."],
]);

export function describeEnding({ joined, closeCode, refusal }: Ending) {
  const unexplained = joined
    ? "The server stopped answering. Check your network."
    : "The server did not answer. Check that it is running, and your network.";
  return {
    title: joined ? "Connection lost" : "Could not join",
    text: refusal?.message ?? CLOSE_REASONS.get(closeCode ?? 0) ?? unexplained,
  };
}
