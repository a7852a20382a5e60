// What the rows work out from their runs.

export const allStayed = (run) =>
  run.connected === run.players && Object.keys(run.failures).length === 0;

export const keptUp = (run) => allStayed(run) && run.slowest_rate >= 9.9;

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
