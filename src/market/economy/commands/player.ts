// The host as a customer. It deals at once, through a shopper that it plays or has borrowed, and skips the queue.

import { toUnits } from '../../money.js';
import { controlledShopper } from '../../people/commands.js';
import { illegal } from '../../schema/refusals.js';
import type { Quote } from '../../views.js';
import type { Economy } from '../economy.js';
import { FOREVER, MOST_ITEMS } from '../fields.js';
import type { Good } from '../goods/goods.js';
import { Item, itemDetails, relativeWorth } from '../goods/item.js';
import type { Shopper } from '../shoppers/shopper.js';
import { glutFactor } from '../shops/glut.js';
import type { Shelf, Shop } from '../shops/shop.js';
import { announceLook, checkFunds, quote, quoteItem, refusesService, sell } from '../shops/trade.js';
import { itemsFor, PLAIN_QUALITY, pickItems, removeItems } from './inventory.js';
import type { TradeCommand, TradeHandlers } from './schema.js';

function refusalOf(shopper: Shopper, shop: Shop): Quote['refusal'] {
  if (!shopper.sim.isServing(shop)) return shop.closedOn === null ? 'shut' : 'closed';
  return refusesService(shop, shopper) ? 'foe' : null;
}

function atCounter(sim: Economy, command: { shopper: string; shop: string }): [Shopper, Shop] {
  const [shopper, shop] = [controlledShopper(sim, command.shopper), sim.shop(command.shop)];
  const refusal = refusalOf(shopper, shop);
  const words = { closed: 'is closed', shut: 'is shut at this hour', foe: `will not serve ${shopper.label}` };
  if (refusal) illegal(`${shop.label} ${words[refusal]}.`);
  return [shopper, shop];
}

function sumOf(prices: readonly number[]): number {
  return prices.reduce((sum, price) => sum + price, 0);
}

function buy(sim: Economy, command: TradeCommand<'buy'>): void {
  const [shopper, shop] = atCounter(sim, command);
  const good = sim.good(command.good);
  const items = pickItems(shop, good, command);
  const prices = items.map((item) => quoteItem(shop, shopper, shop.shelves[good.index], item));
  checkFunds(sim, shopper, sumOf(prices));
  removeItems(shop, good, items);
  for (const [i, item] of items.entries()) sell(shop, shopper, good, item, prices[i]);
}

/** What was paid for an item, scaled up if it has been carried to a shop where the good costs more. */
function provenWorth({ cost, good }: Shelf, { seller, paid }: Item): number {
  if (!seller && paid === 0) return Infinity;
  return seller && !seller.demolished ? paid * Math.max(1, cost / seller.shelves[good.index].cost) : paid;
}

/**
 * A share of the least that the item is worth to anyone, for the life that it has left, when the shop has `stock`. So
 * reselling pays only between shops whose costs differ widely, and less with each item.
 */
function buybackPrice(shop: Shop, shopper: Shopper, shelf: Shelf, item: Item, stock: number): number {
  const { sim } = shopper;
  const cost = shelf.cost * sim.buybackShare.apply(glutFactor(sim, shop, shelf, stock + 1), shop, shelf.good, stock);
  const asNew = Math.min(cost, quote(shop, shopper, shelf)) * relativeWorth(item, shelf.good, sim.rules.items);
  const worth = Math.min(asNew, provenWorth(shelf, item));
  const lifeLeft = item.lifetime === FOREVER ? 1 : Math.max(0, 1 - item.age / (item.lifetime + 1));
  return Math.floor(worth * lifeLeft * sim.rules.world.money.buyback);
}

/** Shelves are refilled every night, so a shop has as much room again at the back for what a player brings. */
function roomFor({ good, items, carried }: Shelf): number {
  return carried ? Math.min(2 * good.shelf, MOST_ITEMS) - items.length : 0;
}

function sellBack(sim: Economy, command: TradeCommand<'sell'>): void {
  const [shopper, shop] = atCounter(sim, command);
  const good = sim.good(command.good);
  const shelf = shop.shelves[good.index];
  if (command.items && (command.ids ?? command.count) !== undefined) illegal('Give only one of count, ids and items.');
  const items = command.items ? itemsFor(sim, shop, good, command.items) : pickItems(shopper, good, command);
  if (!shelf.carried) illegal(`${shop.label} does not deal in ${good.label}.`);
  if (items.length > roomFor(shelf)) illegal(`${shop.label} has no room for ${items.length} more ${good.label}.`);
  const prices = items.map((item, i) => buybackPrice(shop, shopper, shelf, item, shelf.items.length + i));
  checkFunds(sim, shop, sumOf(prices), sim.cashReserve.apply(0, shop));
  if (!command.items) removeItems(shopper, good, items);
  for (const [i, item] of items.entries()) {
    item.seller = null;
    item.setPrice(null);
    item.paid = prices[i];
    shelf.items.push(item);
    shop.cash -= item.paid;
    shopper.cash += item.paid;
    const details = itemDetails(item, good);
    sim.emit('buyback', { shopper: shopper.id, shop: shop.id, good: good.id, price: details.price, item: details });
  }
}

export function quoteFor(shopper: Shopper, shop: Shop): Quote {
  const { rules, inventories } = shopper.sim;
  const { goods } = rules;
  const { shelves } = shop;
  const asks = (shelf: Shelf): number =>
    shelf.items.oldest ? quoteItem(shop, shopper, shelf, shelf.items.oldest) : quote(shop, shopper, shelf);
  const pays = ({ index }: Good): number =>
    buybackPrice(
      shop,
      shopper,
      shelves[index],
      inventories.oldest(shopper.holdingOf(shelves[index].good)) ?? new Item(PLAIN_QUALITY, 0),
      shelves[index].items.length,
    );
  return {
    refusal: refusalOf(shopper, shop),
    asks: goods.tabulate(({ index }) => (shelves[index].onSale ? toUnits(asks(shelves[index])) : undefined)),
    pays: goods.tabulate((good) => (roomFor(shelves[good.index]) > 0 ? toUnits(pays(good)) : undefined)),
  };
}

export function playerHandlers(sim: Economy): TradeHandlers<'look' | 'buy' | 'sell'> {
  return {
    look: (command) => {
      const [shopper, shop] = atCounter(sim, command);
      announceLook(shop, shopper);
    },
    buy: (command) => buy(sim, command),
    sell: (command) => sellBack(sim, command),
  };
}
