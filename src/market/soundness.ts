// The faults of a world that its schema cannot see.
import { sortedEntries } from '../core/data.js';
import { DenizenError, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { hint } from '../core/spelling.js';
import { createField, createPathfinder, type Point } from '../nav/index.js';
import { cityMap, districtsOf, shopsOf } from './places/districts.js';
import { Geography } from './places/geography.js';
import { counterOf } from './places/stall.js';
import type { MarketWorld } from './world.js';

type Path = Problem['path'];

/** A shopper has a list for every good, and a shop a shelf. */
const MOST_HOLDINGS = 5_000_000;

export function checkPopulation(world: MarketWorld): void {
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

export function* nameProblems(world: MarketWorld): Generator<Problem> {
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
  for (const [id, { want, store }] of sortedEntries(goods)) {
    if (store?.in === id) yield { path: ['goods', id, 'store', 'in'], message: 'must be another good.' };
    for (const [key, amounts] of Object.entries({ want, store })) {
      if (!amounts || amounts.below <= amounts.upTo) continue;
      yield { path: ['goods', id, key, 'below'], message: `must be at most upTo, which is ${amounts.upTo}.` };
    }
  }
}

export function* calendarProblems({ calendar, shops }: MarketWorld): Generator<Problem> {
  const { week, shut, clock } = calendar;
  for (const [i, name] of shut.entries()) {
    if (week.includes(name)) continue;
    yield { path: ['calendar', 'shut', i], message: `is no day of this world's week.${hint(name, week)}` };
  }
  if (clock && clock.dusk <= clock.dawn) yield { path: ['calendar', 'clock', 'dusk'], message: 'must be after dawn.' };
  if (clock?.closing !== undefined && clock.closing <= clock.dawn) {
    yield { path: ['calendar', 'clock', 'closing'], message: 'must be after dawn.' };
  }
  for (const [id, { hours }] of sortedEntries(shops)) {
    if (hours && !clock) yield { path: ['shops', id, 'hours'], message: 'needs calendar.clock.' };
  }
}

/** What is wrong with standing on a cell, if anything. */
export function footingFault(geography: Geography, { x, y }: Point, subject = 'is'): string | undefined {
  const { grid } = geography;
  if (!grid || geography.isOpen(x, y)) return undefined;
  const where = grid.contains(x, y) ? `on ${geography.terrainAt(x, y)}` : 'outside the map';
  return `${subject} at [${x}, ${y}], which is ${where}. Nobody can stand there.`;
}

/** Every home, counter and square must be walkable, and joined to the others both ways. So must a city's districts. */
export function* placeProblems(world: MarketWorld): Generator<Problem> {
  if (!world.map) return;
  const point = ([x, y]: readonly [number, number]): Point => ({ x, y });
  const places: { path: Path; at: Point; subject?: string }[] = [
    ...world.homes.map((cell, i) => ({ path: ['homes', i], at: point(cell) })),
    ...world.squares.map((cell, i) => ({ path: ['squares', i], at: point(cell) })),
    ...sortedEntries(world.shops).map(([id, spec]) => ({
      path: ['shops', id, 'at'],
      at: counterOf(spec),
      subject: 'puts its counter',
    })),
    ...sortedEntries(world.shoppers).flatMap(([id, { home }]) =>
      home ? [{ path: ['shoppers', id, 'home'], at: point(home) }] : [],
    ),
  ];
  const geography = new Geography(world.map, 1);
  const first = places.find(({ at }) => geography.isOpen(at.x, at.y))?.at;
  const finder = geography.grid && createPathfinder(geography.grid);
  const [there, back] = [
    first && finder?.reach(first, Infinity),
    first && geography.grid && createField(geography.grid, [first]),
  ];
  for (const { path, at, subject = 'is' } of places) {
    const fault = footingFault(geography, at, subject);
    if (fault) yield { path, message: fault };
    else if (there?.costTo(at) === Infinity || back?.costAt(at) === Infinity) {
      const between = `[${at.x}, ${at.y}], with no way to and from [${first?.x}, ${first?.y}]`;
      yield { path, message: `${subject} at ${between}.` };
    }
  }
  if (first && districtsOf(world).count > 1 && !districtsJoin(world, first)) {
    yield { path: ['population', 'district'], message: 'needs a map with a way across each of its edges.' };
  }
}

function districtsJoin(world: MarketWorld, { x, y }: Point): boolean {
  const { width, height } = districtsOf(world);
  const four = new Geography(world.map && cityMap(world.map, { count: 4, columns: 2, rows: 2, width, height }), 1);
  const [here, across] = [four.spot(x, y), four.spot(x + width, y + height)];
  return four.timeBetween(here, across) + four.timeBetween(across, here) < Infinity;
}
