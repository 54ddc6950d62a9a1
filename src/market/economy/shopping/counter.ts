// What happens at the end of a turn at the counter.

import { takeOldest } from '../../engine/data/packed-arrays.js';
import type { LostSaleReason } from '../events.js';
import type { Good } from '../goods/goods.js';
import type { Opinion } from '../shoppers/opinion.js';
import type { Shopper } from '../shoppers/shopper.js';
import { maxPriceFor, shortfall } from '../shoppers/wants.js';
import type { Shop } from '../shops/shop.js';
import { announceLook, loseSale, quote, refusesService, sell } from '../shops/trade.js';
import { isCrowded } from './queue.js';
import { Visit } from './visit.js';

/** Today's notes on a shop. Fresh ones are recycled, and must be filled in or written off. */
export function visitTo({ sim }: Shopper, opinion: Opinion): Visit {
  opinion.visit ??= sim.visitPool.pop() ?? new Visit(sim.rules.goods.all.length);
  return opinion.visit;
}

export function forgetVisits({ sim, opinions }: Shopper): void {
  for (let i = 0; i < opinions.length; i++) {
    const { visit } = opinions[i];
    if (!visit) continue;
    visit.dropPlan();
    sim.visitPool.push(visit);
    opinions[i].visit = null;
  }
}

/** Gives a shop up for today. */
export function writeOff(shopper: Shopper, opinion: Opinion): void {
  const visit = visitTo(shopper, opinion);
  if (visit.planned > 0) shopper.trip.thwarted = true;
  visit.writeOff();
}

export function takeNotes(shopper: Shopper, shop: Shop, visit: Visit): void {
  const { shelves } = shop;
  visit.fruitless = false;
  for (let good = 0; good < shelves.length; good++) {
    const { items } = shelves[good];
    visit.stock[good] = items.length;
    visit.prices[good] = quote(shop, shopper, shelves[good]);
    visit.brands[good] = items.length > 0 ? items[0].brand : null;
  }
}

function objectionTo(shopper: Shopper, good: Good, visit: Visit): LostSaleReason | null {
  const price = visit.prices[good.index];
  if (price > shopper.cash) return 'noCash';
  if (price > maxPriceFor(shopper, good, shopper.items[good.index].length)) return 'tooDear';
  return visit.stock[good.index] === 0 ? 'soldOut' : null;
}

/** The keeper hears what the shopper came for, and what it cannot have. */
function askForGoods(shopper: Shopper, shop: Shop, visit: Visit): void {
  for (const good of shopper.sim.rules.shoppingOrder) {
    const count = shortfall(shopper, good);
    if (count <= 0 || !shop.shelves[good.index].onSale) continue;
    const objection = objectionTo(shopper, good, visit);
    shopper.sim.onRequest.fire(shop, good, count, objection);
    if (objection) loseSale(shop, shopper, good, objection);
  }
}

/** Whether the shop that it has just seen has something for it, and so long a queue that it had better buy now. */
export function shouldBuyNow(shopper: Shopper): boolean {
  const { sim, trip } = shopper;
  const visit = trip.target?.visit;
  if (!trip.target || !visit || !isCrowded(sim, trip.target.shop)) return false;
  return sim.rules.shoppingOrder.some((good) => shortfall(shopper, good) > 0 && !objectionTo(shopper, good, visit));
}

export function lookOver(shopper: Shopper, opinion: Opinion): void {
  const { sim } = shopper;
  const { shop } = opinion;
  if (refusesService(shop, shopper)) {
    writeOff(shopper, opinion);
    sim.emit('turnedAway', { shopper: shopper.id, shop: shop.id });
    return;
  }
  const visit = visitTo(shopper, opinion);
  takeNotes(shopper, shop, visit);
  if (sim.wants('looked')) announceLook(shop, shopper);
  if (sim.onLostSale.active.length + sim.onRequest.active.length > 0 || sim.wants('lostSale'))
    askForGoods(shopper, shop, visit);
  sim.onLook.fire(shopper, shop, visit);
}

/** Buys what was planned here. A price that has risen since the shopper saw it is a reason to think again. */
export function buyPlanned(shopper: Shopper, { shop, visit }: Opinion): void {
  if (!visit) return;
  const goods = shopper.sim.rules.shoppingOrder;
  for (let g = 0; g < goods.length; g++) {
    const good = goods[g];
    let left = visit.plan[good.index];
    if (left === 0) continue;
    const shelf = shop.shelves[good.index];
    const price = quote(shop, shopper, shelf);
    const affordable = price <= visit.prices[good.index];
    for (; left > 0 && affordable && shelf.items.length > 0 && price <= shopper.cash; left--) {
      sell(shop, shopper, good, takeOldest(shelf.items), price);
    }
    if (left === 0) continue;
    shopper.trip.thwarted = true;
    if (shelf.items.length > 0) continue;
    shopper.sim.onRequest.fire(shop, good, left, 'soldOut');
    loseSale(shop, shopper, good, 'soldOut');
  }
  visit.dropPlan();
  takeNotes(shopper, shop, visit);
}
