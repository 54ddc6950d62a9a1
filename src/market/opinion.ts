import type { Personality } from './catalog.js';
import type { Shop } from './shop.js';
import type { Visit } from './trip/visit.js';

/** What one shopper makes of one shop that it knows. */
export class Opinion {
  readonly shop: Shop;
  /** The shopper's bonus for the shop's standard, or 0. */
  readonly bonus: number;
  readonly affinity: number;
  /** Numbers that systems keep about this pair, in the columns that they have reserved. */
  readonly notes: number[];
  relationship = 0;
  /** What it saw there on this trip, if it has been. */
  visit: Visit | null = null;

  constructor(personality: Personality, shop: Shop, notes: number[]) {
    this.notes = notes;
    const { standard } = shop.spec;
    this.shop = shop;
    this.bonus = standard !== undefined && standard === personality.prefers ? personality.bonus : 0;
    this.affinity = personality.affinity[shop.personality.index];
  }

  /** The thesis's score. The last term breaks the tie on day one, when every relationship is still zero. */
  scoreAt(relationship: number): number {
    return this.bonus + this.affinity * relationship + this.affinity;
  }
}
