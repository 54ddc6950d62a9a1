// Where a business gets goods: from its own shelves, from the shops near it, and from the wholesaler.

import { toUnits } from '../../../money.js';
import type { Good } from '../../goods/goods.js';
import type { Item } from '../../goods/item.js';
import type { Shop } from '../../shops/shop.js';
import { priceTag, supplyFor } from '../../shops/trade.js';
import type { Business } from './business.js';
import { MOST_MARKUP } from './business.js';
import type { Businesses } from './businesses.js';

/** Some of a good at one price. With no shop, it is the wholesaler's. */
export interface Lot {
  readonly shop: Shop | null;
  readonly price: number;
  readonly count: number;
  /** Which ones, where the items on a shelf differ in price. */
  readonly items?: readonly Item[];
}

function lotsAt({ sim }: Businesses, shop: Shop, good: Good): Lot[] {
  const shelf = shop.shelves[good.index];
  if (shop.closedOn !== null || shelf.items.length === 0) return [];
  if (!sim.itemsDiffer) return [{ shop, price: shelf.price, count: shelf.items.length }];
  const byPrice = new Map<number, Item[]>();
  for (const item of shelf.items.toArray()) {
    const price = priceTag(sim, shelf, item);
    if (!byPrice.get(price)?.push(item)) byPrice.set(price, [item]);
  }
  return Array.from(byPrice, ([price, items]) => ({ shop, price, count: items.length, items }));
}

/** The wholesaler has any amount of a good that is `restocked`, unless something has cut its supply. */
function wholesaleLot({ sim }: Businesses, { shop }: Business, good: Good): Lot {
  const supply = supplyFor(sim, shop, good, good.shelf);
  const price = sim.wholesalePrice.apply(good.price, shop, good);
  return { shop: null, price, count: good.restocked && supply >= good.shelf ? Infinity : supply };
}

/** What others have for sale, the cheapest first. */
export function lotsOnSale(work: Businesses, buyer: Business, good: Good): Lot[] {
  return [...work.shopsNear(buyer).flatMap((shop) => lotsAt(work, shop, good)), wholesaleLot(work, buyer, good)]
    .filter(({ price, count }) => count > 0 && price <= MOST_MARKUP * good.price)
    .sort((a, b) => a.price - b.price);
}

/** A recipe uses what is on the business's own shelf first, and counts it at what it cost. */
export function lotsForRecipe(work: Businesses, buyer: Business, good: Good): Lot[] {
  const { shop, records } = buyer;
  const price = records.get(good)?.unitCost ?? shop.shelves[good.index].cost;
  const own = lotsAt(work, shop, good).sort((a, b) => a.price - b.price);
  return [...own.map((lot) => ({ ...lot, price })), ...lotsOnSale(work, buyer, good)];
}

/** Infinity if there are too few. What `payer` has already costs it nothing. */
export function costOf(lots: readonly Lot[], count: number, payer?: Shop): number {
  let [cost, left] = [0, count];
  for (const lot of lots) {
    if (lot.shop !== payer) cost += lot.price * Math.min(left, lot.count);
    left -= Math.min(left, lot.count);
  }
  return left > 0 ? Infinity : cost;
}

function pay({ sim }: Businesses, buyer: Shop, good: Good, { shop, price }: Lot, count: number): void {
  const cost = price * count;
  buyer.cash -= cost;
  if (shop) {
    shop.cash += cost;
    shop.revenue += cost;
    shop.sales += count;
    sim.totals.sales += count;
  } else sim.totals.moneyOut += cost;
  sim.emit('supplied', { from: shop?.id ?? null, to: buyer.id, good: good.id, count, cost: toUnits(cost) });
}

/** Pays for so many from one lot, and returns the items. The wholesaler's are never made, since they are used at once. */
export function takeFrom(work: Businesses, buyer: Business, good: Good, lot: Lot, count: number): Item[] {
  const { shop } = lot;
  if (shop !== buyer.shop) pay(work, buyer.shop, good, lot, count);
  if (!shop) return [];
  const { items } = shop.shelves[good.index];
  work.noteDemand(shop, good, count);
  return (lot.items?.slice(0, count) ?? items.toArray(count)).map((item) => items.take(item));
}
