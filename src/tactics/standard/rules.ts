// The standard rules, as brains see them.

import type { Rules } from '../rules.js';
import { exchangeOf, threatOf } from './actions/counter.js';
import { actionsOn } from './actions/list.js';
import type { BattleAction } from './actions/steps.js';
import { Draft } from './state/draft.js';
import type { Fighter } from './state/fighter.js';
import { sees, unitsSeenBy } from './state/fog.js';
import type { BattleState } from './state/state.js';
import { relation } from './state/state.js';
import { statsOf } from './state/stats.js';
import { advancePhases } from './turns/phases.js';
import { takeTurn } from './turns/turn.js';

export type StandardRules = Rules<BattleState, Fighter, BattleAction>;

export const standardRules: StandardRules = {
  board: (state) => state.setup.arena.board,
  turn: (state) => state,
  units: unitsSeenBy,
  stepCost: (state, unit, from, to) => state.terrain.stepCost(unit.settings, from, to),
  attack: (state, unit, from, target, at) => exchangeOf(state, unit, from, target, at),
  actions: actionsOn,
  threat: threatOf,
  relation,
  turnsBefore: (_state, _unit, other) => (other.stunned ? 0 : 1),
  cover(state, unit, at): number {
    const { cover, evade } = state.terrain.terrainAt(at);
    return cover + (Math.min(100, evade) / 100) * Math.max(0, state.setup.meanPower - statsOf(unit).defense);
  },
  goals: (state, team) => state.setup.goals.get(team) ?? [],
  outcome(state, unit, steps): BattleState {
    const draft = new Draft(state);
    takeTurn(draft, { unit: unit.id, steps });
    advancePhases(draft);
    return draft.state;
  },
  footing: (state, unit) => state.terrain.movementClassOf(unit.settings),
};

export const fogRules: StandardRules = {
  ...standardRules,
  sees,
  known(state, team): BattleState {
    const units = [...unitsSeenBy(state, team)];
    const ready = state.ready.filter((id) => units.some((unit) => unit.id === id));
    const gone = state.gone.filter((unit) => relation(state, team, unit.team) === 'ally');
    return { ...state, fog: false, units, ready, gone };
  },
};
