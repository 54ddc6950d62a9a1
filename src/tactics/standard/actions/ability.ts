import * as z from 'zod/mini';
import type { Point } from '../../../nav/grid/types.js';
import type { Blow, Forecast } from '../../rules.js';
import type { Ability } from '../state/ability.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { relation } from '../state/state.js';
import type { ActionRule, Refusal } from './action.js';
import { counterattack, counterOf } from './counter.js';
import type { AbilityUse } from './skills.js';
import { applyEffects, impactsOf, rehearse, scarcityCost, skillNamed, skillRefusal, spend } from './skills.js';
import type { BattleAction } from './steps.js';
import { AT_UNIT, rangeRefusal, unitsInArea } from './targeting.js';

type AbilityStep = Extract<BattleAction, { kind: 'ability' }>;

function useOn(state: BattleState, unit: Fighter, from: Point, target: Fighter, ability: Ability): AbilityUse {
  return { ability, touched: unitsInArea(state, unit, from, target, ability.area, ability.on !== 'enemy') };
}

/** What the target does back. A hit may stun it, weaken it or move it first, and a miss leaves it as it is. */
function counterTo(
  state: BattleState,
  unit: Fighter,
  from: Point,
  target: Fighter,
  ability: Ability,
  rehearsal: Draft | undefined,
): Blow | undefined {
  const asItIs = counterOf(state, target, target.at, unit, from);
  const hits = ability.effects[0].forecast?.(state, unit, from, target).chance ?? 1;
  if (ability.effects.some(({ stuns }) => stuns)) return hits < 1 ? asItIs : undefined;
  const struck = rehearsal?.find(target.id);
  if (!struck || hits === 0) return asItIs;
  const afterHit = counterOf(state, struck, struck.at, unit, from);
  const chance = hits * (afterHit?.chance ?? 0) + (1 - hits) * (asItIs?.chance ?? 0);
  return chance > 0 ? { ...((afterHit ?? asItIs) as Blow), chance } : undefined;
}

/** Pays for an ability that is aimed at a unit, and applies its effects to each unit in its area. */
export const abilityAction: ActionRule<AbilityStep> = {
  schema: z.strictObject({ kind: z.literal('ability'), ability: z.string(), target: z.string() }),
  targeting: AT_UNIT,
  candidates: (unit, target) => unit.skills.map(({ name }) => ({ kind: 'ability', ability: name, target: target.id })),

  refusal(state, unit, from, target, step): Refusal | undefined {
    const refusal = skillRefusal(unit, step.ability, false);
    if (refusal) return refusal;
    const { on, range, area, effects } = skillNamed(unit, step.ability).ability;
    const isOnItself = target.id === unit.id && on !== 'enemy';
    if (!isOnItself && on !== relation(state, unit.team, target.team)) {
      return () => `${step.ability} must be aimed at ${on === 'self' ? 'its user' : `an ${on}`}.`;
    }
    const idle = area === 0 && effects.length === 1 ? effects[0].whyIdle?.(state, unit, target) : undefined;
    if (idle) return () => `${step.ability} would do nothing: ${target.id} ${idle}.`;
    return isOnItself ? undefined : rangeRefusal(state, unit, from, target, range);
  },

  forecast(state, unit, from, target, step): Forecast<AbilityStep> {
    const skill = skillNamed(unit, step.ability);
    const { ability } = skill;
    const use = useOn(state, unit, from, target, ability);
    const rehearsal = rehearse(state, unit, from, use);
    const counter = ability.on === 'enemy' ? counterTo(state, unit, from, target, ability, rehearsal) : undefined;
    return { step, impacts: impactsOf(state, unit, from, use, rehearsal), counter, cost: scarcityCost(unit, skill) };
  },

  perform(draft, unit, target, step): void {
    const skill = skillNamed(unit, step.ability);
    const user = spend(draft, unit, skill);
    draft.emit({ type: 'ability', unit: user.id, ability: skill.name, target: target.id }, [user, target]);
    applyEffects(draft, user, useOn(draft.state, user, user.at, target, skill.ability));
    if (skill.ability.on === 'enemy') counterattack(draft, target.id, user.id);
  },
};
