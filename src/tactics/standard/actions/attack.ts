import * as z from 'zod/mini';
import type { AttackStep, Forecast, Impact } from '../../rules.js';
import { blowOf, strike } from '../effects/damage.js';
import type { Fighter } from '../state/fighter.js';
import { relation } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import type { ActionRule, Refusal } from './action.js';
import { counterattack, counterOf } from './counter.js';
import { AT_UNIT, rangeRefusal, unitsInArea } from './targeting.js';

/** Strikes an enemy, and everyone else in the unit's area. The target strikes back if it can. */
export const attackAction: ActionRule<AttackStep> = {
  schema: z.strictObject({ kind: z.literal('attack'), target: z.string() }),
  targeting: AT_UNIT,
  candidates: (_unit, target) => [{ kind: 'attack', target: target.id }],

  refusal(state, unit, from, target): Refusal | undefined {
    if (relation(state, unit.team, target.team) !== 'enemy') return () => `${target.id} is no enemy of ${unit.id}.`;
    return rangeRefusal(state, unit, from, target);
  },

  forecast(state, unit, from, target, step): Forecast<AttackStep> {
    const stats = statsOf(unit);
    const impacts: Impact[] = [];
    for (const other of unitsInArea(state, unit, from, target, stats.area, false)) {
      const { damage, chance } = blowOf(state, stats, from, other, other.at);
      impacts.push({ unit: other.id, damage, chance });
    }
    return { step, impacts, counter: counterOf(state, target, target.at, unit, from) };
  },

  perform(draft, unit, target): void {
    const stats = statsOf(unit);
    for (const { id } of unitsInArea(draft.state, unit, unit.at, target, stats.area, false)) {
      strike(draft, unit, stats, draft.find(id) as Fighter, id === target.id ? 'attack' : 'splash');
    }
    counterattack(draft, target.id, unit.id);
  },
};
