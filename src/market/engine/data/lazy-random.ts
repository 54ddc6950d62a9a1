import type { Random, RandomState } from '../../../core/random.js';

/** A stream that is derived at its first draw. Deriving one hashes its names, and most conditions never draw. */
export class LazyRandom implements Random {
  private readonly derive: () => Random;
  private derived: Random | undefined;

  constructor(derive: () => Random) {
    this.derive = derive;
  }

  next(): number {
    return this.stream().next();
  }

  int(min: number, max: number): number {
    return this.stream().int(min, max);
  }

  chance(probability: number): boolean {
    return this.stream().chance(probability);
  }

  save(): RandomState {
    return this.stream().save();
  }

  private stream(): Random {
    this.derived ??= this.derive();
    return this.derived;
  }
}
