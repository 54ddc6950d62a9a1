import type * as z from 'zod/mini';
import type { Save } from '../../core/save.js';
import { sealSave } from '../../core/save.js';
import type { MindSave } from '../../mind/index.js';
import type { Economy } from '../economy/economy.js';
import type { Item } from '../economy/goods/item.js';
import { idOf } from '../economy/goods/item.js';
import { lastInputsOf } from '../economy/shoppers/shop-choice.js';
import type { Shopper } from '../economy/shoppers/shopper.js';
import type { Shop } from '../economy/shops/shop.js';
import type { MarketRun } from '../host/run.js';
import type { Getters } from './columns/column-writer.js';
import { writeTable } from './columns/table.js';
import type { SavedItem, SavedMarket, SavedShop, SavedShopper, SavedTrip } from './format.js';
import { anyEntry, FORMAT, MINDS_AT_ONCE, plainFieldsOf, rowSchemas, savedMindState } from './format.js';
import { writePlugins } from './plugins.js';

function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

function writeItem({ quality, lifetime, age, paid, seller, brand, own }: Item): SavedItem {
  const { hostId, worth, price, data } = own;
  const traits: SavedItem[6] =
    (hostId ?? worth ?? price ?? data) === null ? undefined : [hostId, worth, price, copyOf(data)];
  return [quality, lifetime, age, paid, idOf(seller), brand, traits];
}

function writeEntry({ id, added, spec }: Shop | Shopper): z.output<typeof anyEntry> {
  return { id, spec: added ? copyOf(spec) : undefined };
}

function writeShop(sim: Economy, shop: Shop): SavedShop {
  const { keeper, cash, openingCash, closedOn, replaced, nightsInDebt, sales, revenue } = shop;
  return {
    keeper,
    cash,
    openingCash,
    closedOn,
    replaced,
    nightsInDebt,
    sales,
    revenue,
    random: [...shop.random.save()],
    shelves: shop.shelves.map(({ good, cost, margin, price, items }) => [
      good.id,
      cost,
      margin,
      price,
      items.toArray().map(writeItem),
    ]),
    queue: shop.queue.map((shopper) => shopper.id),
    systems: sim.shopParts.write(shop),
  };
}

function writeTrip(shopper: Shopper): SavedTrip {
  const { trip, shops, sim } = shopper;
  const { at, to, target } = trip;
  return {
    ...plainFieldsOf(trip),
    hostWalk: sim.owedCommands.has(shopper.id),
    at: [at.x, at.y],
    to: [to.x, to.y],
    target: target?.id ?? null,
    visits: shops.flatMap((shop): SavedTrip['visits'] => {
      const visit = trip.visitAt(shop);
      if (!visit) return [];
      const { fruitless, stock, prices, charges, brands, plan } = visit;
      const lines = shopper.preferences.goods.map(({ id, index: g }): SavedTrip['visits'][number][2][number] => {
        const line = [id, stock[g], prices[g], brands[g], plan[g]] as const;
        return charges[g] === prices[g] ? [...line] : [...line, charges[g]];
      });
      return [[shop.id, fruitless, lines]];
    }),
  };
}

function writeHoldings(shopper: Shopper): SavedShopper['items'] {
  const holdings: SavedShopper['items'] = [];
  for (const good of shopper.keeps)
    if (shopper.countOf(good.index) > 0) holdings.push([good.id, shopper.itemsOf(good).map(writeItem)]);
  return holdings;
}

function writeFeelings({ sim, latestFeeling }: Shopper): SavedShopper['feelings'] {
  const feelings = sim.feelings.upTo(latestFeeling);
  if (feelings.length === 0) return undefined;
  return feelings.map(({ shop, change, verdict, good }) => [shop.id, change, verdict, good?.id ?? null]);
}

function writeChoice(shopper: Shopper): SavedShopper['choice'] {
  const { day, errand, lacked } = shopper.choice;
  return errand === 'prefer' ? null : [day, errand, lastInputsOf(shopper), lacked.map((want) => want.id)];
}

function shopperGetters(sim: Economy): Getters<Shopper, SavedShopper> {
  return {
    random: ({ random }) => random.save() as [number, number],
    cash: ({ cash }) => cash,
    spent: ({ spent }) => (spent > 0 ? spent : undefined),
    items: writeHoldings,
    relationships: (shopper) =>
      shopper.shops.map(({ id }, place): [string, number] => [id, shopper.relationshipAt(place)]),
    favorite: ({ favorite }) => favorite?.id ?? null,
    feelings: writeFeelings,
    choice: writeChoice,
    trip: (shopper) => (shopper.trip.activity !== 'home' || shopper.trip.thinking ? writeTrip(shopper) : undefined),
    systems: sim.shopperParts.savers(),
  };
}

function writeMinds(sim: Economy): SavedMarket['minds'] {
  return [...sim.brains].map(([name, { mind: brain }]) => {
    const users = sim.shoppers.all.filter((shopper) => shopper.brain === brain);
    const saveFrom = (first: number): MindSave & { agents: unknown[] } =>
      brain.saveAll(users.slice(first, first + MINDS_AT_ONCE).map(({ mind }) => mind)) as ReturnType<typeof saveFrom>;
    let { agents, ...header } = saveFrom(0);
    const states = writeTable(savedMindState, users, (_, row) => {
      if (row > 0 && row % MINDS_AT_ONCE === 0) agents = saveFrom(row).agents;
      return agents[row % MINDS_AT_ONCE] as unknown[];
    });
    return { brain: name, shoppers: users.map(({ id }) => id), header, states };
  });
}

export function writeSave(run: MarketRun): Save<'market'> {
  const { sim, runner, world } = run;
  const rows = rowSchemas(sim);
  const { sales, missedMeals, moneyIn, moneyOut } = sim.totals;
  const { seed, now, carry, phase, phaseBegan, today } = sim;
  const body: SavedMarket = {
    ...{ seed, now, carry, phase, phaseBegan, today },
    world,
    totals: { trips: sim.trips, sales, missedMeals, moneyIn, moneyOut },
    terms: sim.terms.all.map(({ name }) => name),
    shopRoster: writeTable(anyEntry, sim.shops.all, writeEntry),
    shopperRoster: writeTable(anyEntry, sim.shoppers.all, writeEntry),
    shops: writeTable(rows.shop, sim.shops.all, (shop) => writeShop(sim, shop)),
    shoppers: writeTable(rows.shopper, sim.shoppers.all, shopperGetters(sim)),
    minds: writeMinds(sim),
    agenda: sim.agenda.entries().map(({ slot, time }) => [...sim.alarms.ownerOf(slot), time]),
    queued: copyOf(runner.queued),
    queuedBySystems: copyOf(runner.queuedBySystems),
    systems: sim.marketParts.write(null),
    plugins: writePlugins(run),
  };
  return sealSave(FORMAT, body);
}
