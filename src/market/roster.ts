// Who is in the market, and which shops each shopper knows.
import { compareIds, getOwn, sortedEntries } from '../core/data.js';
import { createRandom, type Random } from '../core/random.js';
import type { Good } from './catalog.js';
import { favoriteOf } from './choice.js';
import { toCents, toUnits } from './money.js';
import { Opinion } from './opinion.js';
import type { Site } from './places/geography.js';
import { nearestAmong } from './places/nearest.js';
import type { Rules } from './rules.js';
import type { ShopperSpec, ShopSpec } from './schema.js';
import { Shop } from './shop.js';
import { Shopper } from './shopper.js';
import type { Simulation } from './simulation.js';
import { standStill } from './trip/actions.js';
import { forgetVisits } from './trip/counter.js';
import { interrupt } from './trip/think.js';
import type { MarketWorld } from './world.js';

export interface Resident {
  readonly id: string;
  readonly spec: ShopperSpec;
  readonly home: Site;
}

export function generatedId(index: number): string {
  return `shopper-${index + 1}`;
}

export function residentIds({ shoppers, population }: MarketWorld): string[] {
  return [...Object.keys(shoppers), ...Array.from({ length: population.size }, (_, index) => generatedId(index))];
}

function drawPersonality({ world, personalities }: Rules, random: Random): string {
  const { mix } = world.population;
  const weights = personalities.all.map(({ id }) => (mix ? (getOwn(mix, id) ?? 0) : 1));
  let left = random.next() * weights.reduce((sum, weight) => sum + weight, 0);
  const drawn = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return personalities.all[drawn < 0 ? weights.findLastIndex(Boolean) : drawn].id;
}

/** Generated shoppers are dealt to the districts in equal runs, and within one to its homes in turn. */
function generated(rules: Rules, seed: number, index: number, named: number): Resident {
  const { population, homes } = rules.world;
  const id = generatedId(index);
  const random = createRandom(seed, 'birth', id);
  const within = (range?: readonly [number, number]): number | undefined =>
    range && toUnits(random.int(toCents(range[0]), toCents(range[1])));
  const spec: ShopperSpec = {
    personality: drawPersonality(rules, random),
    cash: within(population.cash),
    income: within(population.income),
    label: population.names?.[index % population.names.length],
  };
  const district = Math.floor((index * rules.districts.count) / population.size);
  return { id, spec, home: rules.homes[district * homes.length + ((named + index) % homes.length)] };
}

export function homeOf({ geography, homes, world }: Rules, spec: ShopperSpec, turn: number): Site {
  return spec.home ? geography.site(...spec.home) : homes[turn % world.homes.length];
}

/** The world's own shoppers, named and generated, in id order. */
export function residentsOf(rules: Rules, seed: number): Resident[] {
  const named = sortedEntries(rules.world.shoppers).map(([id, spec], i) => ({
    id,
    spec,
    home: homeOf(rules, spec, i),
  }));
  const others = Array.from({ length: rules.world.population.size }, (_, i) => generated(rules, seed, i, named.length));
  return [...named, ...others].sort((a, b) => compareIds(a.id, b.id));
}

/** Makes a shop with nothing on its shelves. */
export function establishShop(sim: Simulation, id: string, spec: ShopSpec, added: boolean): Shop {
  const shop = new Shop(id, spec, added, sim.rules, sim.seed);
  sim.shops.add(shop);
  for (const system of sim.hooks.establish) system.establish(shop);
  return shop;
}

/** Brings a new shop's cash into the market, and stocks it if it is open. */
export function launchShop(sim: Simulation, shop: Shop): void {
  sim.totals.moneyIn += shop.cash;
  if (shop.closedOn === null) for (const system of sim.hooks.launch) system.launch(shop);
}

/** Makes a shopper that owns nothing and knows no shop. */
export function admitShopper(sim: Simulation, { id, spec, home }: Resident, added: boolean): Shopper {
  const shopper = new Shopper(sim, id, sim.freeSlots.pop() ?? sim.bySlot.length, spec, home, added);
  sim.bySlot[shopper.slot] = shopper;
  sim.shoppers.add(shopper);
  for (const system of sim.hooks.admit) system.admit(shopper);
  return shopper;
}

/** Gives a shopper its part-used items of one good. They have no seller, so they change no relationship. */
export function furnish(shopper: Shopper, good: Good): void {
  const { id, index, lifetime, start } = good;
  const count = getOwn(shopper.spec.items ?? {}, id) ?? (shopper.player ? 0 : start);
  for (let i = 0; i < count; i++) {
    const item = shopper.sim.workshop.make(good, shopper.random.int(0, 100));
    item.lifetime = lifetime;
    item.age = shopper.random.int(0, lifetime);
    shopper.items[index].push(item);
  }
}

/** Brings new shoppers' cash into the market, and gives them their first items and opinions. */
export function settleIn(sim: Simulation, shoppers: readonly Shopper[]): void {
  acquaint(sim, shoppers);
  for (const shopper of shoppers) {
    sim.totals.moneyIn += shopper.cash;
    for (const good of sim.rules.goods.all) furnish(shopper, good);
    for (const opinion of shopper.opinions) {
      opinion.relationship = (getOwn(shopper.spec.relationships ?? {}, opinion.shop.id) ?? 0) + 0;
    }
  }
  for (const shopper of shoppers) shopper.favorite = favoriteOf(shopper)?.shop ?? null;
}

/** Changes the shops that a shopper knows, keeping its opinions of those that it knew. */
export function setKnownShops(shopper: Shopper, shops: readonly Shop[]): void {
  const { opinions, trip, sim } = shopper;
  if (shops.length === opinions.length && shops.every((shop, i) => opinions[i].shop === shop)) return;
  for (const opinion of opinions) {
    const { shop } = opinion;
    if (shops.includes(shop)) continue;
    shop.audience.delete(shopper);
    sim.freeNotes.push(opinion.row);
    for (const system of sim.hooks.forget) system.forget(shopper, shop);
    if (shopper.favorite === shop) shopper.favorite = null;
    if (opinion.visit?.planned) trip.thwarted = true;
    if (trip.target !== opinion) continue;
    if (trip.isQueued || (trip.thinking && (trip.purpose === 'look' || trip.purpose === 'buy'))) {
      standStill(shopper);
      sim.wake(shopper);
    }
    trip.target = null;
  }
  shopper.opinions = Array.from(
    shops,
    (shop) => shopper.opinionOf(shop) ?? new Opinion(shopper.personality, shop, sim.notes, sim.blankNotes()),
  ).slice();
  for (const shop of shops) shop.audience.add(shopper);
  shopper.choice.forget();
}

/** A shopper knows the shops nearest to its home, and any that its spec names. A player knows them all. */
export function acquaint(sim: Simulation, shoppers: readonly Shopper[]): void {
  const standing = sim.shops.all.filter(({ replaced }) => !replaced);
  const nearest = nearestAmong(standing, ({ pitch }) => pitch.counter);
  const byHome = new Map<Site, readonly Shop[]>();
  for (const shopper of shoppers) {
    const near = byHome.get(shopper.home) ?? nearest(shopper.home, sim.rules.world.shopping.knownShops);
    byHome.set(shopper.home, near);
    const { relationships: named } = shopper.spec;
    const own = named ? standing.filter((shop) => near.includes(shop) || Object.hasOwn(named, shop.id)) : near;
    setKnownShops(shopper, shopper.player ? standing : own);
  }
}

/** Takes a shopper's body out of the market's hands, and leaves the rest of it. */
export function takeAway(shopper: Shopper): void {
  interrupt(shopper);
  if (shopper.trip.isOut) shopper.sim.outdoors--;
  forgetVisits(shopper);
  shopper.trip.activity = 'away';
  shopper.trip.target = null;
}

export function removeShopper(sim: Simulation, shopper: Shopper): void {
  takeAway(shopper);
  setKnownShops(shopper, []);
  for (const system of sim.hooks.dismiss) system.dismiss(shopper);
  sim.totals.moneyOut += shopper.cash;
  sim.shoppers.remove(shopper);
  sim.bySlot[shopper.slot] = null;
  sim.freeSlots.push(shopper.slot);
}

/** Removes a shop that nobody knows any more. Items that it sold no longer name it. */
export function demolishShop(sim: Simulation, shop: Shop): void {
  for (const system of sim.hooks.demolish) system.demolish(shop);
  sim.totals.moneyOut += shop.cash;
  sim.shops.remove(shop);
  shop.demolished = true;
}
