// Whether orders are legal. Only what the unit's team can see is checked, so a refusal reveals no hidden unit.

import type { Orders } from '../../battle-types.js';
import { checkAction } from '../actions/list.js';
import type { Fighter } from '../state/fighter.js';
import { asKnownTo } from '../state/knowledge.js';
import type { BattleState } from '../state/state.js';
import { checkNotOver, refuse, unitOf } from '../state/state.js';
import { checkMove } from './movement.js';

/** Refuses a unit that may not act now. */
export function checkReady(state: BattleState, id: string): Fighter {
  checkNotOver(state);
  const unit = unitOf(state, id);
  if (state.ready.includes(id)) return unit;
  const team = state.setup.world.teams[state.phase];
  if (unit.team !== team) refuse(`${id} cannot act in the phase of ${team}.`);
  return refuse(
    `${id} ${unit.asleep ? 'is asleep' : unit.stunned ? 'is stunned' : 'has already acted in this phase'}.`,
  );
}

/** Refuses orders of the right shape that the rules do not allow now. */
export function checkOrders(real: BattleState, { unit: id, steps, partial }: Orders): Fighter {
  const unit = checkReady(real, id);
  const state = asKnownTo(real, unit.team);
  let from = unit.at;
  for (const [i, step] of steps.entries()) {
    if (step.kind === 'move' ? i > 0 : i < steps.length - 1) refuse('A turn is one move and then one action, at most.');
    if (step.kind === 'move') {
      checkMove(state, unit, step.path);
      from = step.path[step.path.length - 1];
    } else if (partial) refuse('An action ends the turn, so it cannot be partial.');
    else checkAction(state, unit, from, step);
  }
  return unit;
}
