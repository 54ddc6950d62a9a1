// Hypothetical states, for answering a host's questions.

import { unitSchema } from './settings.js';
import { createFighter } from './state/create-fighter.js';
import { Draft } from './state/draft.js';
import type { Fighter } from './state/fighter.js';
import type { BattleState } from './state/state.js';
import { unitOf } from './state/state.js';
import { openPhase } from './turns/phases.js';

/** The state itself in the team's own phase, and otherwise one in which its next phase has just opened. */
export function asIfPhaseOf(state: BattleState, team: string): BattleState {
  const phase = state.setup.world.teams.indexOf(team);
  if (phase === state.phase || state.ending) return state;
  const draft = new Draft({ ...state, phase, round: state.round + (phase < state.phase ? 1 : 0) });
  openPhase(draft);
  return draft.state;
}

export function asIfTurnOf(state: BattleState, id: string): BattleState {
  const supposed = asIfPhaseOf(state, unitOf(state, id).team);
  return supposed.ready.includes(id) ? supposed : { ...supposed, ready: [...supposed.ready, id] };
}

/** A unit with no defense, to measure threat by. Its id is one that no real unit can have. */
export function dummyTarget({ setup }: BattleState, team: string): Fighter {
  return createFighter(setup, '.', unitSchema.parse({ team, at: [0, 0], hp: 1, move: 0, attack: 0 }));
}
