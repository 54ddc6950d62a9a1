// Who is in the market, and which shops each shopper knows.

import { getOwn } from '../../../core/data.js';
import { emptyList } from '../../engine/data/packed-arrays.js';
import { districtAt } from '../../people/places/districts.js';
import { nearestAmong } from '../../people/places/nearest.js';
import type { Site } from '../../people/places/travel-times.js';
import { standStill } from '../../people/travel/walk.js';
import type { Economy } from '../economy.js';
import { FOREVER } from '../fields.js';
import type { Good } from '../goods/goods.js';
import type { ShopSpec } from '../settings.js';
import { Shop } from '../shops/shop.js';
import { UNKNOWN } from './opinions.js';
import { favoriteOf } from './shop-choice.js';
import type { Shopper } from './shopper.js';

/** The most `sharedLists` that a shop keeps. */
const MOST_SHARED = 8;

/** Makes a shop with nothing on its shelves. */
export function createShop(sim: Economy, id: string, spec: ShopSpec, added: boolean): Shop {
  const shop = new Shop(id, spec, added, sim.rules, sim.seed);
  sim.shops.add(shop);
  sim.onShopAdded.fire(shop);
  return shop;
}

/** Brings a new shop's cash into the market, and stocks it if it is open. */
export function openNewShop(sim: Economy, shop: Shop): void {
  sim.totals.moneyIn += shop.cash;
  if (shop.closedOn === null) sim.onShopLaunch.fire(shop);
}

/** Gives a shopper its part-used items of one good. They have no seller, so they change no relationship. */
export function giveStartingItems(shopper: Shopper, good: Good): void {
  const { id, lifetime, start } = good;
  const count = getOwn(shopper.spec.items ?? {}, id) ?? (shopper.player ? 0 : start);
  for (let i = 0; i < count; i++) {
    const item = shopper.sim.itemPool.make(good, shopper.random.int(0, 100));
    item.lifetime = lifetime;
    item.age = lifetime === FOREVER ? 0 : shopper.random.int(0, lifetime);
    shopper.sim.inventories.push(shopper.holdingToFill(good), item);
  }
}

/** Brings new shoppers' cash into the market, and gives them their first items and opinions. They must know their shops. */
export function initShoppers(sim: Economy, shoppers: readonly Shopper[]): void {
  for (const shopper of shoppers) {
    sim.totals.moneyIn += shopper.cash;
    for (const good of sim.rules.goods.all) giveStartingItems(shopper, good);
    for (const [place, { id }] of shopper.shops.entries())
      shopper.setRelationshipAt(place, (getOwn(shopper.spec.relationships ?? {}, id) ?? 0) + 0);
  }
  for (const shopper of shoppers) shopper.favorite = favoriteOf(shopper);
}

function isSameList(one: readonly Shop[], other: readonly Shop[]): boolean {
  return one.length === other.length && one.every((shop, i) => shop === other[i]);
}

/** A neighbor's list of the same shops, or else a new one. A city reads a shared list from the processor's cache. */
function sharedList(shops: readonly Shop[]): readonly Shop[] {
  const lists = shops[0]?.sharedLists ?? [];
  const known = lists.find((list) => isSameList(list, shops));
  if (known) return known;
  const list = emptyList<Shop>(shops.length);
  for (const shop of shops) list.push(shop);
  if (lists.push(list) > MOST_SHARED) lists.shift();
  return list;
}

function getToKnow(shopper: Shopper, shop: Shop): void {
  shop.audience.add(shopper);
  if (!shopper.player) shop.households[shopper.personality.index]++;
}

function forgetShop(shopper: Shopper, shop: Shop): void {
  const { trip, sim } = shopper;
  shop.audience.delete(shopper);
  if (!shopper.player) shop.households[shopper.personality.index]--;
  sim.onShopForgotten.fire(shopper, shop);
  if (shopper.favorite === shop) shopper.favorite = null;
  if (trip.dropVisit(shop)?.planned) trip.thwarted = true;
  if (trip.target !== shop) return;
  if (trip.isQueued || (trip.thinking && (trip.purpose === 'look' || trip.purpose === 'buy'))) {
    standStill(shopper);
    sim.wake(shopper);
  }
  trip.target = null;
}

/** Changes the shops that a shopper knows, keeping its opinions of those that it knew. They must be in id order. */
export function setKnownShops(shopper: Shopper, shops: readonly Shop[]): void {
  const { opinions } = shopper.sim;
  if (isSameList(shopper.shops, shops)) return;
  for (const shop of shopper.shops) if (!shops.includes(shop)) forgetShop(shopper, shop);
  const known = sharedList(shops);
  const first = opinions.claim(known.length);
  for (let place = 0; place < known.length; place++) {
    const opinion = shopper.opinionOf(known[place]);
    if (opinion === UNKNOWN) getToKnow(shopper, known[place]);
    else opinions.data.copyRow(opinion, first + place);
  }
  opinions.release(shopper.firstOpinion, shopper.shops.length);
  shopper.shops = known;
  shopper.firstOpinion = first;
  shopper.choice.forget();
}

/**
 * Finds the shops nearest to a home. Where shops have trades it keeps to the home's district, or those who live near
 * its edge would know two bakers and no brewer.
 */
function shopFinder({ rules }: Economy, shops: readonly Shop[]): (home: Site, most: number) => readonly Shop[] {
  const { districts } = rules;
  const among = (some: readonly Shop[]): ReturnType<typeof shopFinder> =>
    nearestAmong(some, ({ layout }) => layout.counter);
  if (districts.count === 1 || !rules.shops.some(([, { sells }]) => sells)) return among(shops);
  const byDistrict = Array.from({ length: districts.count }, (): Shop[] => []);
  for (const shop of shops) byDistrict[districtAt(districts, shop.layout.counter)].push(shop);
  const finders = byDistrict.map(among);
  return (home, most) => finders[districtAt(districts, home)](home, most);
}

/** Returns a function that has a shopper know the shops nearest to its home, and any that its spec names. A player knows them all. */
export function shopIntroducer(sim: Economy): (shopper: Shopper) => void {
  const standing = sim.shops.all.filter(({ replaced }) => !replaced);
  const nearest = shopFinder(sim, standing);
  const byHome = new Map<Site, readonly Shop[]>();
  return (shopper) => {
    const near = byHome.get(shopper.home) ?? nearest(shopper.home, sim.rules.world.shopping.knownShops);
    byHome.set(shopper.home, near);
    const { relationships: named } = shopper.spec;
    const own = named ? standing.filter((shop) => near.includes(shop) || Object.hasOwn(named, shop.id)) : near;
    setKnownShops(shopper, shopper.player ? standing : own);
  };
}

export function assignKnownShops(sim: Economy, shoppers: readonly Shopper[]): void {
  const introduce = shopIntroducer(sim);
  for (const shopper of shoppers) introduce(shopper);
}

/** Removes a shop that nobody knows any more. Items that it sold no longer name it. */
export function destroyShop(sim: Economy, shop: Shop): void {
  sim.totals.moneyOut += shop.cash;
  sim.shops.remove(shop);
  shop.demolished = true;
  sim.onShopRemoved.fire(shop);
  sim.onSubjectRemoved.fire(shop);
}
