import * as z from 'zod/mini';
import { about, between, nameOf, table } from '../../../schema/fields.js';
import { conditionSchema } from '../../../schema/mind.js';
import { hour, option, setting } from '../../schema/fields.js';
import { HOME } from '../places/schema.js';

export const MOST_ROUTINE_ENTRIES = 100;

const entry = z.strictObject({
  from: about('The hour at which it sets out.', hour),
  until: option(
    'The hour at which the entry ends. It may pass midnight. Without it, the entry ends at closing time.',
    hour,
  ),
  at: option(
    'A place, a shop, or home. Without it, the entry is free time.',
    nameOf('place', 'places', { also: 'shops', builtIn: [HOME], open: true }),
  ),
  doing: option('What it does there, for the game to animate.', z.string()),
  days: option(
    'The days of the week on which the entry holds; all of them if left out.',
    z.array(z.string()).check(z.minLength(1)),
  ),
  when: option('A condition that must hold, as in a mind.', conditionSchema),
  vary: setting('The most hours by which a resident is late, drawn for each resident and day.', between(0, 6), 0.25),
});

export const routinesSchema = option(
  'Days that residents follow, by name. Of the entries that hold, the last one listed is in force. Needs a clock.',
  table(z.array(entry).check(z.maxLength(MOST_ROUTINE_ENTRIES))),
);

export type EntrySpec = z.output<typeof entry>;
