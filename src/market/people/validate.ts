// Checks of residents and places that a schema cannot make.

import { sortedEntries } from '../../core/data.js';
import type { Problem } from '../../core/errors.js';
import type { Point } from '../../nav/index.js';
import { createField, createPathfinder } from '../../nav/index.js';
import { illegal, unknownId } from '../schema/refusals.js';
import type { People } from './people.js';
import { cityMap, districtsOf } from './places/districts.js';
import { TravelTimes } from './places/travel-times.js';
import type { ResidentSpec, TownWorld } from './settings.js';

/** What is wrong with standing on a cell, if anything. */
export function standingFault(travelTimes: TravelTimes, { x, y }: Point, subject = 'is'): string | undefined {
  const { grid } = travelTimes;
  if (!grid || travelTimes.isOpen(x, y)) return undefined;
  const where = grid.contains(x, y) ? `on ${travelTimes.terrainAt(x, y)}` : 'outside the map';
  return `${subject} at [${x}, ${y}], which is ${where}. Nobody can stand there.`;
}

/** A cell that people must be able to walk to, and where the world gives it. */
export interface Destination {
  readonly path: Problem['path'];
  readonly at: Point;
  /** How a problem's message begins. */
  readonly subject?: string;
}

/** Every home, square and other destination must be walkable, and joined to the others both ways. So must a city's districts. */
export function* placeProblems(world: TownWorld, others: readonly Destination[]): Generator<Problem> {
  if (!world.map) return;
  const point = ([x, y]: readonly [number, number]): Point => ({ x, y });
  const places: Destination[] = [
    ...world.homes.map((cell, i) => ({ path: ['homes', i], at: point(cell) })),
    ...world.squares.map((cell, i) => ({ path: ['squares', i], at: point(cell) })),
    ...sortedEntries(world.places ?? {}).map(([id, { at }]) => ({ path: ['places', id, 'at'], at: point(at) })),
    ...others,
    ...sortedEntries(world.shoppers).flatMap(([id, { home }]) =>
      home ? [{ path: ['shoppers', id, 'home'], at: point(home) }] : [],
    ),
  ];
  const travelTimes = new TravelTimes(world.map, 1);
  const first = places.find(({ at }) => travelTimes.isOpen(at.x, at.y))?.at;
  const finder = travelTimes.grid && createPathfinder(travelTimes.grid);
  const [there, back] = [
    first && finder?.reach(first, Infinity),
    first && travelTimes.grid && createField(travelTimes.grid, [first]),
  ];
  for (const { path, at, subject = 'is' } of places) {
    const fault = standingFault(travelTimes, at, subject);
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

function districtsJoin(world: TownWorld, { x, y }: Point): boolean {
  const { width, height } = districtsOf(world);
  const four = new TravelTimes(world.map && cityMap(world.map, { count: 4, columns: 2, rows: 2, width, height }), 1);
  const [here, across] = [four.spot(x, y), four.spot(x + width, y + height)];
  return four.timeBetween(here, across) + four.timeBetween(across, here) < Infinity;
}

export function checkReachable({ rules: { travelTimes, homes } }: People, subject: string, at: Point): void {
  const fault = standingFault(travelTimes, at, subject);
  if (fault) illegal(fault);
  const spot = travelTimes.spot(at.x, at.y);
  if (travelTimes.timeBetween(spot, homes[0]) + travelTimes.timeBetween(homes[0], spot) < Infinity) return;
  illegal(`${subject} at [${at.x}, ${at.y}], with no way to and from the rest of the market.`);
}

export function checkPersonality({ rules: { personalities } }: People, id: string): void {
  if (!personalities.find(id)) unknownId('personality', id, personalities.ids);
}

export function checkResidentSpec(sim: People, spec: ResidentSpec): void {
  checkPersonality(sim, spec.personality);
  if (spec.brain !== undefined && !sim.brains.has(spec.brain)) unknownId('brain', spec.brain, sim.brains.keys());
  const routines = sim.rules.world.routines ?? {};
  if (spec.routine !== undefined && !Object.hasOwn(routines, spec.routine))
    unknownId('routine', spec.routine, Object.keys(routines));
  if (spec.home) checkReachable(sim, 'That home is', { x: spec.home[0], y: spec.home[1] });
}
