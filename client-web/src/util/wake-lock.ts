/** A browser takes the lock from a hidden page, and Safari may give it only after a gesture. */
const CHANCES_TO_ASK = ["visibilitychange", "pointerup", "keyup"];

/**
 * Keeps the screen on while it is `wanted`. Only a secure context has this lock, and a browser may
 * refuse it, for example on a low battery. The page then goes on without.
 */
export class ScreenWakeLock {
  private wanted = false;
  private asking = false;
  private lock: WakeLockSentinel | undefined;

  constructor() {
    for (const type of CHANCES_TO_ASK) document.addEventListener(type, () => this.ask());
  }

  setWanted(wanted: boolean): void {
    this.wanted = wanted;
    if (wanted) this.ask();
    else this.release();
  }

  private async ask(): Promise<void> {
    const isHeld = this.lock?.released === false;
    if (!this.wanted || isHeld || this.asking || document.hidden) return;
    this.asking = true;
    this.lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    this.asking = false;
    if (!this.wanted) this.release();
  }

  private release(): void {
    this.lock?.release();
    this.lock = undefined;
  }
}
