// Acting again. A unit can use each of its abilities only once in a phase, so a phase always ends.

import * as z from 'zod/mini';
import { about } from '../../../schema/fields.js';
import type { AbilityEffect } from '../state/ability.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import type { EffectRule } from './effect.js';

const fields = {
  again: about(
    'Gives another turn to each teammate that has acted or, with "on: self", to its user.',
    z.optional(z.boolean()),
  ),
};

function hasActed({ ready }: BattleState, user: Fighter, { id, team, stunned, asleep }: Fighter): boolean {
  return team === user.team && id !== user.id && !stunned && !asleep && !ready.includes(id);
}

export const againEffect: EffectRule<typeof fields> = {
  fields,
  problems: ({ on, again }) =>
    again && on === 'enemy' ? [{ path: ['again'], message: 'needs "on: ally" or "on: self".' }] : [],
  compile({ on, again }): AbilityEffect | undefined {
    if (!again) return undefined;
    const gains = (state: BattleState, user: Fighter, target: Fighter): boolean =>
      on === 'self' && target.id === user.id ? !target.stunned : hasActed(state, user, target);
    return {
      indirect: true,
      worth: (user) => statsOf(user).attack,
      whyIdle: (state, user, target) => (gains(state, user, target) ? undefined : 'is no teammate that has acted'),
      apply(draft, user, target): boolean {
        if (!gains(draft.state, user, target)) return true;
        draft.state.ready = [...draft.state.ready, target.id].sort();
        draft.emit({ type: 'again', unit: target.id }, [target]);
        return true;
      },
    };
  },
};
