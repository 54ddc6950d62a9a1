// A carter trades whenever its routine brings it to a shop. It sells what that shop bids for, and buys what another
// stop on its round bids more for. Each item that it delivers lowers the bid, so the gap between the two closes.

import { sortedEntries } from '../../../../core/data.js';
import { toUnits } from '../../../money.js';
import { placesOf } from '../../../people/places/places.js';
import { Routines } from '../../../people/routines/routines.js';
import { residentOfDistrict } from '../../../people/spawn.js';
import type { Item } from '../../goods/item.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';
import { quote, quoteItem, sell } from '../../shops/trade.js';
import type { Business } from './business.js';
import type { Businesses } from './businesses.js';

type Cart = Businesses['settings']['carters'][string];

/** An item of this age in days is sold even at a loss, if a glut is the cause and not the keeper's own low price. */
const PATIENCE = 3;

function unload(work: Businesses, carter: Shopper, buyer: Business): void {
  const { shop } = buyer;
  const { inventories } = work.sim;
  for (const [good, record] of buyer.records) {
    const [cart, shelf] = [carter.holdingOf(good), shop.shelves[good.index].items];
    let [count, cost] = [0, 0];
    while (inventories.count(cart) > good.want.below) {
      const item = inventories.oldest(cart) as Item;
      const bid = buyer.bidFor(good, shelf.length);
      const isFair = bid >= Math.min(record.worth, buyer.worthAt(record, shelf.length));
      if (bid === 0 || bid > shop.cash - cost || (bid < item.paid && !(isFair && item.age >= PATIENCE))) break;
      inventories.takeOldest(cart);
      item.seller = null;
      item.paid = bid;
      shelf.push(item);
      count++;
      cost += bid;
    }
    if (count === 0) continue;
    shop.cash -= cost;
    carter.cash += cost;
    work.sim.emit('supplied', { from: carter.id, to: shop.id, good: good.id, count, cost: toUnits(cost) });
  }
}

function load(
  work: Businesses,
  carter: Shopper,
  shop: Shop,
  buyers: readonly Business[],
  { capacity, gain }: Cart,
): void {
  const { spent } = carter;
  let room = capacity - carter.keeps.reduce((sum, { index }) => sum + carter.countOf(index), 0);
  for (const buyer of buyers) {
    for (const good of buyer.records.keys()) {
      const shelf = shop.shelves[good.index];
      if (!shelf.onSale) continue;

      const pays = (price: number): boolean =>
        buyer.bidFor(good, buyer.stockOf(good) + Math.max(0, carter.countOf(good.index) - good.want.below)) >
        price * (1 + gain / 100);
      for (const item of shelf.items.toArray()) {
        const price = quoteItem(shop, carter, shelf, item);
        if (room <= 0 || price > carter.cash || !pays(price)) continue;
        shelf.items.take(item);
        sell(shop, carter, good, item, price);
        room--;
      }
      if (room > 0 && shelf.items.length === 0 && pays(quote(shop, carter, shelf))) work.noteDemand(shop, good, 1);
    }
  }
  // Cargo does not come out of the budget for its own meals.
  carter.spent = spent;
}

/** For each carter's id, the named carter whose round it drives. In each later district, a resident takes that round. */
function roundsOf({ sim: { rules }, settings }: Businesses): Map<string, string> {
  const rounds = new Map<string, string>();
  for (const [nth, [named]] of sortedEntries(settings.carters).entries()) {
    for (let district = 0; district < rules.districts.count; district++) {
      const id = district === 0 ? named : residentOfDistrict(rules, district, nth);
      if (id !== undefined) rounds.set(id, named);
    }
  }
  return rounds;
}

export function addCarters(work: Businesses): void {
  const { sim, settings } = work;
  const routines = sim.find(Routines) as Routines;
  const rounds = roundsOf(work);
  sim.onShopperAdded.add((resident) => {
    const named = rounds.get(resident.id);
    if (named !== undefined && named !== resident.id && !resident.added)
      routines.startWith(resident, sim.rules.world.shoppers[named].routine);
  });
  placesOf(sim).onArrive.add((resident, place) => {
    const named = rounds.get(resident.id);
    if (named === undefined) return;
    const shop = sim.shops.find(place.id);
    if (!shop || !sim.opensToday(shop)) return;
    const here = work.of(shop);
    if (here) unload(work, resident as Shopper, here);
    const stops = routines.stopsOf(resident).filter((stop) => stop !== place);
    load(
      work,
      resident as Shopper,
      shop,
      stops.flatMap(({ id }) => work.of(sim.shops.find(id)) ?? []),
      settings.carters[named],
    );
  });
}
