// The faults of a world that its schema cannot see.

import { sortedEntries } from '../../core/data.js';
import type { Problem } from '../../core/errors.js';
import { DenizenError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { hint } from '../../core/spelling.js';
import { districtsOf } from '../people/places/districts.js';
import type { Destination } from '../people/validate.js';
import { shopsOf } from './compiled-world.js';
import type { EconomyWorld, PreferenceSpec } from './settings.js';
import { counterOf } from './shops/stall.js';

/** A shopper has a list for every good, and a shop a shelf. */
const MOST_HOLDINGS = 5_000_000;

export function checkPopulation(world: EconomyWorld): void {
  const refuse = (message: string): never => {
    throw new DenizenError('over-limit', [{ path: ['population', 'size'], message }]);
  };
  const size = world.population.size + Object.keys(world.shoppers).length;
  if (size > LIMITS.shoppers) refuse(`makes ${size} shoppers in all, more than the limit of ${LIMITS.shoppers}.`);
  const { count, columns, rows, width, height } = districtsOf(world);
  if (Math.max(columns * width, rows * height) > LIMITS.gridSide) {
    const limit = `${LIMITS.gridSide} × ${LIMITS.gridSide}`;
    refuse(`makes a map of ${columns * width} × ${rows * height}, larger than the limit of ${limit}.`);
  }
  const goods = Object.values(world.goods);
  const sum = (each: (good: (typeof goods)[number]) => number): number =>
    goods.reduce((total, good) => total + each(good), 0);
  const shops = count * Object.keys(world.shops).length;
  const holdings = size * sum(({ start }) => 1 + start) + shops * sum(({ shelf }) => 1 + shelf);
  if (holdings > MOST_HOLDINGS) refuse(`makes ${holdings} items and shelves, more than the limit of ${MOST_HOLDINGS}.`);
}

export function* nameProblems(world: EconomyWorld): Generator<Problem> {
  const { population, shoppers, goods, personalities } = world;
  const isGenerated = (id: string): boolean => Number(/^shopper-([1-9]\d*)$/.exec(id)?.[1]) <= population.size;
  const shops = new Set<string>();
  for (const [id] of shopsOf(world, districtsOf(world))) {
    if (shops.has(id)) yield { path: ['shops', id], message: "is also the id of another district's shop." };
    if (isGenerated(id)) yield { path: ['shops', id], message: 'is also the id of a generated shopper.' };
    shops.add(id);
  }
  for (const id of Object.keys(shoppers)) {
    if (shops.has(id)) yield { path: ['shoppers', id], message: 'is also the id of a shop.' };
    if (isGenerated(id)) yield { path: ['shoppers', id], message: 'is also the id of a generated shopper.' };
  }
  const weights = population.mix ? Object.values(population.mix) : Object.keys(personalities).map(() => 1);
  if (population.size > 0 && !weights.some(Boolean)) {
    yield { path: ['population', 'mix'], message: 'must give some personality a weight above 0.' };
  }
  if (population.district && !world.map) yield { path: ['population', 'district'], message: 'needs a map to repeat.' };
  yield* wantProblems(world.wants, []);
  for (const [id, { wants }] of sortedEntries(personalities)) yield* wantProblems(wants, ['personalities', id]);
  for (const [id, { wants }] of sortedEntries(shoppers)) yield* wantProblems(wants, ['shoppers', id]);
  for (const [id, { want, store }] of sortedEntries(goods)) {
    if (store?.in === id) yield { path: ['goods', id, 'store', 'in'], message: 'must be another good.' };
    for (const [key, amounts] of Object.entries({ want, store })) {
      if (!amounts || amounts.below <= amounts.upTo) continue;
      yield { path: ['goods', id, key, 'below'], message: `must be at most upTo, which is ${amounts.upTo}.` };
    }
  }
}

/** Faults in the `wants` of the world, of a personality or of a shopper. */
export function* wantProblems(wants: PreferenceSpec['wants'], owner: Problem['path']): Generator<Problem> {
  for (const [name, { below, upTo }] of sortedEntries(wants ?? {}))
    if (below > upTo)
      yield { path: [...owner, 'wants', name, 'below'], message: `must be at most upTo, which is ${upTo}.` };
}

export function counterPlaces({ shops }: EconomyWorld): Destination[] {
  return sortedEntries(shops).map(([id, spec]) => ({
    path: ['shops', id, 'at'],
    at: counterOf(spec),
    subject: 'puts its counter',
  }));
}

export function* shopHoursProblems({ calendar, shops }: EconomyWorld): Generator<Problem> {
  for (const [id, { hours, shut = [] }] of sortedEntries(shops)) {
    for (const [i, day] of shut.entries()) {
      if (!calendar.week.includes(day))
        yield { path: ['shops', id, 'shut', i], message: `is no day of this world's week.${hint(day, calendar.week)}` };
    }
    if (hours && !calendar.clock) yield { path: ['shops', id, 'hours'], message: 'needs calendar.clock.' };
  }
}
