import type { SettingsOf } from '../../../engine/system.js';
import type { Economy } from '../../economy.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import { buyIn, supplyFor, wholesaleCharge } from '../../shops/trade.js';
import { announceRestock, stocktaking } from '../restocking/restocking.js';
import type { merchantsSchema } from './schema.js';

type Settings = SettingsOf<typeof merchantsSchema>;

/** Enough for some days of demand and for a busy one. Of a good that no shopper asks for, it keeps a few on show. */
export function wantedOnShelf(
  { good, carried }: Shelf,
  daily: number,
  isWanted: boolean,
  { cover, onShow }: Settings,
): number {
  const least = isWanted ? 0 : onShow;
  return carried ? Math.min(good.shelf, Math.max(least, Math.ceil(cover * daily + 2 * Math.sqrt(daily)))) : 0;
}

/**
 * Buys one at a time for the shelf that would run out soonest. It keeps its reserve, and dips into that only for what
 * it expects to sell tomorrow. `wanted` and `daily` are the stock and the demand for each good.
 */
export function buyStock(sim: Economy, shop: Shop, wanted: readonly number[], daily: readonly number[]): void {
  const before = sim.wants('restocked') ? stocktaking(shop) : null;
  const reserve = sim.cashReserve.apply(0, shop);
  const low = shop.shelves.filter(({ items }, good) => items.length < wanted[good]);
  const targets = low.map(({ good }) => supplyFor(sim, shop, good, wanted[good.index]));
  for (;;) {
    let neediest: Shelf | undefined;
    let soonest = Infinity;
    for (let i = 0; i < low.length; i++) {
      const shelf = low[i];
      const { items, good } = shelf;
      const cost = wholesaleCharge(sim, shelf);
      const days = (items.length + 1) / daily[good.index];
      const kept = days <= 1 ? 0 : reserve;
      if (items.length >= targets[i] || shop.cash - cost < kept || (neediest && days >= soonest)) continue;
      neediest = shelf;
      soonest = days;
    }
    if (!neediest) break;
    buyIn(sim, shop, neediest);
  }
  if (before) announceRestock(sim, shop, before);
}
