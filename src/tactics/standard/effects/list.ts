import * as z from 'zod/mini';
import type { Problem } from '../../../core/errors.js';
import { about, nameOf, whole } from '../../../schema/fields.js';
import type { UnitSettings, WorldSettings } from '../settings.js';
import { amount, MAX_AMOUNT, range, steps } from '../settings.js';
import type { Ability } from '../state/ability.js';
import { againEffect } from './again.js';
import { damageEffect } from './damage.js';
import { healingEffect } from './healing.js';
import { pushEffect } from './push.js';
import { statusEffect } from './status.js';

/** Every kind of effect, in the order in which an ability applies them. */
const EFFECTS = [damageEffect, pushEffect, healingEffect, statusEffect, againEffect] as const;

/** The fields of all the rules in a list, as one type. */
type FieldsOfAll<List> = List extends readonly [{ fields: infer Own }, ...infer Rest]
  ? Own & FieldsOfAll<Rest>
  : unknown;
const effectFields: FieldsOfAll<typeof EFFECTS> = Object.assign({}, ...EFFECTS.map(({ fields }) => fields));
const EFFECT_KEYS = Object.keys(effectFields) as (keyof typeof effectFields)[];

export const abilitySchema = z.strictObject({
  on: about('Whom it is aimed at. An ally may be the user.', z._default(z.enum(['enemy', 'ally', 'self']), 'enemy')),
  range: about("The least and most steps to the target; the unit's own range if left out.", z.optional(range)),
  shape: about(
    'Aims it at a cell: a blast of its `area` there, or a line or a cone from its user to the end of its range.',
    z.optional(z.enum(['blast', 'line', 'cone'])),
  ),
  area: about('It also touches the units within this many steps of the target.', z._default(steps, 0)),
  ...effectFields,
  summon: about('The class of a unit that it brings to a free cell in range.', z.optional(nameOf('class', 'classes'))),
  cost: about('The energy that it takes.', z._default(amount, 0)),
  cooldown: about('The turns that its user must wait to use it again.', z._default(whole(0, MAX_AMOUNT), 0)),
  uses: about(
    'How many times a unit can use it in a battle; any number if left out.',
    z.optional(whole(1, MAX_AMOUNT)),
  ),
});

type AbilitySettings = z.output<typeof abilitySchema>;

function* aimProblems(settings: AbilitySettings, world: WorldSettings): Generator<Problem> {
  const { on, shape, area, range, summon } = settings;
  const isBeam = shape === 'line' || shape === 'cone';
  if (on === 'self' && (shape || summon !== undefined))
    yield { path: ['on'], message: 'cannot be self for an ability that is aimed at a cell.' };
  if (isBeam && world.graph) yield { path: ['shape'], message: 'needs straight lines, and a graph has none.' };
  if (isBeam && area > 0) yield { path: ['area'], message: `does nothing for a ${shape}, whose length is its range.` };
  if (isBeam && range?.[1] === 0) yield { path: ['range'], message: `must reach at least 1 step for a ${shape}.` };
  if (summon === undefined) return;
  if (isBeam) yield { path: ['summon'], message: `cannot go with a ${shape}.` };
  if (area === 0 && EFFECT_KEYS.some((key) => settings[key]))
    yield { path: ['summon'], message: 'needs a free cell, so its other effects need "shape: blast" and an "area".' };
  else if (area > 0 && !shape) yield { path: ['area'], message: 'needs "shape: blast" in a summons.' };
  const lacks = (['hp', 'move', 'attack'] as const).filter((key) => world.classes[summon][key] === undefined);
  if (lacks.length > 0) yield { path: ['summon'], message: `is ${summon}, a class that lacks ${lacks.join(', ')}.` };
}

/** Paths start at the ability. */
export function abilityProblems(settings: AbilitySettings, world: WorldSettings): Problem[] {
  return [...aimProblems(settings, world), ...EFFECTS.flatMap((rule) => rule.problems?.(settings, world) ?? [])];
}

function summoned(name: string, { classes, teams }: WorldSettings): UnitSettings {
  return { name, ...classes[name], class: name, team: teams[0], at: [0, 0] } as UnitSettings;
}

export function compileAbility(settings: AbilitySettings, world: WorldSettings): Ability {
  const { on, range, area, cost, cooldown, uses } = settings;
  const effects = EFFECTS.flatMap((rule) => rule.compile(settings, world) ?? []);
  const summon = settings.summon === undefined ? undefined : summoned(settings.summon, world);
  const shape = settings.shape ?? (summon && 'blast');
  const spread = shape === 'line' || shape === 'cone' ? 1 : area;
  const isRehearsed = effects.some(({ pushes, indirect, heals }) => pushes || (on === 'enemy' && (indirect || heals)));
  return { on, range, area, shape, spread, summon, isRehearsed, cost, cooldown, uses, effects };
}
