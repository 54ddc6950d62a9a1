// Commands that set cash, items, prices and relationships.

import { toCents } from '../../money.js';
import { illegal } from '../../schema/refusals.js';
import type { Economy } from '../economy.js';
import { MOST_ITEMS } from '../fields.js';
import type { Good } from '../goods/goods.js';
import type { ItemQueue } from '../goods/inventory.js';
import type { Item } from '../goods/item.js';
import type { Shopper } from '../shoppers/shopper.js';
import { Shop } from '../shops/shop.js';
import { announcePrice } from '../shops/trade.js';
import { Brands } from '../systems/brands/brands.js';
import type { TradeCommand, TradeHandlers } from './schema.js';

/** The quality of an item that the host does not describe: the one that gives the base lifetime. */
export const PLAIN_QUALITY = 50;

export function holdings(owner: Shop | Shopper, good: Good): ItemQueue {
  return owner instanceof Shop
    ? owner.shelves[good.index].items
    : owner.sim.inventories.asQueue(owner.holdingToFill(good));
}

/** The items that a command means: those with the host's ids, or else the oldest. One, if it says neither. */
export function pickItems(
  owner: Shop | Shopper,
  good: Good,
  { count, ids }: { count?: number; ids?: string[] },
): Item[] {
  const items = holdings(owner, good);
  if (!ids) {
    if ((count ?? 1) > items.length)
      illegal(`${owner.label} has ${items.length > 0 ? `only ${items.length}` : 'no'} ${good.label}.`);
    return items.toArray(count ?? 1);
  }
  if (count !== undefined) illegal('Give either a count or ids, not both.');
  if (new Set(ids).size < ids.length) illegal('The same id is given twice.');
  const all = items.toArray();
  return ids.map(
    (id) =>
      all.find(({ own }) => own.hostId === id) ?? illegal(`${owner.label} has no ${good.label} with the id "${id}".`),
  );
}

export function removeItems(owner: Shop | Shopper, good: Good, picked: readonly Item[]): void {
  const items = holdings(owner, good);
  for (const item of picked) items.take(item);
}

/** Refuses items that the owner could not take, given the host's id for each. */
export function checkRoom(owner: Shop | Shopper, good: Good, ids: readonly (string | null)[]): void {
  const items = holdings(owner, good);
  if (items.length + ids.length > MOST_ITEMS) illegal(`Nobody can hold more than ${MOST_ITEMS} of one good.`);
  const taken = new Set(items.toArray().map(({ own }) => own.hostId));
  for (const id of ids) {
    if (id !== null && taken.has(id)) illegal(`${owner.label} would have two ${good.label} with the id "${id}".`);
    taken.add(id);
  }
}

/** Makes the items that the host describes, if the owner could take them. */
export function itemsFor(
  sim: Economy,
  owner: Shop | Shopper,
  good: Good,
  described: TradeCommand<'putItems'>['items'],
): Item[] {
  const ids = described.map(({ id }) => id ?? null);
  checkRoom(owner, good, ids);
  for (const { brand } of described) if (brand !== undefined) sim.find(Brands)?.get(brand);
  return described.map(({ id, quality = PLAIN_QUALITY, lifetime, age = 0, brand, worth, price, data }) => {
    const item = sim.itemPool.make(good, quality);
    item.lifetime = lifetime ?? item.lifetime;
    item.age = age;
    item.brand = brand ?? null;
    item.own = {
      hostId: id ?? null,
      worth: worth === undefined ? null : toCents(worth),
      price: price === undefined ? null : toCents(price),
      data: data ? JSON.parse(JSON.stringify(data)) : null,
    };
    sim.itemsDiffer ||= (worth ?? price) !== undefined;
    return item;
  });
}

function setItems(sim: Economy, { owner, good, count }: TradeCommand<'setItems'>): void {
  const items = holdings(sim.owner(owner), sim.good(good));
  while (items.length > count) items.takeOldest();
  while (items.length < count) items.push(sim.itemPool.make(sim.good(good), PLAIN_QUALITY));
}

/** With `ids`, it prices those items alone. */
function setPrice(sim: Economy, { shop: id, good, price, ids }: TradeCommand<'setPrice'>): void {
  const shop = sim.shop(id);
  const shelf = shop.shelves[sim.good(good).index];
  const before = shelf.price;
  if (ids) {
    for (const item of pickItems(shop, shelf.good, { ids })) item.setPrice(toCents(price));
    sim.itemsDiffer = true;
  } else shelf.setPrice(toCents(price));
  announcePrice(sim, shop, shelf, before);
}

function setCash({ totals }: Economy, owner: Shop | Shopper, cash: number): void {
  totals.moneyIn += Math.max(0, cash - owner.cash);
  totals.moneyOut += Math.max(0, owner.cash - cash);
  owner.cash = cash;
}

export function inventoryHandlers(
  sim: Economy,
): TradeHandlers<
  'setCash' | 'setItems' | 'putItems' | 'takeItems' | 'setRelationship' | 'setPrice' | 'setMargin' | 'setKeeper'
> {
  return {
    setCash: ({ owner, cash }) => setCash(sim, sim.owner(owner), toCents(cash)),
    setItems: (command) => setItems(sim, command),
    putItems: (command) => {
      const [owner, good] = [sim.owner(command.owner), sim.good(command.good)];
      for (const item of itemsFor(sim, owner, good, command.items)) holdings(owner, good).push(item);
    },
    takeItems: (command) => {
      const [owner, good] = [sim.owner(command.owner), sim.good(command.good)];
      removeItems(owner, good, pickItems(owner, good, command));
    },
    setRelationship: ({ shopper: id, shop, value }) => {
      const shopper = sim.shopper(id);
      const place = shopper.shops.indexOf(sim.shop(shop));
      if (place < 0) illegal(`${id} does not know ${shop}.`);
      shopper.setRelationshipAt(place, value + 0);
    },
    setPrice: (command) => setPrice(sim, command),
    setMargin: (command) => {
      const shop = sim.shop(command.shop);
      for (const shelf of shop.shelves) {
        const before = shelf.price;
        shelf.setMargin(command.margin + 0);
        announcePrice(sim, shop, shelf, before);
      }
    },
    setKeeper: ({ shop, keeper }) => sim.setKeeper(sim.shop(shop), keeper),
  };
}
