import type { ComponentTable } from '../../engine/data/component-table.js';
import type { Shop } from '../shops/shop.js';
import type { ScorePurpose } from './choice-record.js';
import type { Shopper } from './shopper.js';

/** One part of a shop's score. */
export interface ShopTerm {
  readonly name: string;
  /**
   * Scores all the shops that a shopper knows, into `values` from `first` on, which hold zeros. It may pass over closed
   * shops. It must change nothing else, since it is also asked for summaries and reasons.
   */
  score(shopper: Shopper, purpose: ScorePurpose, values: Float64Array, first: number): void;
}

const NO_VALUES = new Float64Array(0);

/** The parts of a shop's score, besides the thesis's three. */
export class ShopTerms {
  readonly all: ShopTerm[] = [];
  /** Null while it is being filled, since a game's own term may ask about somebody else meanwhile. */
  private spare: Float64Array | null = NO_VALUES;
  private readonly lastChoice: ComponentTable;

  /** Each term gets a column in `lastChoice`. */
  constructor(lastChoice: ComponentTable) {
    this.lastChoice = lastChoice;
  }

  add(name: string, score: ShopTerm['score']): void {
    this.lastChoice.addColumns(1);
    this.all.push({ name, score });
  }

  /** Adds a term that scores one open shop at a time. */
  addForEach(name: string, value: (shopper: Shopper, shop: Shop) => number): void {
    this.add(name, (shopper, _, values, first) => {
      for (const [place, shop] of shopper.shops.entries())
        if (shop.closedOn === null) values[first + place] = value(shopper, shop);
    });
  }

  /** By term, and then by the shop's place among those that the shopper knows. The next call overwrites them. */
  valuesFor(shopper: Shopper, purpose: ScorePurpose): Float64Array {
    return this.all.length === 0 ? NO_VALUES : this.fill(shopper, purpose);
  }

  private fill(shopper: Shopper, purpose: ScorePurpose): Float64Array {
    const { all, spare } = this;
    const shops = shopper.shops.length;
    const values = spare !== null && spare.length >= all.length * shops ? spare : new Float64Array(all.length * shops);
    this.spare = null;
    for (let i = 0; i < all.length * shops; i++) values[i] = 0;
    for (let t = 0; t < all.length; t++) all[t].score(shopper, purpose, values, t * shops);
    this.spare = values;
    return values;
  }
}
