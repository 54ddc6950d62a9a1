import { type Save, sealSave } from '../../core/save.js';
import type { CheckedCommand } from '../commands/desk.js';
import { type Item, idOf } from '../item.js';
import type { Shop } from '../shop.js';
import type { Shopper } from '../shopper.js';
import type { Simulation } from '../simulation.js';
import type { Codec, System } from '../system.js';
import {
  FORMAT,
  type SavedItem,
  type SavedMarket,
  type SavedShop,
  type SavedShopper,
  type SavedTrip,
} from './format.js';

function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

function systemsPart<Owner>(
  { systems }: Simulation,
  owner: Owner,
  codecOf: (system: System) => Codec<Owner> | undefined,
): Record<string, unknown> {
  const parts: Record<string, unknown> = {};
  for (const system of systems) {
    const codec = codecOf(system);
    if (codec) parts[system.name] = codec.save(owner);
  }
  return parts;
}

function writeItem({ quality, lifetime, age, paid, seller, brand, hostId }: Item): SavedItem {
  return [quality, lifetime, age, paid, idOf(seller), brand, hostId];
}

function writeShop(sim: Simulation, shop: Shop): SavedShop {
  const { id, keeper, cash, openingCash, closedOn, replaced, nightsInDebt, sales, revenue } = shop;
  return {
    ...{ id, keeper, cash, openingCash, closedOn, replaced, nightsInDebt, sales, revenue },
    ...(shop.added && { spec: copyOf(shop.spec) }),
    random: [...shop.random.save()],
    shelves: shop.shelves.map(({ good, cost, margin, price, items }) => [
      good.id,
      cost,
      margin,
      price,
      items.map(writeItem),
    ]),
    queue: shop.queue.map((shopper) => shopper.id),
    systems: systemsPart(sim, shop, ({ saved }) => saved?.shop),
  };
}

function writeTrip(shopper: Shopper): SavedTrip {
  const { trip, opinions, sim } = shopper;
  const { at, to, target, ...plain } = trip;
  return {
    ...plain,
    hostWalk: sim.awaitedBodies.has(shopper),
    at: [at.x, at.y],
    to: [to.x, to.y],
    target: target?.shop.id ?? null,
    visits: opinions.flatMap(({ shop, visit }): SavedTrip['visits'] => {
      if (!visit) return [];
      const { fruitless, stock, prices, brands, plan } = visit;
      return [
        [shop.id, fruitless, sim.rules.goods.all.map(({ id }, g) => [id, stock[g], prices[g], brands[g], plan[g]])],
      ];
    }),
  };
}

function writeShopper(shopper: Shopper): SavedShopper {
  const { sim, id, cash, items, opinions, choice, trip } = shopper;
  return {
    id,
    ...(shopper.added && { spec: copyOf(shopper.spec) }),
    random: [...shopper.random.save()],
    cash,
    items: sim.rules.goods.all.map((good) => [good.id, items[good.index].map(writeItem)]),
    relationships: opinions.map(({ shop, relationship }) => [shop.id, relationship + 0]),
    favorite: shopper.favorite?.id ?? null,
    choice:
      choice.errand === 'prefer'
        ? null
        : [choice.day, choice.errand, choice.inputs.map((input) => input + 0), choice.lacked.map((good) => good.id)],
    ...((trip.activity !== 'home' || trip.thinking) && { trip: writeTrip(shopper) }),
    systems: systemsPart(sim, shopper, ({ saved }) => saved?.shopper),
  };
}

function writeMinds(sim: Simulation): SavedMarket['minds'] {
  return [...sim.brains].map(([name, { mind: brain }]) => {
    const users = sim.shoppers.all.filter((shopper) => shopper.brain === brain);
    const states = brain.saveAll(users.map(({ mind }) => mind));
    return { brain: name, shoppers: users.map(({ id }) => id), states };
  });
}

export function writeSave(sim: Simulation, queued: readonly CheckedCommand[]): Save<'market'> {
  const { seed, now, carry, phase, phaseBegan, today } = sim;
  const body: SavedMarket = {
    ...{ seed, now, carry, phase, phaseBegan, today },
    world: sim.rules.world,
    totals: { ...sim.totals },
    terms: sim.terms.map(({ name }) => name),
    shops: sim.shops.all.map((shop) => writeShop(sim, shop)),
    shoppers: sim.shoppers.all.map(writeShopper),
    minds: writeMinds(sim),
    agenda: sim.agenda.entries().map(({ slot, time }) => [sim.bySlot[slot]?.id ?? null, time]),
    queued: copyOf([...queued]),
    systems: systemsPart(sim, null, ({ saved }) => saved?.market),
  };
  return sealSave(FORMAT, body);
}
