// Range, line of sight and areas.

import * as z from 'zod/mini';
import { describeValue } from '../../../core/errors.js';
import type { Point } from '../../../nav/grid/types.js';
import { formatCell } from '../../arena.js';
import type { Fighter } from '../state/fighter.js';
import { hasClearLine, seesUnit } from '../state/fog.js';
import type { BattleState } from '../state/state.js';
import { findUnit, refuse, relation, unitOf } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import type { Refusal, Targeting } from './action.js';

export const AT_UNIT: Targeting<{ readonly target: string }, Fighter> = {
  check(state, { id, team }, step): void {
    const target = findUnit(state, step.target);
    if (!target || !seesUnit(state, team, target)) refuse(`${id} sees no unit named ${describeValue(step.target)}.`);
  },
  find: (state, step) => unitOf(state, step.target),
};

export const pointSchema = z.strictObject({ x: z.int(), y: z.int() });

export const AT_CELL: Targeting<{ readonly at: Point }, Point> = {
  check(state, _unit, { at }): void {
    if (!state.terrain.grid.contains(at.x, at.y)) refuse(`${formatCell(at)} is off the board.`);
  },
  find: (_state, step) => step.at,
};

/** Whether a unit at `from` has a target at `at` in range and, if the world asks for it, in sight. */
export function reaches(
  state: BattleState,
  unit: Fighter,
  from: Point,
  target: Fighter,
  at: Point,
  range: readonly number[] = statsOf(unit).range,
): boolean {
  const gap = state.setup.arena.gap(from, unit.size, at, target.size);
  if (gap < range[0] || gap > range[1]) return false;
  return !state.setup.world.lineOfSight || hasClearLine(state, from, unit.size, at, target.size);
}

/** Refuses a target that a unit does not reach. The range is by default the unit's own. */
export function rangeRefusal(
  state: BattleState,
  unit: Fighter,
  from: Point,
  target: Fighter,
  range?: readonly number[],
): Refusal | undefined {
  if (reaches(state, unit, from, target, target.at, range)) return undefined;
  const sight = state.setup.world.lineOfSight ? ' or sight' : '';
  return () => `${target.id} is out of range${sight} of ${unit.id} from ${formatCell(from)}.`;
}

/**
 * The units that an action from `from` touches: its target, then the others in id order. A `friendly` action touches
 * only allies, its user included. Any other touches everyone but its user.
 */
export function unitsInArea(
  state: BattleState,
  unit: Fighter,
  from: Point,
  target: Fighter,
  area: number,
  friendly: boolean,
): Fighter[] {
  if (area === 0) return [target];
  const cellOf = (other: Fighter): Point => (other.id === unit.id ? from : other.at);
  const caught = (other: Fighter): boolean =>
    other.id !== target.id &&
    state.setup.arena.gap(cellOf(target), target.size, cellOf(other), other.size) <= area &&
    (friendly ? relation(state, unit.team, other.team) === 'ally' : other.id !== unit.id);
  return [target, ...state.units.filter(caught)];
}
