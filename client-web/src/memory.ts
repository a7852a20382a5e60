import type { Skin } from "./draw/skins";

/** A value that outlives a reload. Where the browser forbids storage, it is simply forgotten. */
export class Memory<T> {
  constructor(
    private readonly store: "localStorage" | "sessionStorage",
    private readonly key: string,
  ) {}

  recall(): T | undefined {
    return this.use((storage, key) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined);
  }

  keep(value: T): void {
    this.use((storage, key) => storage.setItem(key, JSON.stringify(value)));
  }

  forget(): void {
    this.use((storage, key) => storage.removeItem(key));
  }

  private use<R>(action: (storage: Storage, key: string) => R): R | undefined {
    try {
      return action(window[this.store], `snake-arena.${this.key}`);
    } catch {
      return undefined;
    }
  }
}

/** How many colours and patterns the protocol allows. */
const SKIN_CHOICES: Skin = [12, 6];
const rememberedSkin = new Memory<unknown>("localStorage", "skin");
let skin: Skin | undefined;

/** The skin last chosen. A first visit gets one at random, and keeps it. */
export function recallSkin(): Skin {
  if (skin) return skin;
  const kept = rememberedSkin.recall();
  const pick = (count: number) => Math.floor(Math.random() * count);
  return keepSkin(isSkin(kept) ? kept : [pick(SKIN_CHOICES[0]), pick(SKIN_CHOICES[1])]);
}

export function keepSkin(chosen: Skin): Skin {
  skin = chosen;
  rememberedSkin.keep(chosen);
  return chosen;
}

function isSkin(value: unknown): value is Skin {
  if (!Array.isArray(value) || value.length !== SKIN_CHOICES.length) return false;
  return SKIN_CHOICES.every(
    (count, i) => Number.isInteger(value[i]) && value[i] >= 0 && value[i] < count,
  );
}
