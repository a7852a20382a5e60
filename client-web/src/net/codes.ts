/** Finds a room's code or a replay's id in what people type and paste. */

/** Far longer than any real code, and short enough that the `join` is not refused for its size. */
const MAX_CODE_LENGTH = 32;

/** A code has this many characters, and more if it starts with the name of a node. */
const MIN_CODE_LENGTH = 6;

/** Returns the room code in what someone typed or pasted, which may be a message with a link. */
export function roomFromText(text: string): string | undefined {
  const inLink = linkParameter(text, "room");
  if (inLink !== undefined) return codeAtStart(inLink);
  // In a sentence, the code is the word in capitals.
  const plain = text.normalize("NFKC");
  const inSentence = /[a-z]/.test(plain) ? plain.match(/\b[A-Z\d]{6,}\b/)?.[0] : undefined;
  return normalizeCode(inSentence ?? text);
}

/** Whether a code stands for quick play, and so names no room. A room's last six have no zero. */
export function isQuickPlayCode(code: string): boolean {
  return /0[A-Z]{5}$/.test(code);
}

/** Returns the id in a pasted message that holds a replay's link. */
export function replayFromText(text: string): string | undefined {
  const inLink = linkParameter(text, "replay");
  return inLink && replayAtStart(inLink);
}

/** Chat apps take the full stop or the words after a link for a part of it. This leaves them out. */
export function codeAtStart(text: string): string | undefined {
  let code = "";
  for (const word of text.normalize("NFKC").match(/[a-z\d-]+/gi) ?? []) {
    if (code.length < MIN_CODE_LENGTH) code += word.replace(/-/g, "");
  }
  return normalizeCode(code);
}

/** Returns a replay's id without what follows it, as `codeAtStart` does for a room. */
export function replayAtStart(text: string): string {
  const trimmed = text.normalize("NFKC").trim();
  return trimmed.match(/^[a-z\d]+(-[a-z\d]+)?/i)?.[0] ?? trimmed;
}

/** Returns the value of a link's parameter, together with any words that follow the link. */
function linkParameter(text: string, name: "room" | "replay"): string | undefined {
  const value = text.normalize("NFKC").match(new RegExp(`[?&]${name}=([^&#]*)`, "i"))?.[1];
  return value === undefined ? undefined : (new URLSearchParams(`it=${value}`).get("it") ?? "");
}

function normalizeCode(text: string): string | undefined {
  const letters = text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  return [...letters.toUpperCase()].slice(0, MAX_CODE_LENGTH).join("") || undefined;
}
