// What happens at the end of a turn at the counter.

import type { Good } from '../goods/goods.js';
import { relativeWorth } from '../goods/item.js';
import type { Shopper } from '../shoppers/shopper.js';
import { heldFor, shortfall } from '../shoppers/wants.js';
import type { Shelf, Shop } from '../shops/shop.js';
import { announceLook, loseSale, quote, quoteItem, refusesService, sell } from '../shops/trade.js';
import { chooseItem, comparablePrice, goodToAskFor, limitFor, objectionTo } from './choosing.js';
import { isCrowded } from './queue.js';
import { Visit } from './visit.js';

/** Today's notes on a shop. Fresh ones are recycled, and must be filled in or written off. */
export function visitTo({ sim, trip }: Shopper, shop: Shop): Visit {
  const known = trip.visitAt(shop);
  if (known !== null) return known;
  const visit = sim.visitPool.pop() ?? new Visit(shop, sim.rules.goods.all.length);
  visit.shop = shop;
  trip.addVisit(visit);
  return visit;
}

export function forgetVisits({ sim, trip, preferences }: Shopper): void {
  for (let visit = trip.visits; visit !== null; visit = visit.next) {
    visit.dropPlan(preferences.goods);
    sim.visitPool.push(visit);
  }
  trip.visits = null;
}

/** Gives a shop up for today. */
export function writeOff(shopper: Shopper, shop: Shop): void {
  const visit = visitTo(shopper, shop);
  if (visit.planned > 0) shopper.trip.thwarted = true;
  visit.writeOff();
}

export function takeNotes(shopper: Shopper, shop: Shop, visit: Visit): void {
  const { preferences, sim } = shopper;
  const { goods } = preferences;
  const { stock, charges, prices, brands } = visit;
  const isPosted = sim.askingPrice.active.length === 0;
  visit.fruitless = false;
  for (let i = 0; i < goods.length; i++) {
    const { index } = goods[i];
    const shelf = shop.shelves[index];
    const { items } = shelf;
    stock[index] = items.length;
    if (sim.itemsDiffer && items.length > 0) {
      noteBestItem(shopper, shop, shelf, visit);
      continue;
    }
    const charge = isPosted ? shelf.price : quote(shop, shopper, shelf);
    charges[index] = charge;
    prices[index] = charge;
    brands[index] = items.frontBrand;
  }
}

function noteBestItem(shopper: Shopper, shop: Shop, shelf: Shelf, { charges, prices, brands }: Visit): void {
  const { good } = shelf;
  const item = chooseItem(shopper, shop, shelf);
  charges[good.index] = quoteItem(shop, shopper, shelf, item);
  prices[good.index] = comparablePrice(shopper, good, item, charges[good.index]);
  brands[good.index] = item.brand;
}

/** The keeper hears what the shopper came for, and what it cannot have. */
function askForGoods(shopper: Shopper, shop: Shop, visit: Visit): void {
  for (const want of shopper.preferences.wants) {
    const count = shortfall(shopper, want);
    const good = count > 0 ? goodToAskFor(shopper, want, shop, visit, count) : null;
    if (!good) continue;
    const objection = objectionTo(shopper, want, good, visit, heldFor(shopper, want));
    shopper.sim.onRequest.fire(shop, good, count, objection);
    if (objection) loseSale(shop, shopper, good, objection);
  }
}

/** Whether the shop that it has just seen has something for it, and so long a queue that it had better buy now. */
export function shouldBuyNow(shopper: Shopper): boolean {
  const visit = shopper.trip.visitAt(shopper.trip.target);
  return visit !== null && isCrowded(shopper.sim, visit.shop) && hasAnythingFor(shopper, visit);
}

function hasAnythingFor(shopper: Shopper, visit: Visit): boolean {
  return shopper.preferences.wants.some((want) => {
    const held = heldFor(shopper, want);
    return shortfall(shopper, want) > 0 && want.goods.some((good) => !objectionTo(shopper, want, good, visit, held));
  });
}

export function lookOver(shopper: Shopper, shop: Shop): void {
  const { sim } = shopper;
  if (refusesService(shop, shopper)) {
    writeOff(shopper, shop);
    sim.emit('turnedAway', { shopper: shopper.id, shop: shop.id });
    return;
  }
  const visit = visitTo(shopper, shop);
  takeNotes(shopper, shop, visit);
  if (sim.wants('looked')) announceLook(shop, shopper);
  if (sim.onLostSale.active.length + sim.onRequest.active.length > 0 || sim.wants('lostSale'))
    askForGoods(shopper, shop, visit);
  sim.onLook.fire(shopper, shop, visit);
}

/** Buys the oldest item on a shelf, and says whether it did. A price that has risen since the shopper saw it is a reason to think again. */
function buyOldest(shopper: Shopper, shop: Shop, shelf: Shelf, seen: number): boolean {
  const price = quote(shop, shopper, shelf);
  if (price > seen || price > shopper.spendable) return false;
  sell(shop, shopper, shelf.good, shelf.items.takeOldest(), price);
  return true;
}

/** The same where items differ. One with a price or a worth of its own is judged on its merits. */
function buyBest(shopper: Shopper, shop: Shop, shelf: Shelf, seen: number): boolean {
  const { good, items } = shelf;
  const item = chooseItem(shopper, shop, shelf);
  const price = quoteItem(shop, shopper, shelf, item);
  const isOrdinary = item.own.price === null && relativeWorth(item, good, shopper.sim.rules.items) === 1;
  const isFair = isOrdinary
    ? price <= seen
    : comparablePrice(shopper, good, item, price) <= Math.max(seen, limitFor(shopper, good));
  if (!isFair || price > shopper.spendable) return false;
  sell(shop, shopper, good, items.take(item), price);
  return true;
}

function buyGood(shopper: Shopper, shop: Shop, visit: Visit, good: Good): void {
  const shelf = shop.shelves[good.index];
  let left = visit.plan[good.index];
  visit.plan[good.index] = 0;
  const buyOne = shopper.sim.itemsDiffer ? buyBest : buyOldest;
  while (left > 0 && shelf.items.length > 0 && buyOne(shopper, shop, shelf, visit.prices[good.index])) left--;
  if (left === 0) return;
  shopper.trip.thwarted = true;
  if (shelf.items.length > 0) return;
  shopper.sim.onRequest.fire(shop, good, left, 'soldOut');
  loseSale(shop, shopper, good, 'soldOut');
}

/** Buys what was planned here, in the order of spending. */
export function buyPlanned(shopper: Shopper, shop: Shop): void {
  const visit = shopper.trip.visitAt(shop);
  if (!visit) return;
  const { wants } = shopper.preferences;
  for (let w = 0; w < wants.length; w++) {
    const { goods } = wants[w];
    for (let g = 0; g < goods.length; g++) if (visit.plan[goods[g].index] > 0) buyGood(shopper, shop, visit, goods[g]);
  }
  visit.planned = 0;
  takeNotes(shopper, shop, visit);
}
