import * as z from 'zod/mini';
import type { Problem } from '../../../core/errors.js';
import { about, whole } from '../../../schema/fields.js';
import type { WorldSettings } from '../settings.js';
import { amount, MAX_AMOUNT, range, steps } from '../settings.js';
import type { Ability } from '../state/ability.js';
import { damageEffect } from './damage.js';
import { healingEffect } from './healing.js';
import { statusEffect } from './status.js';

/** Every kind of effect, in the order in which an ability applies them. */
const EFFECTS = [damageEffect, healingEffect, statusEffect] as const;

/** The fields of all the rules in a list, as one type. */
type FieldsOfAll<List> = List extends readonly [{ fields: infer Own }, ...infer Rest]
  ? Own & FieldsOfAll<Rest>
  : unknown;
const effectFields: FieldsOfAll<typeof EFFECTS> = Object.assign({}, ...EFFECTS.map(({ fields }) => fields));

export const abilitySchema = z.strictObject({
  on: about('Whom it is aimed at. An ally may be the user.', z._default(z.enum(['enemy', 'ally', 'self']), 'enemy')),
  range: about("The least and most steps to the target; the unit's own range if left out.", z.optional(range)),
  area: about('It also touches the units within this many steps of the target.', z._default(steps, 0)),
  ...effectFields,
  cost: about('The energy that it takes.', z._default(amount, 0)),
  cooldown: about('The turns that its user must wait to use it again.', z._default(whole(0, MAX_AMOUNT), 0)),
  uses: about(
    'How many times a unit can use it in a battle; any number if left out.',
    z.optional(whole(1, MAX_AMOUNT)),
  ),
});

type AbilitySettings = z.output<typeof abilitySchema>;

/** Paths start at the ability. */
export function effectProblems(settings: AbilitySettings): Problem[] {
  return EFFECTS.flatMap((rule) => rule.problems?.(settings) ?? []);
}

export function compileAbility(settings: AbilitySettings, world: WorldSettings): Ability {
  const { on, range, area, cost, cooldown, uses } = settings;
  const effects = EFFECTS.flatMap((rule) => rule.compile(settings, world) ?? []);
  return { on, range, area, cost, cooldown, uses, effects };
}
