// What one team knows of a battle in fog. Its brains, its views, its forecasts and the checks of its orders are all given
// this state in place of the real one, so none of them can depend on what the team has not seen.

import { unitValue } from './create-fighter.js';
import { withStableShape } from './fighter.js';
import { unitsSeenBy } from './fog.js';
import type { BattleState } from './state.js';
import { relation } from './state.js';

const known = new WeakMap<BattleState, Map<string, BattleState>>();

function limitedTo(state: BattleState, side: string): BattleState {
  const setup = { ...state.setup, meanPower: state.setup.meanPowerOfSide.get(side) ?? 0 };
  const units = unitsSeenBy(state, side).map((unit) =>
    withStableShape({ ...unit, value: unitValue(setup, unit.settings) }),
  );
  const ids = new Set(units.map(({ id }) => id));
  const unnoticed = state.unnoticed.filter((each) => each.side === side);
  return {
    ...state,
    setup,
    viewer: side,
    terrain: state.terrain.edited(unnoticed.flatMap(({ at, door }) => (door === null ? [] : [{ at, to: door }]))),
    units,
    gone: state.gone.filter(({ team }) => relation(state, side, team) === 'ally'),
    ready: state.ready.filter((id) => ids.has(id)),
    opened: state.opened.filter((name) => !unnoticed.some(({ chest }) => chest === name)),
    unnoticed: [],
  };
}

/** The state without the units that a team does not see, and with the doors and chests as it last saw them. */
export function asKnownTo(state: BattleState, team: string): BattleState {
  if (!state.fog) return state;
  const side = state.setup.sides.get(team) as string;
  if (state.viewer === side) return state;
  const bySide = known.get(state) ?? new Map<string, BattleState>();
  const limited = bySide.get(side) ?? limitedTo(state, side);
  known.set(state, bySide.set(side, limited));
  return limited;
}

/** The state as the team whose phase it is knows it. */
export function asKnownToMover(state: BattleState): BattleState {
  return asKnownTo(state, state.setup.world.teams[state.phase]);
}
