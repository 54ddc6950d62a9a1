import type { Good, TopUp } from '../goods/goods.js';
import type { Want } from './preferences.js';
import type { Shopper } from './shopper.js';

/** Whether the shopper can keep a good: it needs no store, or the shopper has one. */
export function canKeep(shopper: Shopper, good: Good): boolean {
  return good.store < 0 || shopper.countOf(good.store) > 0;
}

export function canKeepAny(shopper: Shopper, want: Want): boolean {
  return !want.needsStore || hasAnyStore(shopper, want);
}

function hasAnyStore(shopper: Shopper, { goods }: Want): boolean {
  for (let i = 0; i < goods.length; i++) if (shopper.countOf(goods[i].store) > 0) return true;
  return false;
}

/** How many it has of all the goods that a want takes. */
export function heldFor(shopper: Shopper, want: Want): number {
  return want.sole >= 0 ? shopper.countOf(want.sole) : heldOfAll(shopper, want);
}

function heldOfAll(shopper: Shopper, { goods }: Want): number {
  let held = 0;
  for (let i = 0; i < goods.length; i++) held += shopper.countOf(goods[i].index);
  return held;
}

export function amountsOf(shopper: Shopper, want: Want, kept = canKeepAny(shopper, want)): TopUp {
  return kept ? want : want.lead.unstored;
}

/** Whether the shopper would set out for this. */
export function isShortOf(shopper: Shopper, want: Want): boolean {
  let { below } = amountsOf(shopper, want);
  const systems = shopper.sim.reorderPoint.active;
  for (let i = 0; i < systems.length; i++) below = systems[i](below, shopper, want.lead, want);
  return heldFor(shopper, want) < below && (!want.ifAffordable || shopper.spendable > want.lead.price);
}

export function isShortOfAnything(shopper: Shopper): boolean {
  const { wants } = shopper.preferences;
  for (let i = 0; i < wants.length; i++) if (isShortOf(shopper, wants[i])) return true;
  return false;
}

/** How many more the shopper would like, once it is out. It may be negative. */
export function shortfall(shopper: Shopper, want: Want, kept = canKeepAny(shopper, want)): number {
  let { upTo } = amountsOf(shopper, want, kept);
  const systems = shopper.sim.reorderTarget.active;
  if (kept) for (let i = 0; i < systems.length; i++) upTo = systems[i](upTo, shopper, want.lead, want);
  return upTo - heldFor(shopper, want);
}

/** The most cents that the shopper would pay for one more of ordinary worth, when it has `held` for the want. */
export function maxPriceFor(shopper: Shopper, want: Want, good: Good, held: number): number {
  const systems = shopper.sim.maxPrice.active;
  if (systems.length === 0) return Infinity;
  let limit = Infinity;
  for (let i = 0; i < systems.length; i++) limit = systems[i](limit, shopper, good, held, want);
  return limit * shopper.preferences.tastes[good.index];
}

/** By the good's id or the tag, in id order. */
export function wantsOf(shopper: Shopper): Record<string, number> {
  const wants = shopper.player ? [] : shopper.preferences.wants;
  const counts = wants.map((want) => [want.id, shortfall(shopper, want)] as const);
  return Object.fromEntries(counts.filter(([, count]) => count > 0).sort(([a], [b]) => (a < b ? -1 : 1)));
}
