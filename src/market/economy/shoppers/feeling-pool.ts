import { emptyList } from '../../engine/data/packed-arrays.js';
import type { Good } from '../goods/goods.js';
import type { Shop } from '../shops/shop.js';
import type { Feeling } from './shopper.js';

type Spare = { -readonly [Key in keyof Feeling]: Feeling[Key] };

/** A city's feelings last most of a night, which is long enough to reach the old heap. So they are used again. */
export class FeelingPool {
  private readonly lists = emptyList<Feeling[]>();
  private readonly spares = emptyList<Spare>();

  list(): Feeling[] {
    return this.lists.pop() ?? emptyList<Feeling>(2);
  }

  make(shop: Shop, change: number, verdict: string, good: Good | null): Feeling {
    const feeling = this.spares.pop() ?? { shop, change, verdict, good };
    feeling.shop = shop;
    feeling.change = change;
    feeling.verdict = verdict;
    feeling.good = good;
    return feeling;
  }

  /** Takes back a list that nothing refers to any more, and all that is in it. */
  scrap(feelings: Feeling[]): void {
    while (feelings.length > 0) this.spares.push(feelings.pop() as Feeling);
    this.lists.push(feelings);
  }
}
