// The standard rules, as brains see them. In fog, the states that they are given hold only what one team knows.

import type { Rules } from '../rules.js';
import { exchangeOf, threatOf } from './actions/counter.js';
import { actionsAtCells, actionsOn } from './actions/list.js';
import { chestGoals, doorsFor } from './actions/open.js';
import type { BattleAction } from './actions/steps.js';
import { Draft } from './state/draft.js';
import type { Fighter } from './state/fighter.js';
import { sees, unitsSeenBy } from './state/fog.js';
import { harmAt, stepDamageAt } from './state/hazards.js';
import type { BattleState } from './state/state.js';
import { relation } from './state/state.js';
import { statsOf } from './state/stats.js';
import { advancePhases } from './turns/phases.js';
import { takeTurn } from './turns/turn.js';
import { stepCostInZones } from './turns/zones.js';

export type StandardRules = Rules<BattleState, Fighter, BattleAction>;

const BASIC_RULES: StandardRules = {
  board: (state) => state.setup.arena.board,
  turn: (state) => state,
  units: (state) => state.units,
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

const FOG_RULES: Partial<StandardRules> = {
  units: unitsSeenBy,
  sees,
  known: (state) => ({ ...state, fog: false }),
};

/** Brains do extra work for each optional member, so a battle's rules have only those that its world calls for. */
export function standardRules({
  fog,
  terrain: { terrains },
  setup: { world, abilities, chests },
}: BattleState): StandardRules {
  const hasDoors = terrains.some(({ opens }) => opens !== null);
  const hasChests = chests.length > 0;
  const aimsAtCells = hasDoors || hasChests || [...abilities.values()].some(({ shape }) => shape);
  const rules = { ...BASIC_RULES, ...(fog && FOG_RULES) };
  if (aimsAtCells) rules.cellActions = (state, unit, from) => actionsAtCells(state, unit, from, true);
  if (hasDoors) rules.doors = doorsFor;
  if (hasChests) rules.sideGoals = chestGoals;
  if (terrains.some(({ damage, heal }) => damage > 0 || heal > 0)) rules.cellHarm = harmAt;
  if (terrains.some(({ stepDamage }) => stepDamage > 0))
    rules.stepHarm = (state, unit, _from, to) => stepDamageAt(state, unit, to);
  // Zones move with the units, so no two states have the same footing.
  return world.zoneOfControl ? { ...rules, stepCost: stepCostInZones, footing: () => undefined } : rules;
}
