// The cells that a blast, a line or a cone covers. A line or a cone points along one of the board's directions, and
// walls stop it.

import type { Point } from '../../../nav/grid/types.js';
import type { TerrainView } from '../../views.js';
import type { Ability } from '../state/ability.js';
import { alignment, directionOf, directionsOf, stepAlong, vectorBetween } from '../state/directions.js';
import type { Fighter } from '../state/fighter.js';
import { hasClearLine } from '../state/fog.js';
import type { BattleState } from '../state/state.js';
import { statsOf } from '../state/stats.js';

/** The `alignment` with its direction that a cell needs to be in each shape. A cone is 90 degrees wide. */
const LEAST_ALIGNMENT = { line: 1, cone: 0.5 };

/** An ability that is used from a cell. */
export interface Caster {
  readonly state: BattleState;
  readonly unit: Fighter;
  readonly from: Point;
  readonly ability: Ability;
}

export function cellsAround(state: BattleState, at: Point, size: number, min: number, max: number): Point[] {
  const { arena } = state.setup;
  const cells: number[] = [];
  arena.around(at, size, 1, min, max, cells);
  return cells.map((cell) => arena.point(cell));
}

function rangeOf({ unit, ability }: Caster): readonly [number, number] {
  const range = ability.range ?? statsOf(unit).range;
  return ability.shape === 'blast' || range[0] > 0 ? range : [1, range[1]];
}

function isInRange(caster: Caster, at: Point): boolean {
  const gap = caster.state.setup.arena.gap(caster.from, caster.unit.size, at, 1);
  const range = rangeOf(caster);
  return gap >= range[0] && gap <= range[1];
}

function isSolid({ wall, opaque, costs }: TerrainView): boolean {
  return wall && opaque && Object.values(costs).every((cost) => cost === 'wall');
}

/** The test of whether a cell is in the line or cone that is aimed at `aim`. It starts at the user's nearest cell. */
function beamToward(caster: Caster, aim: Point): (at: Point) => boolean {
  const { state, unit, from, ability } = caster;
  const { shape } = state.setup.arena;
  const distanceOf = ({ x, y }: Point): number => shape.distanceSquared(x, y, aim.x, aim.y);
  const own = unit.size === 1 ? [from] : cellsAround(state, from, unit.size, 0, 0);
  const start = own.reduce((best, each) => (distanceOf(each) < distanceOf(best) ? each : best));
  const direction = directionOf(shape, vectorBetween(shape, start, 1, aim, 1));
  const least = LEAST_ALIGNMENT[ability.shape as keyof typeof LEAST_ALIGNMENT];
  return (at) =>
    isInRange(caster, at) &&
    alignment(shape, vectorBetween(shape, start, 1, at, 1), direction) >= least &&
    !isSolid(state.terrain.terrainAt(at)) &&
    hasClearLine(state, start, 1, at, 1);
}

export function canAimAt(caster: Caster, aim: Point): boolean {
  const { state, unit, from, ability } = caster;
  if (!isInRange(caster, aim)) return false;
  if (ability.shape !== 'blast') return beamToward(caster, aim)(aim);
  return !state.setup.world.lineOfSight || hasClearLine(state, from, unit.size, aim, 1);
}

/** The test of whether a unit of some size, at a cell, is touched by an ability that is aimed at `aim`. */
export function coverage(caster: Caster, aim: Point): (at: Point, size: number) => boolean {
  const { state, ability } = caster;
  if (ability.shape === 'blast') return (at, size) => state.setup.arena.gap(aim, 1, at, size) <= ability.area;
  const holds = beamToward(caster, aim);
  return (at, size) => (size === 1 ? holds(at) : cellsAround(state, at, size, 0, 0).some(holds));
}

export function cellsCovered(caster: Caster, aim: Point): Point[] {
  const { state, unit, from, ability } = caster;
  if (ability.shape === 'blast') return cellsAround(state, aim, 1, 0, ability.area);
  const covers = coverage(caster, aim);
  return cellsAround(state, from, unit.size, ...rangeOf(caster)).filter((at) => covers(at, 1));
}

/** Each cell in range of a blast, or the first cell in each direction of a line or a cone. */
export function aimsOf(caster: Caster): Point[] {
  const { state, unit, from, ability } = caster;
  const { shape } = state.setup.arena;
  const [min, max] = rangeOf(caster);
  if (ability.shape === 'blast') return cellsAround(state, from, unit.size, min, max);
  if (unit.size > 1) return cellsAround(state, from, unit.size, min, min);
  return directionsOf(shape)
    .map((direction) => stepAlong(shape, from, direction, min))
    .filter(({ x, y }) => shape.contains(x, y));
}

/** Whether some aim would touch a unit of this size at a cell. */
export function canTouch(caster: Caster, at: Point, size: number): boolean {
  const { state, unit, from, ability } = caster;
  const spill = ability.shape === 'blast' ? ability.area : 0;
  if (state.setup.arena.gap(from, unit.size, at, size) > rangeOf(caster)[1] + spill) return false;
  return cellsAround(state, at, size, 0, spill).some((aim) => canAimAt(caster, aim));
}
