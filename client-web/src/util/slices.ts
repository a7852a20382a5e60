/** This leaves time for a frame between two slices. */
const SLICE_MS = 8;

/** Long work, which yields wherever it may be interrupted. */
export type Steps<Result> = Generator<void, Result>;

/** Runs long work a few milliseconds at a time, so that the page keeps drawing and answering. */
export async function runInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await nextTask();
  }
}

/** A timer would wait for 4 ms, and in a hidden tab for a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
