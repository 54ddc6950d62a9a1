// Items and money changing hands. Amounts are in cents.

import { inWriting, toUnits, wholeCents } from '../../money.js';
import { illegal } from '../../schema/refusals.js';
import type { Economy } from '../economy.js';
import type { LostSaleReason } from '../events.js';
import type { Good } from '../goods/goods.js';
import type { Item } from '../goods/item.js';
import { itemDetails, qualityWorth, relativeWorth } from '../goods/item.js';
import type { Shopper } from '../shoppers/shopper.js';
import type { Shelf, Shop } from './shop.js';

/** The price that a keeper asks of this shopper. */
export function quote(shop: Shop, shopper: Shopper, { good, price }: Shelf): number {
  return shopper.sim.askingPrice.apply(price, shop, shopper, good);
}

/** An item's posted price: its own, or else the shelf's in proportion to its worth. */
export function priceTag({ rules }: Economy, { good, price }: Shelf, item: Item): number {
  return item.own.price ?? wholeCents(price * relativeWorth(item, good, rules.items));
}

/** The price that a keeper asks of this shopper for one item. */
export function quoteItem(shop: Shop, shopper: Shopper, shelf: Shelf, item: Item): number {
  const { sim } = shopper;
  return sim.askingPrice.apply(sim.itemsDiffer ? priceTag(sim, shelf, item) : shelf.price, shop, shopper, shelf.good);
}

/** What the wholesaler charges for one: the shelf's cost, in proportion to the worth of its usual quality. */
export function wholesaleCharge({ rules }: Economy, { cost, quality }: Shelf): number {
  if (!rules.items.worth) return cost;
  return Math.max(1, wholeCents(cost * qualityWorth((quality[0] + quality[1]) / 2, rules.items)));
}

export function refusesService(shop: Shop, shopper: Shopper): boolean {
  return shopper.sim.refusesService.apply(false, shop, shopper);
}

/** Refuses a command that would cost more than its payer has, besides what it holds back. */
export function checkFunds({ rules }: Economy, { label, cash }: Shop | Shopper, cost: number, reserve = 0): void {
  const { sign } = rules.world.money;
  const funds = Math.max(Math.min(0, cash), Math.floor(cash - reserve));
  if (cost > Math.max(0, funds))
    illegal(`That costs ${inWriting(cost, sign)}, and ${label} can pay only ${inWriting(funds, sign)}.`);
}

/** Completes the sale of an item that has just been taken off the shelf. */
export function sell(shop: Shop, shopper: Shopper, good: Good, item: Item, price: number): void {
  const { sim } = shopper;
  item.seller = shop;
  item.paid = price;
  item.setPrice(null);
  sim.inventories.push(shopper.holdingToFill(good), item);
  if (shopper.preferences.budget < Infinity && !shopper.player) shopper.spent += price;
  shopper.cash -= price;
  shop.cash += price;
  shop.revenue += price;
  shop.sales++;
  sim.totals.sales++;
  sim.onSale.fire(shop, shopper, good, item);
  if (sim.wants('sale')) announceSale(shop, shopper, good, item);
}

function announceSale(shop: Shop, shopper: Shopper, good: Good, item: Item): void {
  const { sim } = shopper;
  const details = itemDetails(item, good);
  sim.emit('sale', { shopper: shopper.id, shop: shop.id, good: good.id, price: details.price, item: details });
}

export function loseSale(shop: Shop, shopper: Shopper, good: Good, reason: LostSaleReason): void {
  const { sim } = shopper;
  sim.onLostSale.fire(shop, shopper, good, reason);
  if (sim.wants('lostSale')) sim.emit('lostSale', { shopper: shopper.id, shop: shop.id, good: good.id, reason });
}

export function announceLook(shop: Shop, shopper: Shopper): void {
  const { sim } = shopper;
  const onSale = (value: (shelf: Shelf) => number): Record<string, number> =>
    sim.rules.goods.tabulate(({ index }) => (shop.shelves[index].onSale ? value(shop.shelves[index]) : undefined));
  sim.emit('looked', {
    shopper: shopper.id,
    shop: shop.id,
    stock: onSale(({ items }) => items.length),
    prices: onSale((shelf) => toUnits(quote(shop, shopper, shelf))),
  });
}

/** Buys one item from the wholesaler. */
export function buyIn(sim: Economy, shop: Shop, shelf: Shelf): void {
  const item = sim.itemPool.make(shelf.good, shop.random.int(shelf.quality[0], shelf.quality[1]));
  item.brand = shelf.brand;
  item.paid = wholesaleCharge(sim, shelf);
  shelf.items.push(item);
  shop.cash -= item.paid;
  sim.totals.moneyOut += item.paid;
}

/** How many of a good the wholesaler lets a shop have on its shelf, of the `room` that it asks for. */
export function supplyFor(sim: Economy, shop: Shop, good: Good, room: number): number {
  return sim.supply.apply(good.restocked ? room : 0, shop, good);
}

/** Brings a shelf's cost up to date with its brand and any shortage. A player's price stays; other keepers' margins do. */
export function updateCost(sim: Economy, shop: Shop, shelf: Shelf): void {
  const cost = sim.wholesalePrice.apply(shelf.good.price, shop, shelf.good);
  if (cost === shelf.cost) return;
  const before = shelf.price;
  shelf.cost = cost;
  if (shop.keeper === 'player') shelf.setPrice(before);
  else shelf.setMargin(shelf.margin);
  announcePrice(sim, shop, shelf, before);
}

export function updateAllCosts(sim: Economy): void {
  for (const shop of sim.shops.all) for (const shelf of shop.shelves) updateCost(sim, shop, shelf);
}

export function announcePrice(sim: Economy, shop: Shop, { good, price }: Shelf, before: number): void {
  if (price === before || !sim.wants('priceChanged')) return;
  sim.emit('priceChanged', { shop: shop.id, good: good.id, from: toUnits(before), to: toUnits(price) });
}
