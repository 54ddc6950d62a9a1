import * as z from 'zod/mini';
import { healingOf, restoreHp } from '../effects/healing.js';
import { relation } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import type { ActionRule, Refusal } from './action.js';
import type { BattleAction } from './steps.js';
import { AT_UNIT, rangeRefusal } from './targeting.js';

type HealStep = Extract<BattleAction, { kind: 'heal' }>;

/** Restores the hit points of another ally, by the unit's `heal`. */
export const healAction: ActionRule<HealStep> = {
  schema: z.strictObject({ kind: z.literal('heal'), target: z.string() }),
  targeting: AT_UNIT,
  candidates: (unit, target) => (statsOf(unit).heal > 0 ? [{ kind: 'heal', target: target.id }] : []),

  refusal(state, unit, from, target): Refusal | undefined {
    if (statsOf(unit).heal === 0) return () => `${unit.id} cannot heal.`;
    if (target.id === unit.id || relation(state, unit.team, target.team) !== 'ally') {
      return () => `${unit.id} can heal only another ally.`;
    }
    return rangeRefusal(state, unit, from, target);
  },

  forecast: (_state, unit, _from, target, step) => ({
    step,
    impacts: [{ unit: target.id, heal: healingOf(target, statsOf(unit).heal) }],
  }),

  perform: (draft, unit, target) => restoreHp(draft, unit, target, statsOf(unit).heal),
};
