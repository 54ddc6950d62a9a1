// States that are not so, for answering a host's questions.
import { unitSchema } from '../schema.js';
import { Draft } from './draft.js';
import { enlist, type Fighter } from './fighter.js';
import { openPhase } from './phases.js';
import { type State, unitOf } from './state.js';

/** The state itself in the team's own phase, and otherwise one in which its next phase has just opened. */
export function asIfPhaseOf(state: State, team: string): State {
  const phase = state.stage.world.teams.indexOf(team);
  if (phase === state.phase || state.ending) return state;
  const draft = new Draft({ ...state, phase, round: state.round + (phase < state.phase ? 1 : 0) });
  openPhase(draft);
  return draft.state;
}

export function asIfTurnOf(state: State, id: string): State {
  const supposed = asIfPhaseOf(state, unitOf(state, id).team);
  return supposed.ready.includes(id) ? supposed : { ...supposed, ready: [...supposed.ready, id] };
}

/** A unit with no defense, to measure threat by. Its id is one that no real unit can have. */
export function strawman({ stage }: State, team: string): Fighter {
  return enlist(stage.world, stage.usualMight, '.', unitSchema.parse({ team, at: [0, 0], hp: 1, move: 0, attack: 0 }));
}
