// How far each of a unit's cells is from where it wants to be, in movement cost.

import type { Point } from '../../../nav/grid/types.js';
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { Combatant } from '../../rules.js';
import type { Options } from './move-generator.js';
import { brainOf, rangeOf, type Scene, sizeOf } from './snapshot.js';

/** The cells to give costs for. The first is the unit's own. */
type Walker = Pick<Options, 'unit' | 'cells' | 'resumed'>;
type Place = Pick<Combatant, 'at' | 'size'>;

interface Errand {
  readonly places: readonly Place[];
  readonly range: readonly [number, number];
  /** Units to be walked around, besides neutrals. */
  readonly obstacles?: readonly Combatant[];
  /** What it costs to fight through an enemy. */
  readonly toll?: number;
  /** Whether a cell within range of a place, by its index, will do. */
  readonly serves?: (cell: number, place: number) => boolean;
}

/** By the cheapest way or, where there is none, by steps on an empty board. */
function costsToward(scene: Scene, { unit, cells, resumed }: Walker, errand: Errand): number[] {
  const { places, range, toll = 0, serves } = errand;
  const [min, max] = range;
  const obstacles = [...bystanders(scene), ...(errand.obstacles ?? [])];
  const { rules, state, arena, table } = scene;
  const size = sizeOf(unit);
  const key = [serves ? 1 : 0, size, min, max, toll, places.length, obstacles.length];
  for (const { at, size = 1 } of places) key.push(arena.cell(at), size);
  for (const other of toll > 0 ? [...obstacles, ...scene.enemies] : obstacles)
    key.push(arena.cell(other.at), sizeOf(other));
  const isEnemy = (other: Combatant): boolean => scene.stanceTo(other) === 'enemy';
  const steps =
    obstacles.length > 0
      ? scene.stepsOf(unit, (other) => obstacles.includes(other))
      : (from: number, to: number): number => rules.stepCost(state, unit, arena.point(from), arena.point(to));
  const request = {
    footing: rules.footing?.(state, unit),
    key,
    sources(): number[] {
      const sources: number[] = [];
      for (const [place, { at, size: placeSize = 1 }] of places.entries()) {
        const count = arena.around(at, placeSize, size, min, max, table.ring);
        for (let i = 0; i < count; i++) if (!serves || serves(table.ring[i], place)) sources.push(table.ring[i]);
      }
      return sources;
    },
    taken(sources: ReadonlySet<number>): number[] {
      const taken: number[] = [];
      for (const ally of scene.allies) {
        const cell = arena.cell(ally.at);
        if (sources.has(cell) && ally !== unit && !scene.mayMove(ally)) taken.push(cell);
      }
      return taken;
    },
    stepCost:
      toll > 0 ? (from: number, to: number) => steps(from, to) + (scene.inTheWay(unit, to, isEnemy) ? toll : 0) : steps,
  };
  const costs = table.fields.costs(request, cells, unit.move);
  if (!costs) return stepsToward(scene, unit, cells, places, max);
  // A field is shared, and so knows neither what this unit can afford nor which allies will never make room. Only if
  // its route proves to be no good is there a search for this unit alone.
  const budget = resumed ? Infinity : unit.move;
  const isFixture = (other: Combatant): boolean =>
    scene.stanceTo(other) === 'ally' && (other.move === 0 || brainOf(other) === 'idle');
  const canStop = (cell: number): boolean => !scene.inTheWay(unit, cell, isFixture);
  const best = costs.reduce((best, cost, i) => (cost < costs[best] && canStop(cells[i]) ? i : best), 0);
  const route = table.fields.routeFrom(cells[best]);
  // An enemy in the way can be fought, but only from a cell to stand on.
  const fought = (from: number, to: number): number =>
    !canStop(from) && scene.inTheWay(unit, to, isEnemy) ? Infinity : steps(from, to);
  if (budget === 0 || isWalkable(route, fought, canStop, budget)) return costs;
  const stepCost = (from: number, to: number): number => {
    const isTooDear = steps(from, to) > (canStop(to) ? budget : budget - 1) * ROUNDING;
    return isTooDear || (!canStop(from) && !canStop(to)) || scene.inTheWay(unit, to, isEnemy)
      ? Infinity
      : request.stepCost(from, to);
  };
  const sources = (): number[] => request.sources().filter(canStop);
  return table.fields.costs({ ...request, footing: undefined, sources, stepCost }, cells, unit.move) ?? costs;
}

/** Whether a route can be walked to its end in turns of some budget. */
function isWalkable(
  route: readonly number[],
  stepCost: (from: number, to: number) => number,
  canStop: (cell: number) => boolean,
  budget: number,
): boolean {
  let spent = 0;
  for (let i = 1; i < route.length; i++) {
    spent += stepCost(route[i - 1], route[i]);
    if (spent > budget * ROUNDING) return false;
    if (canStop(route[i])) spent = 0;
  }
  return canStop(route[route.length - 1]);
}

/** Steps on an empty board, to within `range` of the nearest place. */
export function stepsToward(
  { arena }: Scene,
  unit: Combatant,
  cells: readonly number[],
  places: readonly Place[],
  range: number,
): number[] {
  return cells.map((cell) => {
    let least = arena.shape.size;
    for (const { at, size = 1 } of places)
      least = Math.min(least, arena.gap(arena.point(cell), sizeOf(unit), at, size));
    return Math.max(0, least - range);
  });
}

function bystanders(scene: Scene): Combatant[] {
  const { units, allies, enemies } = scene;
  return allies.length + enemies.length < units.length ? units.filter((u) => scene.stanceTo(u) === 'neutral') : [];
}

/** Whether a unit could hurt an enemy from anywhere. */
export function canHarm(scene: Scene, unit: Combatant, enemy: Combatant): boolean {
  const { rules, state, arena, table } = scene;
  const [min, max] = rangeOf(unit);
  const count = arena.around(enemy.at, sizeOf(enemy), sizeOf(unit), Math.max(1, min), max, table.ring);
  for (let i = 0; i < count; i++) {
    const from = arena.point(table.ring[i]);
    const blow = rules.threat
      ? rules.threat(state, unit, from, enemy, enemy.at, 0)
      : rules.attack(state, unit, from, enemy, enemy.at, 0);
    if (blow && blow.damage > 0 && blow.chance !== 0) return true;
  }
  return false;
}

/** To a cell from which the unit can attack one of the targets, around the enemies that it is to leave alone. */
export function costsToAttack(
  scene: Scene,
  options: Options,
  targets: readonly Combatant[],
  spared: readonly Combatant[] = [],
): number[] {
  const { rules, state, arena } = scene;
  const { unit } = options;
  const [min, max] = rangeOf(unit);
  const serves = (cell: number, i: number): boolean =>
    Boolean(rules.attack(state, unit, arena.point(cell), targets[i], targets[i].at, 0));
  return costsToward(scene, options, { places: targets, range: [Math.max(1, min), max], obstacles: spared, serves });
}

export function costsToCells(scene: Scene, options: Walker, cells: readonly Point[], toll = 0): number[] {
  const places = cells.map((at) => ({ at }));
  return costsToward(scene, options, { places, range: [0, 0], toll });
}

export function costsToJoin(scene: Scene, options: Options, friends: readonly Combatant[]): number[] {
  return costsToward(scene, options, { places: friends, range: [1, 1] });
}
