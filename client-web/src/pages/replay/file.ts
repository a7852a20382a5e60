import type { GameRules } from "../../protocol/modes";
import type { ReplayEnd, ReplayHeader, ReplayLine } from "../../protocol/types";
import type { Steps } from "../../util/slices";

/** The newest format of docs/reference/replays.md that this page can read. */
const NEWEST_VERSION = 2;
/** The server begins each delta like this. Such a line is not parsed until it is played. */
const DELTA_START = '{"type":"delta",';
const CHUNK_BYTES = 64 * 1024;

export interface ReplayFile {
  readonly header: ReplayHeader;
  /** The header's rules, with the mode's traits filled in. */
  readonly rules: GameRules;
  /** They stay as text, which takes a fraction of the memory that their objects would. */
  readonly deltas: readonly string[];
  readonly end: ReplayEnd;
}

export type ReplayProblem = "missing" | "busy" | "unreachable" | "malformed" | "newer" | "empty";

/** Says why a replay cannot be played. */
export class ReplayError extends Error {
  constructor(readonly problem: ReplayProblem) {
    super(`The replay is ${problem}`);
  }
}

/** Sorts a file's lines by type, and skips the types that it does not know. */
export function* parseReplay(bytes: Uint8Array): Steps<ReplayFile> {
  let header: ReplayHeader | undefined;
  const deltas: string[] = [];
  for (const chunk of chunksOfLines(bytes)) {
    for (const line of chunk) {
      if (!header) header = parseHeader(line);
      else if (line.startsWith(DELTA_START)) deltas.push(line);
      else {
        const entry = parseLine(line);
        if (entry.type === "delta") deltas.push(line);
        if (entry.type === "end") return { header, rules: rulesOf(header), deltas, end: entry };
      }
    }
    yield;
  }
  throw new ReplayError("malformed");
}

/** Decodes a file a piece at a time, and gives each piece's lines that are not empty. */
function* chunksOfLines(bytes: Uint8Array): Generator<string[]> {
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf("\n".charCodeAt(0), start + CHUNK_BYTES) + 1 || bytes.length;
    const lines = decoder.decode(bytes.subarray(start, end)).split("\n");
    yield lines.filter((line) => line.trim());
    start = end;
  }
}

function parseHeader(line: string): ReplayHeader {
  const header = parseLine(line);
  if (header.type !== "replay") throw new ReplayError("malformed");
  // The version is checked first, because a newer format may have changed every other field.
  if (header.version > NEWEST_VERSION) throw new ReplayError("newer");
  const numbers = [
    header.version,
    header.rules?.width,
    header.rules?.height,
    header.rules?.tick_ms,
  ];
  const valid = numbers.every((number) => Number.isInteger(number) && number > 0);
  if (!valid || Number.isNaN(Date.parse(header.at))) throw new ReplayError("malformed");
  return header;
}

/** A stored replay may lack the mode's traits. It is then either a round or a one-player game. */
function rulesOf({ rules, round }: ReplayHeader): GameRules {
  const isRound = round !== undefined;
  return { solo: !isRound, round_based: isRound, ...rules };
}

function parseLine(line: string): ReplayLine {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    throw new ReplayError("malformed");
  }
}
