import type { Shelf, Shop } from '../../shop.js';
import type { Simulation } from '../../simulation.js';
import { buyIn, supplyFor } from '../../trade.js';
import { announceRestock, stocktaking } from '../restocking/restocking.js';

/** Enough for some days of demand and for a busy one, which for a slow seller is most of what it keeps. */
export function wantedOnShelf({ good, carried }: Shelf, daily: number, cover: number): number {
  return carried && daily > 0 ? Math.min(good.shelf, Math.ceil(cover * daily + 2 * Math.sqrt(daily))) : 0;
}

/**
 * Buys one at a time for the shelf that would run out soonest. It keeps its reserve, and dips into that only for what
 * it expects to sell tomorrow. `daily` is the demand for each good.
 */
export function buyStock(sim: Simulation, shop: Shop, daily: readonly number[]): void {
  const { cover, reserve } = sim.rules.world.merchants;
  const before = stocktaking(shop);
  const targets = shop.shelves.map((shelf, g) =>
    supplyFor(sim, shop, shelf.good, wantedOnShelf(shelf, daily[g], cover)),
  );
  for (;;) {
    let neediest: Shelf | undefined;
    let soonest = Infinity;
    for (const shelf of shop.shelves) {
      const { items, good, cost } = shelf;
      const days = (items.length + 1) / daily[good.index];
      const kept = days <= 1 ? 0 : reserve * shop.rent;
      if (items.length >= targets[good.index] || shop.cash - cost < kept || days >= soonest) continue;
      neediest = shelf;
      soonest = days;
    }
    if (!neediest) break;
    buyIn(sim, shop, neediest);
  }
  if (sim.wants('restocked')) announceRestock(sim, shop, before);
}
