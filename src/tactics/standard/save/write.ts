// Writes a state field by field, so that renaming or adding a field in memory never changes the format.

import { compareIds } from '../../../core/data.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Fighter } from '../state/fighter.js';
import { byId } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { castOf } from '../validate-world.js';
import type { SavedBattleState, SavedUnit } from './format.js';

const cellOf = ({ x, y }: Point): [number, number] => [x, y];

/** `added` is whether the unit was summoned or the host added it, in which case the world does not hold its settings. */
function saveUnit(unit: Fighter, added: boolean): SavedUnit {
  return {
    id: unit.id,
    team: unit.team,
    at: cellOf(unit.at),
    hp: unit.hp,
    brain: unit.brain === unit.settings.brain ? null : unit.brain,
    energy: unit.energy,
    abilities: unit.skills.map(({ name, wait, used }) => ({ name, wait, used })),
    effects: unit.statuses.map(({ name, rounds, shield, fresh }) => ({ name, rounds, shield, fresh })),
    asleep: unit.asleep,
    moved: unit.moved,
    left: unit.left,
    ...(added && { settings: unit.settings }),
  };
}

export function saveState(state: BattleState): SavedBattleState {
  const { world, arena } = state.setup;
  const cast = new Set(castOf(world).map(({ settings }) => settings));
  return {
    round: state.round,
    begun: state.begun,
    phase: world.teams[state.phase],
    ready: [...state.ready],
    winner: state.winner,
    ending: state.ending,
    units: [...state.units, ...state.gone].sort(byId).map((unit) => saveUnit(unit, !cast.has(unit.settings))),
    terrain: [...state.terrain.edits]
      .sort(([a], [b]) => a - b)
      .map(([at, to]) => ({ at: cellOf(arena.point(at)), to })),
    controls: [...state.controls].map(([team, brain]) => ({ team, brain })).sort((a, b) => compareIds(a.team, b.team)),
    sightings: state.sightings.map(({ side, id, at, round }) => ({ side, id, at: cellOf(at), round })),
    opened: [...state.opened],
    fired: [...state.fired],
    unnoticed: state.unnoticed.map(({ side, at, door, chest }) => ({ side, at: cellOf(at), door, chest })),
  };
}
