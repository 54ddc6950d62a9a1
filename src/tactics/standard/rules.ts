// The standard rules, as brains see them.
import type { BattleAction } from '../battle-types.js';
import type { Rules } from '../rules.js';
import { actionsOn, attackOf, threatOf } from './combat.js';
import { Draft } from './draft.js';
import type { Fighter } from './fighter.js';
import { sees, unitsSeenBy } from './fog.js';
import { moveOn } from './phases.js';
import { relation, type State } from './state.js';
import { takeTurn } from './turn.js';

export type StandardRules = Rules<State, Fighter, BattleAction>;

export const inPlainSight: StandardRules = {
  board: (state) => state.stage.arena.board,
  turn: (state) => state,
  units: unitsSeenBy,
  stepCost: (state, unit, from, to) => state.land.stepCost(unit.settings, from, to),
  attack: (state, unit, from, target, at) => attackOf(state, unit, from, target, at),
  actions: actionsOn,
  threat: threatOf,
  relation,
  turnsBefore: (_state, _unit, other) => (other.stunned ? 0 : 1),
  cover(state, unit, at): number {
    const { cover, evade } = state.land.terrainAt(at);
    return cover + (Math.min(100, evade) / 100) * Math.max(0, state.stage.usualMight - unit.settings.defense);
  },
  goals: (state, team) => state.stage.goals.get(team) ?? [],
  outcome(state, unit, steps): State {
    const draft = new Draft(state);
    takeTurn(draft, { unit: unit.id, steps });
    moveOn(draft);
    return draft.state;
  },
  footing: (state, unit) => state.land.gaitOf(unit.settings),
};

export const inFog: StandardRules = {
  ...inPlainSight,
  sees,
  known(state, team): State {
    const units = [...unitsSeenBy(state, team)];
    const ready = state.ready.filter((id) => units.some((unit) => unit.id === id));
    const gone = state.gone.filter((unit) => relation(state, team, unit.team) === 'ally');
    return { ...state, fog: false, units, ready, gone };
  },
};
