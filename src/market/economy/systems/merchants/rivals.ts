// What a merchant can see of other shops from the street: their prices, their brands, and whether a shelf is bare.

import { nearestAmong } from '../../../people/places/nearest.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Shop } from '../../shops/shop.js';

/** By default, a rival that has changed no price for this many nights is taken to hold its prices. */
const STEADY_AFTER = 6;

/** What a merchant has noticed of one rival. */
export interface Watch {
  readonly shop: string;
  /** The sum of its posted prices last night, in cents, and the nights for which that has stayed the same. */
  readonly posted: number;
  readonly nightsHeld: number;
}

/** One good in a rival's window. */
export interface RivalOffer {
  readonly price: number;
  readonly quality: readonly [number, number];
  readonly isBare: boolean;
  /** It has been changing its prices, and so would probably answer a cut. */
  readonly answers: boolean;
}

export class Neighborhood {
  private readonly sim: Economy;
  private known: { ids: readonly string[]; around: (shop: Shop) => readonly Shop[] } | undefined;

  constructor(sim: Economy) {
    this.sim = sim;
  }

  /** The open shops among those that its own customers are likely to know. */
  rivalsOf(shop: Shop): Shop[] {
    const { shops, rules } = this.sim;
    if (this.known?.ids !== shops.ids) {
      const nearest = nearestAmong(
        shops.all.filter(({ replaced }) => !replaced),
        ({ layout }) => layout.counter,
      );
      const found = new Map<Shop, readonly Shop[]>();
      const around = (center: Shop): readonly Shop[] => {
        if (!found.has(center)) found.set(center, nearest(center.layout.counter, rules.world.shopping.knownShops));
        return found.get(center) as readonly Shop[];
      };
      this.known = { ids: shops.ids, around };
    }
    return this.known.around(shop).filter((other) => other !== shop && other.closedOn === null);
  }
}

/** Tonight's look at each rival, in the same order. One that is new to it counts as steady until it is seen to move. */
export function watchRivals(rivals: readonly Shop[], before: readonly Watch[], steadyAfter = STEADY_AFTER): Watch[] {
  return rivals.map(({ id, shelves }) => {
    let posted = 0;
    for (const { carried, price } of shelves) if (carried) posted += price;
    const last = before.find(({ shop }) => shop === id);
    const nightsHeld = !last ? steadyAfter : last.posted === posted ? last.nightsHeld + 1 : 0;
    return { shop: id, posted, nightsHeld: Math.min(steadyAfter, nightsHeld) };
  });
}

export function offersOf(
  rivals: readonly Shop[],
  watches: readonly Watch[],
  good: Good,
  steadyAfter = STEADY_AFTER,
): RivalOffer[] {
  const offers: RivalOffer[] = [];
  for (let i = 0; i < rivals.length; i++) {
    const { onSale, price, quality, items } = rivals[i].shelves[good.index];
    if (onSale)
      offers.push({ price, quality, isBare: items.length === 0, answers: watches[i].nightsHeld < steadyAfter });
  }
  return offers;
}
