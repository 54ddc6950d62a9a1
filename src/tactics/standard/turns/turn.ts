// Carries out one unit's turn, after `checkOrders` has passed it.

import type { Orders } from '../../battle-types.js';
import { performAction } from '../actions/list.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { statsOf } from '../state/stats.js';
import { walk } from './movement.js';

function leaveReady({ state }: Draft, id: string): void {
  state.ready = state.ready.filter((other) => other !== id);
}

function finishTurn(draft: Draft, id: string): void {
  const unit = draft.find(id);
  draft.state.begun = true;
  if (unit?.moved) draft.put({ ...unit, moved: false, move: statsOf(unit).move });
  if (unit) draft.emit({ type: 'done', unit: id }, [unit]);
}

export function endTurn(draft: Draft, id: string): void {
  leaveReady(draft, id);
  finishTurn(draft, id);
}

export function takeTurn(draft: Draft, { unit: id, steps, partial }: Orders): void {
  let unhindered = true;
  // It leaves before it acts, since its action may give it another turn.
  if (!partial) leaveReady(draft, id);
  for (const step of steps) {
    const unit = draft.find(id) as Fighter;
    if (step.kind === 'move') unhindered = walk(draft, unit, step.path);
    else if (unhindered) performAction(draft, unit, step);
  }
  if (!partial) finishTurn(draft, id);
  else if (!unhindered) endTurn(draft, id);
  else if (steps.length > 0) {
    draft.state.begun = true;
    draft.put({ ...(draft.find(id) as Fighter), moved: true, move: 0 });
  }
}
