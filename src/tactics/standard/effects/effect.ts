import type * as z from 'zod/mini';
import type { Problem } from '../../../core/errors.js';
import type { WorldSettings } from '../settings.js';
import type { Ability, AbilityEffect } from '../state/ability.js';

/** The settings that an effect's module is given: its own fields, and how the ability is aimed. */
export type EffectSettings<Shape extends z.core.$ZodShape> = z.output<z.ZodMiniObject<Shape>> &
  Pick<Ability, 'on'> & { readonly shape?: Ability['shape']; readonly summon?: string | undefined };

/** One kind of effect that an ability can have. */
export interface EffectRule<Shape extends z.core.$ZodShape> {
  /** The settings that it adds to an ability in a world file. */
  readonly fields: Shape;
  /** Mistakes that the fields cannot catch alone. Paths start at the ability. */
  problems?(settings: EffectSettings<Shape>, world: WorldSettings): Problem[];
  /** The effect that these settings give an ability, or nothing if they give it none of this kind. */
  compile(settings: EffectSettings<Shape>, world: WorldSettings): AbilityEffect | undefined;
}
