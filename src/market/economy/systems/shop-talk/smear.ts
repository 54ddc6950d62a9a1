import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';

/** How bad a keeper makes its rival out to be. */
const SMEAR = -0.7;

/** What a shop's goods deserve on the whole, from -1 to 1. */
export function meritOf({ shelves }: Shop): number {
  const carried = shelves.filter((shelf) => shelf.carried);
  return carried.reduce((sum, { quality }) => sum + (quality[0] + quality[1]) / 100 - 1, 0) / (carried.length || 1);
}

/** A keeper picks on the open rival that this customer likes best. If that one's goods are sound, it must lie or be quiet. */
export function smearFor(
  shop: Shop,
  listener: Shopper,
  lies: number,
): { rival: Shop; value: number; source: 'claim' | 'lie' } | undefined {
  let rival: Shop | undefined;
  let warmest = -Infinity;
  for (let place = 0; place < listener.shops.length; place++) {
    const other = listener.shops[place];
    if (other === shop || other.closedOn !== null || listener.relationshipAt(place) <= warmest) continue;
    rival = other;
    warmest = listener.relationshipAt(place);
  }
  if (!rival) return undefined;
  const isTrue = meritOf(rival) < 0;
  if (!isTrue && !shop.random.chance(lies)) return undefined;
  return { rival, value: SMEAR, source: isTrue ? 'claim' : 'lie' };
}
