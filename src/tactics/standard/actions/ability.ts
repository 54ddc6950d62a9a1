import * as z from 'zod/mini';
import { describeValue } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { Forecast } from '../../rules.js';
import type { Draft } from '../state/draft.js';
import type { Fighter, Skill } from '../state/fighter.js';
import { whyNotReady } from '../state/fighter.js';
import { relation } from '../state/state.js';
import type { ActionRule, Refusal } from './action.js';
import { counterattack, counterOf } from './counter.js';
import type { BattleAction } from './steps.js';
import { AT_UNIT, rangeRefusal, seenInArea, unitsInArea } from './targeting.js';

type AbilityStep = Extract<BattleAction, { kind: 'ability' }>;

function skillFor(unit: Fighter, step: AbilityStep): Skill | undefined {
  return unit.skills.find(({ name }) => name === step.ability);
}

/** The cost of using an ability now, in hit points: a share of its worth, which grows as it gets scarcer. */
function scarcityCost(unit: Fighter, { ability, used }: Skill): number {
  const worth = ability.effects.reduce((sum, effect) => sum + effect.worth(unit), 0) * (ability.area > 0 ? 1.5 : 1);
  const regain = unit.settings.regain ?? 0;
  const byUses = ability.uses === undefined ? 0 : 1 / Math.sqrt(ability.uses - used);
  const byEnergy = ability.cost > regain ? Math.sqrt((ability.cost - regain) / unit.energy) / (regain > 0 ? 3 : 1) : 0;
  const byCooldown = ability.cooldown / (3 * ability.cooldown + 6);
  return worth * Math.max(byUses, byEnergy, byCooldown);
}

function spend(draft: Draft, unit: Fighter, skill: Skill): Fighter {
  // One is added because the end of the current phase takes one off.
  const spent = { ...skill, wait: skill.ability.cooldown + 1, used: skill.used + 1 };
  const skills = unit.skills.map((each) => (each === skill ? spent : each));
  return draft.put({ ...unit, skills, energy: unit.energy - skill.ability.cost });
}

/** Pays for one of the unit's abilities, and applies its effects to each unit in its area. */
export const abilityAction: ActionRule<AbilityStep> = {
  schema: z.strictObject({ kind: z.literal('ability'), ability: z.string(), target: z.string() }),
  targeting: AT_UNIT,
  candidates: (unit, target) => unit.skills.map(({ name }) => ({ kind: 'ability', ability: name, target: target.id })),

  refusal(state, unit, from, target, step): Refusal | undefined {
    const skill = skillFor(unit, step);
    if (!skill) {
      const names = unit.skills.map(({ name }) => name);
      return () => `${unit.id} has no ability named ${describeValue(step.ability)}.${hint(step.ability, names)}`;
    }
    const reason = whyNotReady(unit, skill);
    if (reason) return () => `${unit.id} cannot use ${skill.name}: ${reason}.`;
    const { on, range } = skill.ability;
    if (target.id === unit.id && on !== 'enemy') return undefined;
    if (on !== relation(state, unit.team, target.team)) {
      return () => `${skill.name} must be aimed at ${on === 'self' ? 'its user' : `an ${on}`}.`;
    }
    return rangeRefusal(state, unit, from, target, range);
  },

  forecast(state, unit, from, target, step): Forecast<AbilityStep> {
    const skill = skillFor(unit, step) as Skill;
    const { on, area, effects } = skill.ability;
    const impacts = seenInArea(state, unit, from, target, area, on !== 'enemy').map((other) => {
      const impact = { unit: other.id, damage: 0, chance: 1, heal: 0 };
      for (const effect of effects) Object.assign(impact, effect.forecast(state, unit, from, other));
      return impact;
    });
    const counter = on === 'enemy' ? counterOf(state, target, target.at, unit, from) : undefined;
    return { step, impacts, counter, cost: scarcityCost(unit, skill) };
  },

  perform(draft, unit, target, step): void {
    const skill = skillFor(unit, step) as Skill;
    const { on, area, effects } = skill.ability;
    const user = spend(draft, unit, skill);
    draft.emit({ type: 'ability', unit: user.id, ability: skill.name, target: target.id }, [user, target]);
    for (const { id } of unitsInArea(draft.state, user, user.at, target, area, on !== 'enemy')) {
      for (const effect of effects) {
        // An earlier effect may have changed either unit, or removed the target.
        const other = draft.find(id);
        if (!other || !effect.apply(draft, draft.find(user.id) ?? user, other, id !== target.id)) break;
      }
    }
    if (on === 'enemy') counterattack(draft, target.id, user.id);
  },
};
