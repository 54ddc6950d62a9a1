// Items and money changing hands. Amounts are in cents.
import type { Good } from './catalog.js';
import type { Payload } from './events.js';
import { type Item, itemDetails } from './item.js';
import { inWriting, toUnits } from './money.js';
import type { Shelf, Shop } from './shop.js';
import type { Shopper } from './shopper.js';
import { illegal, type Simulation } from './simulation.js';

/** The price that a keeper asks of this shopper. */
export function quote(shop: Shop, shopper: Shopper, { good, price }: Shelf): number {
  let asked = price;
  const systems = shopper.sim.hooks.quote;
  for (let i = 0; i < systems.length; i++) asked = systems[i].quote(shop, shopper, good, asked);
  return asked;
}

export function turnsAway(shop: Shop, shopper: Shopper): boolean {
  const systems = shopper.sim.hooks.turnsAway;
  for (let i = 0; i < systems.length; i++) if (systems[i].turnsAway(shop, shopper)) return true;
  return false;
}

/** Refuses a command that would cost more than its payer has. */
export function checkFunds({ rules }: Simulation, { label, cash }: Shop | Shopper, cost: number): void {
  const { sign } = rules.world.money;
  if (cost > Math.max(0, cash))
    illegal(`That costs ${inWriting(cost, sign)}, and ${label} can pay only ${inWriting(cash, sign)}.`);
}

/** Completes the sale of an item that has just been taken off the shelf. */
export function sell(shop: Shop, shopper: Shopper, good: Good, item: Item, price: number): void {
  const { sim } = shopper;
  item.seller = shop;
  item.paid = price;
  shopper.items[good.index].push(item);
  shopper.cash -= price;
  shop.cash += price;
  shop.revenue += price;
  shop.sales++;
  sim.totals.sales++;
  const systems = sim.hooks.sold;
  for (let i = 0; i < systems.length; i++) systems[i].sold(shop, shopper, good, item);
  if (!sim.wants('sale')) return;
  const details = itemDetails(item, good);
  sim.emit('sale', { shopper: shopper.id, shop: shop.id, good: good.id, price: details.price, item: details });
}

export function loseSale(shop: Shop, shopper: Shopper, good: Good, reason: Payload<'lostSale'>['reason']): void {
  const { sim } = shopper;
  for (const system of sim.hooks.lost) system.lost(shop, shopper, good, reason);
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
export function buyIn(sim: Simulation, shop: Shop, shelf: Shelf): void {
  const item = sim.workshop.make(shelf.good, shop.random.int(shelf.quality[0], shelf.quality[1]));
  item.brand = shelf.brand;
  item.paid = shelf.cost;
  shelf.items.push(item);
  shop.cash -= shelf.cost;
  sim.totals.moneyOut += shelf.cost;
}

/** How many of a good the wholesaler lets a shop have on its shelf, of the `room` that it asks for. */
export function supplyFor(sim: Simulation, shop: Shop, good: Good, room: number): number {
  let allowed = good.restocked ? room : 0;
  const systems = sim.hooks.supply;
  for (let i = 0; i < systems.length; i++) allowed = systems[i].supply(shop, good, allowed);
  return allowed;
}

/** Brings a shelf's cost up to date with its brand and any shortage. A player's price stays; other keepers' margins do. */
export function updateCost(sim: Simulation, shop: Shop, shelf: Shelf): void {
  let cost = shelf.good.price;
  for (const system of sim.hooks.wholesale) cost = system.wholesale(shop, shelf.good, cost);
  if (cost === shelf.cost) return;
  const before = shelf.price;
  shelf.cost = cost;
  if (shop.keeper === 'player') shelf.setPrice(before);
  else shelf.setMargin(shelf.margin);
  announcePrice(sim, shop, shelf, before);
}

export function announcePrice(sim: Simulation, shop: Shop, { good, price }: Shelf, before: number): void {
  if (price === before || !sim.wants('priceChanged')) return;
  sim.emit('priceChanged', { shop: shop.id, good: good.id, from: toUnits(before), to: toUnits(price) });
}
