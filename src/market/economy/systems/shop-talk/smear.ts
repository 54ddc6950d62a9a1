import type { Opinion } from '../../shoppers/opinion.js';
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
  let target: Opinion | undefined;
  for (const opinion of listener.opinions) {
    if (opinion.shop === shop || opinion.shop.closedOn !== null) continue;
    if (!target || opinion.relationship > target.relationship) target = opinion;
  }
  if (!target) return undefined;
  const isTrue = meritOf(target.shop) < 0;
  if (!isTrue && !shop.random.chance(lies)) return undefined;
  return { rival: target.shop, value: SMEAR, source: isTrue ? 'claim' : 'lie' };
}
