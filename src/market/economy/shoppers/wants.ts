import type { Good, TopUp } from '../goods/goods.js';
import type { Shopper } from './shopper.js';

/** Whether the shopper can keep a good: it needs no store, or the shopper has one. */
export function canKeep(shopper: Shopper, good: Good): boolean {
  return good.store < 0 || shopper.items[good.store].length > 0;
}

export function amountsFor(shopper: Shopper, good: Good, kept = canKeep(shopper, good)): TopUp {
  return kept ? good.want : good.unstored;
}

/** Whether the shopper would set out for this good. */
export function isShortOf(shopper: Shopper, good: Good): boolean {
  let { below } = amountsFor(shopper, good);
  const systems = shopper.sim.reorderPoint.active;
  for (let i = 0; i < systems.length; i++) below = systems[i](below, shopper, good);
  return shopper.items[good.index].length < below && (!good.ifAffordable || shopper.cash > good.price);
}

export function isShortOfAnything(shopper: Shopper): boolean {
  const goods = shopper.sim.rules.goods.all;
  for (let i = 0; i < goods.length; i++) if (isShortOf(shopper, goods[i])) return true;
  return false;
}

/** How many more of a good the shopper would like, once it is out. It may be negative. */
export function shortfall(shopper: Shopper, good: Good, kept = canKeep(shopper, good)): number {
  let { upTo } = amountsFor(shopper, good, kept);
  const systems = shopper.sim.reorderTarget.active;
  if (kept) for (let i = 0; i < systems.length; i++) upTo = systems[i](upTo, shopper, good);
  return upTo - shopper.items[good.index].length;
}

/** The most cents that the shopper would pay for one more, when it has `held`. */
export function maxPriceFor(shopper: Shopper, good: Good, held: number): number {
  let limit = Infinity;
  const systems = shopper.sim.maxPrice.active;
  for (let i = 0; i < systems.length; i++) limit = systems[i](limit, shopper, good, held);
  return limit;
}

export function wantsOf(shopper: Shopper): Record<string, number> {
  return shopper.sim.rules.goods.tabulate((good) => {
    const count = shopper.player ? 0 : shortfall(shopper, good);
    return count > 0 ? count : undefined;
  });
}
