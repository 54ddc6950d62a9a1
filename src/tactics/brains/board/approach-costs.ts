// How far each of a unit's cells is from where it wants to be, in movement cost.

import type { Point } from '../../../nav/grid/types.js';
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { Blow, Combatant } from '../../rules.js';
import { brainOf, effectiveHp, rangeOf, sizeOf } from './combatant.js';
import type { MoveGenerator } from './move-generator.js';
import type { BattleSnapshot } from './snapshot.js';

/** A unit and the cells to give costs for. The first cell is the unit's own. */
export interface Walker extends Pick<MoveGenerator, 'unit' | 'cells' | 'resumed'> {
  /** The closed doors that it would open on its way, at a turn each. */
  readonly doors?: readonly number[] | undefined;
}

/** A detour of one turn is worth this much harm avoided, in typical units. */
const HARM_PER_TURN = 0.25;
type Footprint = Pick<Combatant, 'at' | 'size'>;

interface ApproachTarget {
  readonly places: readonly Footprint[];
  readonly range: readonly [number, number];
  /** Units to be walked around, besides neutrals. */
  readonly obstacles?: readonly Combatant[];
  /** What it costs to fight through an enemy. */
  readonly enemyCost?: number;
  /** Whether a cell in range of `places[place]` counts as a destination. */
  readonly accepts?: (cell: number, place: number) => boolean;
}

/** Each cell's cost to the target by the cheapest route or, if there is no route, in steps on an empty board. */
function costsToward(snapshot: BattleSnapshot, walker: Walker, target: ApproachTarget): number[] {
  return (
    routeCosts(snapshot, walker, target) ??
    stepsToward(snapshot, walker.unit, walker.cells, target.places, target.range[1])
  );
}

/** Each cell's cost to the target by the cheapest route, or nothing if there is none. */
export function routeCosts(snapshot: BattleSnapshot, walker: Walker, target: ApproachTarget): number[] | undefined {
  const { unit, cells, resumed, doors = [] } = walker;
  const { places, range, enemyCost = 0, accepts } = target;
  const [min, max] = range;
  const obstacles = [...neutralUnits(snapshot), ...(target.obstacles ?? [])];
  const { rules, state, arena, scratch } = snapshot;
  const size = sizeOf(unit);
  const key = [accepts ? 1 : 0, size, min, max, enemyCost, places.length, obstacles.length];
  for (const { at, size = 1 } of places) key.push(arena.cell(at), size);
  for (const other of enemyCost > 0 ? [...obstacles, ...snapshot.enemies] : obstacles)
    key.push(arena.cell(other.at), sizeOf(other));
  if (doors.length > 0) key.push(-1, unit.move, ...doors);
  const isEnemy = (other: Combatant): boolean => snapshot.relationTo(other) === 'enemy';
  const steps =
    obstacles.length > 0
      ? snapshot.stepsOf(unit, (other) => obstacles.includes(other))
      : (from: number, to: number): number => rules.stepCost(state, unit, arena.point(from), arena.point(to));
  const toll = (from: number, to: number): number =>
    (doors.includes(to) ? unit.move + 1 : steps(from, to)) +
    (enemyCost > 0 && snapshot.inTheWay(unit, to, isEnemy) ? enemyCost : 0);
  const request = {
    footing: rules.footing?.(state, unit),
    key,
    sources(): number[] {
      const sources: number[] = [];
      for (const [place, { at, size: placeSize = 1 }] of places.entries()) {
        const count = arena.around(at, placeSize, size, min, max, scratch.ring);
        for (let i = 0; i < count; i++) if (!accepts || accepts(scratch.ring[i], place)) sources.push(scratch.ring[i]);
      }
      return sources;
    },
    taken(sources: ReadonlySet<number>): number[] {
      const taken: number[] = [];
      for (const ally of snapshot.allies) {
        const cell = arena.cell(ally.at);
        if (sources.has(cell) && ally !== unit && !snapshot.mayMove(ally)) taken.push(cell);
      }
      return taken;
    },
    stepCost: enemyCost > 0 || doors.length > 0 ? toll : steps,
  };
  const costs = scratch.fieldCache.costs(request, cells, unit.move);
  if (!costs) return undefined;
  // A cached field is shared between units, so it ignores this unit's budget, what would hurt it, and the allies that
  // never move. If the unit cannot walk the field's route unharmed, a second search is made for it alone.
  const budget = resumed ? Infinity : unit.move;
  const isImmobileAlly = (other: Combatant): boolean =>
    snapshot.relationTo(other) === 'ally' && (other.move === 0 || brainOf(other) === 'idle');
  const canStop = (cell: number): boolean => !snapshot.inTheWay(unit, cell, isImmobileAlly);
  const best = costs.reduce((best, cost, i) => (cost < costs[best] && canStop(cells[i]) ? i : best), 0);
  const route = scratch.fieldCache.routeFrom(cells[best]);
  const stepHarm = snapshot.harmsOf(unit);
  const hurts = (trail: readonly number[]): boolean =>
    stepHarm !== undefined && trail.some((cell, i) => i > 0 && stepHarm(trail[i - 1], cell) > 0);
  const opened = (from: number, to: number): number => (doors.includes(to) ? Math.min(1, budget) : steps(from, to));
  // An enemy in the way can be fought, but only from a cell to stand on.
  const fought = (from: number, to: number): number =>
    !canStop(from) && snapshot.inTheWay(unit, to, isEnemy) ? Infinity : opened(from, to);
  if (budget === 0) return costs;
  const isSafe = !stepHarm || !(hurts(route) || hurts(scratch.fieldCache.routeFrom(cells[0])));
  if (isSafe && isWalkable(route, fought, canStop, budget)) return costs;
  const stepCost = (from: number, to: number): number => {
    const harm = stepHarm?.(from, to) ?? 0;
    const isTooCostly = opened(from, to) > (canStop(to) ? budget : budget - 1) * ROUNDING || harm >= effectiveHp(unit);
    return isTooCostly || (!canStop(from) && !canStop(to)) || snapshot.inTheWay(unit, to, isEnemy)
      ? Infinity
      : request.stepCost(from, to) + (harm * unit.move) / (HARM_PER_TURN * snapshot.typicalHp);
  };
  const sources = (): number[] => request.sources().filter(canStop);
  return scratch.fieldCache.costs({ ...request, footing: undefined, sources, stepCost }, cells, unit.move) ?? costs;
}

/** Whether a route can be walked to its end, spending at most `budget` between cells where the unit can stop. */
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
  { arena }: BattleSnapshot,
  unit: Combatant,
  cells: readonly number[],
  places: readonly Footprint[],
  range: number,
): number[] {
  return cells.map((cell) => {
    let least = arena.shape.size;
    for (const { at, size = 1 } of places)
      least = Math.min(least, arena.gap(arena.point(cell), sizeOf(unit), at, size));
    return Math.max(0, least - range);
  });
}

function neutralUnits(snapshot: BattleSnapshot): Combatant[] {
  const { units, allies, enemies } = snapshot;
  return allies.length + enemies.length < units.length ? units.filter((u) => snapshot.relationTo(u) === 'neutral') : [];
}

/** A blow with which a unit could hurt an enemy from somewhere, if there is any. */
export function blowOn(
  snapshot: BattleSnapshot,
  unit: Combatant,
  enemy: Combatant,
  state = snapshot.state,
): Blow | undefined {
  const { rules, arena, scratch } = snapshot;
  const [min, max] = rangeOf(unit);
  const count = arena.around(enemy.at, sizeOf(enemy), sizeOf(unit), Math.max(1, min), max, scratch.ring);
  for (let i = 0; i < count; i++) {
    const from = arena.point(scratch.ring[i]);
    const blow = rules.threat
      ? rules.threat(state, unit, from, enemy, enemy.at, 0)
      : rules.attack(state, unit, from, enemy, enemy.at, 0);
    if (blow && blow.damage > 0 && blow.chance !== 0) return blow;
  }
  return undefined;
}

/** Costs to a cell from which the unit can attack one of `targets`, by routes that avoid the `spared` enemies. */
export function costsToAttack(
  snapshot: BattleSnapshot,
  moves: Walker,
  targets: readonly Combatant[],
  spared: readonly Combatant[] = [],
): number[] {
  const { rules, state, arena } = snapshot;
  const { unit } = moves;
  const [min, max] = rangeOf(unit);
  const accepts = (cell: number, i: number): boolean =>
    Boolean(rules.attack(state, unit, arena.point(cell), targets[i], targets[i].at, 0));
  return costsToward(snapshot, moves, { places: targets, range: [Math.max(1, min), max], obstacles: spared, accepts });
}

export function costsToCells(
  snapshot: BattleSnapshot,
  moves: Walker,
  cells: readonly Point[],
  enemyCost = 0,
): number[] {
  const places = cells.map((at) => ({ at }));
  return costsToward(snapshot, moves, { places, range: [0, 0], enemyCost });
}

export function costsToJoin(snapshot: BattleSnapshot, moves: Walker, friends: readonly Combatant[]): number[] {
  return costsToward(snapshot, moves, { places: friends, range: [1, 1] });
}
