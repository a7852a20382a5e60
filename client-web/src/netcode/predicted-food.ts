import { cellKey } from "../protocol/cell-key";
import type { Cell } from "../protocol/types";
import type { SceneFood } from "../state/scene";

/**
 * Hides food as the player's predicted head reaches it, which is before the server reports it
 * eaten. The snake grows only when the server says so.
 */
export class PredictedFood {
  /** The cells whose food is hidden, each with the time to show it again if it is still there. */
  private readonly hiddenUntil = new Map<number, number>();

  /** `lagMs` is how far the drawn food may be behind the last update. */
  constructor(private readonly lagMs: number) {}

  /** Returns the food that the head has newly reached, all that is hidden, and the food that is left to draw. */
  eat(food: readonly SceneFood[], entered: readonly Cell[], now: number) {
    for (const [key, until] of this.hiddenUntil) if (until < now) this.hiddenUntil.delete(key);
    if (entered.length === 0 && this.hiddenUntil.size === 0) {
      return { eaten: [], hidden: [], remaining: food };
    }
    const reached = new Set(entered.map(cellKey));
    const eaten: Cell[] = [];
    for (const { at } of food) {
      const key = cellKey(at);
      if (!reached.has(key)) continue;
      if (!this.hiddenUntil.has(key)) eaten.push(at);
      this.hiddenUntil.set(key, now + this.lagMs);
    }
    const hidden: Cell[] = [];
    const remaining: SceneFood[] = [];
    for (const each of food) {
      if (this.hiddenUntil.has(cellKey(each.at))) hidden.push(each.at);
      else remaining.push(each);
    }
    return { eaten, hidden, remaining };
  }
}
