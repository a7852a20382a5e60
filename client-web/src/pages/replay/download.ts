import { timeoutSignal } from "../../util/timeout-signal";
import { ReplayError } from "./file";

/** A replay's link is given out a moment before the replay is on disk, so a 404 may be too early. */
const RETRY_DELAYS_MS = [250, 500, 1000];
/** This allows for the longest replay on a slow connection. */
const TIMEOUT_MS = 120_000;
const TEMPORARY_PROBLEMS = new Map<number, "missing" | "busy">([
  [404, "missing"],
  [429, "busy"],
  [503, "busy"],
]);

/** Resolves with a replay's file, or rejects with a `ReplayError`. */
export async function downloadReplay(url: string, delays = RETRY_DELAYS_MS): Promise<Uint8Array> {
  const unreachable = () => Promise.reject(new ReplayError("unreachable"));
  const signal = timeoutSignal(TIMEOUT_MS);
  const response = await fetch(url, { signal }).catch(unreachable);
  if (response.ok) return new Uint8Array(await response.arrayBuffer().catch(unreachable));
  const problem = TEMPORARY_PROBLEMS.get(response.status);
  const [delay, ...laterDelays] = delays;
  if (!problem || delay === undefined) throw new ReplayError(problem ?? "unreachable");
  await new Promise((resolve) => setTimeout(resolve, delay));
  return downloadReplay(url, laterDelays);
}
