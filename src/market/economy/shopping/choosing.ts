// A shopper's two choices at a counter: which of the goods that would do, and which of the items on that shelf.

import { wholeCents } from '../../money.js';
import type { LostSaleReason } from '../events.js';
import type { Good } from '../goods/goods.js';
import type { Item } from '../goods/item.js';
import { relativeWorth } from '../goods/item.js';
import type { Want } from '../shoppers/preferences.js';
import type { Shopper } from '../shoppers/shopper.js';
import { heldFor, maxPriceFor } from '../shoppers/wants.js';
import type { Shelf, Shop } from '../shops/shop.js';
import { quoteItem } from '../shops/trade.js';
import type { Visit } from './visit.js';

/** The share by which a shopper's fancy for a good varies from day to day, so that equal bargains all find buyers. */
const FANCY = 0.1;
/** A shopper with no limit on price values an item at this many times its worth. */
const GENEROUS = 2;

/** The price of an item, as if it were of ordinary worth. Prices are compared and remembered in this form. */
export function comparablePrice({ sim }: Shopper, good: Good, item: Item, price: number): number {
  return wholeCents(price / relativeWorth(item, good, sim.rules.items));
}

/** The most that it would pay for an ordinary one, as things stand. */
export function limitFor(shopper: Shopper, good: Good): number {
  const want = shopper.preferences.wantFor[good.index];
  return want ? maxPriceFor(shopper, want, good, heldFor(shopper, want)) : 0;
}

/**
 * The item that it would take from a shelf that has some: of those that it would pay for, the one whose value most
 * exceeds its price, and else the cheapest. A tie goes to the oldest.
 */
export function chooseItem(shopper: Shopper, shop: Shop, shelf: Shelf): Item {
  const { good, items } = shelf;
  let cheapest = items.oldest as Item;
  if (!shopper.sim.itemsDiffer) return cheapest;
  const limit = limitFor(shopper, good);
  const value = limit === Infinity ? GENEROUS * good.price : limit;
  let best: Item | null = null;
  let [bestGain, lowest] = [-Infinity, Infinity];
  for (let item = items.oldest; item !== null; item = item.next) {
    const price = quoteItem(shop, shopper, shelf, item);
    const gain = value * relativeWorth(item, good, shopper.sim.rules.items) - price;
    const wouldPay = price <= shopper.spendable && comparablePrice(shopper, good, item, price) <= limit;
    if (wouldPay && gain > bestGain) [best, bestGain] = [item, gain];
    if (price < lowest) [cheapest, lowest] = [item, price];
  }
  return best ?? cheapest;
}

/** From -1 to 1. It is a hash and not a draw, so that looking, haggling and planning on one day all agree. */
function fancyFor({ id, sim }: Shopper, good: Good): number {
  let hash = Math.imul(sim.seed ^ (sim.today << 12) ^ good.index, 0x9e3779b1);
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ id.charCodeAt(i), 0x85ebca6b);
  return (Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >> 8) / 0x800000;
}

/** Value for money, by its taste. It counts for less if `cash` would not buy all `wanted` at this price. */
export function appealOf(shopper: Shopper, good: Good, visit: Visit, wanted: number, cash: number): number {
  const value = good.price * shopper.preferences.tastes[good.index] * (1 + FANCY * fancyFor(shopper, good));
  const covered = Math.min(1, (Math.max(0, cash) + 1) / (wanted * visit.charges[good.index] + 1));
  return (value / (visit.prices[good.index] + 1)) * covered;
}

export function objectionTo(
  shopper: Shopper,
  want: Want,
  good: Good,
  visit: Visit,
  held: number,
): LostSaleReason | null {
  const charge = visit.charges[good.index];
  if (charge > shopper.cash) return 'noCash';
  if (charge > shopper.spendable || visit.prices[good.index] > maxPriceFor(shopper, want, good, held)) return 'tooDear';
  return visit.stock[good.index] === 0 ? 'soldOut' : null;
}

/** The good that it asks for here: one that it would buy, else one in stock, else any that the shop deals in. */
export function goodToAskFor(shopper: Shopper, want: Want, shop: Shop, visit: Visit, wanted: number): Good | null {
  const { goods } = want;
  if (goods.length === 1) return shop.shelves[goods[0].index].onSale ? goods[0] : null;
  const held = heldFor(shopper, want);
  let best: Good | null = null;
  let [bestTier, bestAppeal] = [-1, 0];
  for (const good of goods) {
    if (!shop.shelves[good.index].onSale) continue;
    const tier = visit.stock[good.index] === 0 ? 0 : objectionTo(shopper, want, good, visit, held) ? 1 : 2;
    if (tier < bestTier) continue;
    const appeal = appealOf(shopper, good, visit, wanted, shopper.spendable);
    if (tier > bestTier || appeal > bestAppeal) [best, bestTier, bestAppeal] = [good, tier, appeal];
  }
  return best;
}
