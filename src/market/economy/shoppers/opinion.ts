import type { ComponentTable } from '../../engine/data/component-table.js';
import type { Personality } from '../../people/personality.js';
import type { FirstImpression } from '../compiled-world.js';
import type { Visit } from '../shopping/visit.js';
import type { Shop } from '../shops/shop.js';

/** What one shopper makes of one shop that it knows. */
export class Opinion {
  declare readonly shop: Shop;
  /** What it saw there on this trip, if it has been. */
  visit: Visit | null = null;
  relationship = 0;
  /** Its row in the run's `opinionData`. No outcome may depend on it. */
  declare readonly row: number;
  declare readonly impression: FirstImpression;
  declare private readonly data: ComponentTable;

  constructor(personality: Personality, shop: Shop, data: ComponentTable, row: number) {
    this.shop = shop;
    this.row = row;
    this.impression = shop.impressions[personality.index];
    this.data = data;
  }

  /** The thesis's score. The last term breaks the tie on day one, when every relationship is still zero. */
  scoreAt(relationship: number): number {
    const { bonus, affinity } = this.impression;
    return bonus + affinity * relationship + affinity;
  }

  /** A number that a system keeps about this pair, in a column that it has reserved. */
  get(column: number): number {
    return this.data.get(this.row, column);
  }

  set(column: number, value: number): void {
    this.data.set(this.row, column, value);
  }
}

/** The opinion of the shop with an id that a save gives. */
export function opinionNamed(opinions: readonly Opinion[], id: string | null): Opinion | undefined {
  for (let i = 0; i < opinions.length; i++) if (opinions[i].shop.id === id) return opinions[i];
  return undefined;
}
