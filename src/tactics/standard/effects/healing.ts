import * as z from 'zod/mini';
import { about } from '../../../schema/fields.js';
import { amount } from '../settings.js';
import type { AbilityEffect } from '../state/ability.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { EffectRule } from './effect.js';

const fields = { heal: about('The hit points that it restores.', z._default(amount, 0)) };

/** The hit points that `restoreHp` would restore. */
export function healingOf(target: Fighter, most: number): number {
  return Math.min(most, target.maxHp - target.hp);
}

export function restoreHp(draft: Draft, unit: Fighter, target: Fighter, most: number): void {
  const hp = Math.min(target.maxHp, target.hp + most);
  draft.emit({ type: 'heal', unit: unit.id, target: target.id, amount: hp - target.hp, hp }, [unit, target]);
  draft.put({ ...target, hp });
}

export const healingEffect: EffectRule<typeof fields> = {
  fields,
  compile({ heal }): AbilityEffect | undefined {
    if (heal === 0) return undefined;
    return {
      power: heal,
      heals: true,
      worth: () => heal,
      forecast: (_state, _user, _from, target) => ({ heal: healingOf(target, heal) }),
      apply(draft, user, target): boolean {
        restoreHp(draft, user, target, heal);
        return true;
      },
    };
  },
};
