// Who sees what. Allies share their sight.
import type { Point } from '../../nav/grid/types.js';
import type { Fighter } from './fighter.js';
import { relation, type Sighting, type State } from './state.js';

const USUAL_SIGHT = 5;

/** Whether nothing opaque lies between some cell of one unit and some cell of another. */
export function hasClearLine({ stage, land }: State, a: Point, aSize: number, b: Point, bSize: number): boolean {
  const { arena } = stage;
  if (aSize === 1 && bSize === 1) return land.isClear(arena.cell(a), arena.cell(b));
  const ends = arena.footprint(arena.cell(b), bSize);
  return arena.footprint(arena.cell(a), aSize).some((from) => ends.some((to) => land.isClear(from, to)));
}

export function sees(state: State, team: string, at: Point, size = 1): boolean {
  if (!state.fog) return true;
  return state.units.some(
    (eye) =>
      state.stage.arena.gap(eye.at, eye.size, at, size) <= (eye.settings.sight ?? USUAL_SIGHT) &&
      relation(state, team, eye.team) === 'ally' &&
      hasClearLine(state, eye.at, eye.size, at, size),
  );
}

export function seesUnit(state: State, team: string, unit: Fighter): boolean {
  return !state.fog || relation(state, team, unit.team) === 'ally' || sees(state, team, unit.at, unit.size);
}

export function unitsSeenBy(state: State, team: string | undefined): readonly Fighter[] {
  return state.fog && team !== undefined ? state.units.filter((unit) => seesUnit(state, team, unit)) : state.units;
}

/** The sightings, with every side's renewed for each of these units that it sees. One that is gone is forgotten. */
export function noteSightings(state: State, units: readonly Fighter[]): readonly Sighting[] {
  let { sightings } = state;
  for (const side of new Set(state.stage.sides.values())) {
    const seen = units.filter((unit) => relation(state, side, unit.team) !== 'ally' && seesUnit(state, side, unit));
    const ids = new Set(seen.map(({ id }) => id));
    sightings = [
      ...sightings.filter((each) => each.side !== side || !ids.has(each.id)),
      ...seen.filter(({ hp, left }) => hp > 0 && !left).map(({ id, at }) => ({ side, id, at, round: state.round })),
    ];
  }
  return sightings;
}
