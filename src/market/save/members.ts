// Restores shops and shoppers. What a world says of them comes from the world, and what has happened from the save.

import { compareIds, getOwn } from '../../core/data.js';
import { restoreRandom } from '../../core/random.js';
import { checkShopSpec } from '../economy/commands/roster.js';
import type { Economy } from '../economy/economy.js';
import { Item } from '../economy/goods/item.js';
import type { ShopperSpec, ShopSpec } from '../economy/settings.js';
import { OWN_INPUTS } from '../economy/shoppers/opinions.js';
import { OBJECTIONS } from '../economy/shoppers/shop-choice.js';
import type { Shopper } from '../economy/shoppers/shopper.js';
import { createShop, giveStartingItems, setKnownShops } from '../economy/shoppers/spawn.js';
import type { Shop } from '../economy/shops/shop.js';
import type { Birth } from '../people/spawn.js';
import { homeOf, initialResidents, spawnResident } from '../people/spawn.js';
import { checkResidentSpec } from '../people/validate.js';
import { damaged } from '../schema/saved.js';
import type { SavedItem, SavedShop, SavedShopper } from './format.js';
import type { Patch } from './patch.js';

/** Those made for a save's entries, and those that are new in the world. */
export interface Members<Member> {
  readonly kept: Map<string, Member>;
  readonly fresh: Member[];
}

type Entry<Spec> = { readonly id: string; readonly spec?: Spec };

/** One that the save lacks but its world had was removed by the host, and stays removed. */
export function makeShops(sim: Economy, saved: readonly Entry<ShopSpec>[], patch: Patch): Members<Shop> {
  const specs = new Map(sim.rules.shops);
  const kept = new Map<string, Shop>();
  for (const { id, spec: own } of saved) {
    if (kept.has(id) || (!own && !patch.oldShops.has(id))) damaged(`it has a shop "${id}" too many.`);
    const spec = own
      ? { ...own, sells: own.sells?.filter((name) => sim.rules.goodsNamed(name).length > 0) }
      : specs.get(id);
    if (spec && (!own || patch.stillFits('shop', id, () => checkShopSpec(sim, spec)))) {
      kept.set(id, createShop(sim, id, spec, own !== undefined));
    } else patch.note('dropped', 'shop', id);
  }
  const fresh = sim.rules.shops.filter(([id]) => !kept.has(id) && !patch.oldShops.has(id));
  for (const [id] of fresh) patch.note('added', 'shop', id);
  return { kept, fresh: fresh.map(([id, spec]) => createShop(sim, id, spec, false)) };
}

export function makeShoppers(sim: Economy, saved: readonly Entry<ShopperSpec>[], patch: Patch): Members<Shopper> {
  const residents = new Map(initialResidents(sim.rules, sim.seed).map((resident) => [resident.id, resident]));
  const coming = new Map<string, { resident: Birth; added: boolean; isNew: boolean }>();
  for (const { id, spec } of saved) {
    if (coming.has(id) || (!spec && !patch.oldShoppers.has(id))) damaged(`it has a shopper "${id}" too many.`);
    if (sim.shops.find(id)) patch.excuse(`"${id}" is both a shop and a shopper.`);
    const fits = !sim.shops.find(id) && (!spec || patch.stillFits('shopper', id, () => checkResidentSpec(sim, spec)));
    const resident = fits && (spec ? { id, spec, home: homeOf(sim.rules, spec, 0) } : residents.get(id));
    if (resident) coming.set(id, { resident, added: spec !== undefined, isNew: false });
    else patch.note('dropped', 'shopper', id);
  }
  for (const [id, resident] of residents) {
    if (coming.has(id) || patch.oldShoppers.has(id) || sim.shops.find(id)) continue;
    coming.set(id, { resident, added: false, isNew: true });
    patch.note('added', 'shopper', id);
  }
  const members: Members<Shopper> = { kept: new Map(), fresh: [] };
  for (const [id, { resident, added, isNew }] of [...coming].sort((a, b) => compareIds(a[0], b[0]))) {
    const shopper = spawnResident(sim, resident, added);
    if (isNew) members.fresh.push(shopper);
    else members.kept.set(id, shopper);
  }
  return members;
}

function readItem(sim: Economy, saved: SavedItem): Item {
  const { 0: quality, 1: lifetime, 2: age, 3: paid, 4: seller, 5: brand, 6: own } = saved;
  const item = new Item(quality, lifetime);
  item.age = age;
  item.paid = paid;
  item.seller = seller === null ? null : (sim.shops.find(seller) ?? null);
  item.brand = brand;
  if (own) {
    const [hostId, worth, price, data] = own;
    item.own = { hostId, worth, price, data };
    sim.itemsDiffer ||= (worth ?? price) !== null;
  }
  return item;
}

/** Where the patch changed a keeper, a margin or being open, the patch wins. */
export function fillShop(sim: Economy, shop: Shop, saved: SavedShop, patch: Patch): void {
  const old = shop.added ? shop.spec : (patch.oldShops.get(shop.id) as ShopSpec);
  const { cash, openingCash, replaced, nightsInDebt, sales, revenue } = saved;
  Object.assign(shop, { cash, openingCash, replaced, nightsInDebt, sales, revenue });
  shop.random = restoreRandom(saved.random);
  if (old.keeper === shop.spec.keeper) sim.setKeeper(shop, saved.keeper);
  if (old.open === shop.spec.open || replaced) shop.closedOn = saved.closedOn;
  else if (!shop.spec.open) shop.closedOn = saved.closedOn ?? sim.today;
  if (replaced && shop.closedOn === null) damaged(`the shop "${shop.id}" is open, but has no stall.`);
  for (const [id, cost, margin, price, items] of saved.shelves) {
    const good = sim.rules.goods.find(id);
    if (!good) {
      patch.excuse(`the shop "${shop.id}" has "${id}", which is no good.`);
      continue;
    }
    const shelf = shop.shelves[good.index];
    while (shelf.items.length > 0) shelf.items.takeOldest();
    for (const item of items) shelf.items.push(readItem(sim, item));
    const repriced = getOwn(patch.before.goods, id)?.price !== sim.rules.world.goods[id].price;
    if (!repriced) shelf.cost = cost;
    shelf.setMargin(old.margin === shop.spec.margin ? margin : shop.spec.margin);
    if (!repriced && old.margin === shop.spec.margin) shelf.price = price;
  }
}

/** Each shop's inputs begin with an objection, and some shop had none. */
function hasSoundObjections(inputs: readonly number[], width: number): boolean {
  let wasAnyOpen = false;
  for (let i = 0; i < inputs.length; i += width) {
    if (OBJECTIONS[inputs[i]] === undefined) return false;
    wasAnyOpen ||= inputs[i] === 0;
  }
  return wasAnyOpen;
}

export function fillShopper(shopper: Shopper, saved: SavedShopper, terms: readonly string[], patch: Patch): void {
  const { sim, id } = shopper;
  shopper.random = restoreRandom(saved.random);
  shopper.cash = saved.cash;
  shopper.spent = saved.spent ?? 0;
  for (const [name, items] of saved.items) {
    const good = sim.rules.goods.find(name);
    if (!good) patch.excuse(`"${id}" has "${name}", which is no good.`);
    else if (shopper.countOf(good.index) > 0) damaged(`"${id}" has two lists of "${name}".`);
    else for (const item of items) sim.inventories.push(shopper.holdingToFill(good), readItem(sim, item));
  }
  for (const good of sim.rules.goods.all)
    if (!Object.hasOwn(patch.before.goods, good.id)) giveStartingItems(shopper, good);

  const known: Shop[] = [];
  for (const [name] of saved.relationships) {
    const shop = sim.shops.find(name);
    if (shop && !known.includes(shop)) known.push(shop);
  }
  const intact = known.length === saved.relationships.length;
  if (!intact) patch.excuse(`"${id}" knows a shop that does not exist.`);
  if (known.some((shop, i) => i > 0 && known[i - 1].id > shop.id)) known.sort((a, b) => compareIds(a.id, b.id));
  setKnownShops(shopper, known);
  for (const [name, relationship] of saved.relationships) {
    const place = known.findIndex((shop) => shop.id === name);
    if (place >= 0) shopper.setRelationshipAt(place, relationship);
  }
  shopper.favorite = shopper.shopNamed(saved.favorite);
  for (const [seller, change, verdict, good] of saved.feelings ?? []) {
    const shop = sim.shops.find(seller);
    if (shop) shopper.noteFeeling(shop, change, verdict, sim.rules.goods.find(good ?? '') ?? null);
  }

  if (!saved.choice || !intact) return;
  const [day, errand, inputs, wants] = saved.choice;
  const lacked = wants
    .map((name) => shopper.preferences.wants.find((want) => want.id === name))
    .filter((want) => want !== undefined);
  const width = OWN_INPUTS + terms.length;
  if (inputs.length !== width * known.length || !hasSoundObjections(inputs, width))
    damaged(`the last choice of "${id}" makes no sense.`);
  if (terms.length !== sim.terms.all.length || terms.some((name, i) => name !== sim.terms.all[i].name)) return;
  Object.assign(shopper.choice, { day, errand, lacked });
  const { cells } = sim.opinions.lastChoice;
  for (let i = 0; i < inputs.length; i++) cells[shopper.firstOpinion * width + i] = inputs[i];
}
