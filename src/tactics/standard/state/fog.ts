// Who sees what. Allies share their sight.

import type { Point } from '../../../nav/grid/types.js';
import type { Fighter } from './fighter.js';
import type { BattleState, Sighting } from './state.js';
import { relation } from './state.js';
import { statsOf } from './stats.js';

const DEFAULT_SIGHT = 5;

/** Whether nothing opaque lies between some cell of one unit and some cell of another. */
export function hasClearLine(
  { setup, terrain }: BattleState,
  a: Point,
  aSize: number,
  b: Point,
  bSize: number,
): boolean {
  const { arena } = setup;
  if (aSize === 1 && bSize === 1) return terrain.isClear(arena.cell(a), arena.cell(b));
  const ends = arena.footprint(arena.cell(b), bSize);
  return arena.footprint(arena.cell(a), aSize).some((from) => ends.some((to) => terrain.isClear(from, to)));
}

export function sees(state: BattleState, team: string, at: Point, size = 1): boolean {
  if (!state.fog) return true;
  return state.units.some(
    (eye) =>
      state.setup.arena.gap(eye.at, eye.size, at, size) <= (statsOf(eye).sight ?? DEFAULT_SIGHT) &&
      relation(state, team, eye.team) === 'ally' &&
      hasClearLine(state, eye.at, eye.size, at, size),
  );
}

export function seesUnit(state: BattleState, team: string, unit: Fighter): boolean {
  return !state.fog || relation(state, team, unit.team) === 'ally' || sees(state, team, unit.at, unit.size);
}

export function unitsSeenBy(state: BattleState, team: string | undefined): readonly Fighter[] {
  return state.fog && team !== undefined ? state.units.filter((unit) => seesUnit(state, team, unit)) : state.units;
}

/** The sightings, updated for each side that sees one of these units. A unit that is seen to fall or leave is dropped. */
export function noteSightings(state: BattleState, units: readonly Fighter[]): readonly Sighting[] {
  let { sightings } = state;
  for (const side of new Set(state.setup.sides.values())) {
    const seen = units.filter((unit) => relation(state, side, unit.team) !== 'ally' && seesUnit(state, side, unit));
    const ids = new Set(seen.map(({ id }) => id));
    sightings = [
      ...sightings.filter((each) => each.side !== side || !ids.has(each.id)),
      ...seen.filter(({ hp, left }) => hp > 0 && !left).map(({ id, at }) => ({ side, id, at, round: state.round })),
    ];
  }
  return sightings;
}
