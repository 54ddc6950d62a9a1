import * as z from 'zod/mini';
import { about, table } from '../schema/fields.js';
import { abilitySchema } from './standard/effects/list.js';
import { baseSchema } from './standard/settings.js';

export const battleSchema = z.strictObject({
  ...baseSchema.shape,
  abilities: about('What units can do besides attack, by name.', z._default(table(abilitySchema), {})),
});
