// The settings of residents and their town. The economy adds its own fields to each group.

import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits.js';
import { about, between, cell, nameOf, table, whole } from '../../schema/fields.js';
import { mapSchema } from '../../schema/map.js';
import { anyStateSchema, mindSchema, statesSchema } from '../../schema/mind.js';
import type { CalendarSettings } from '../engine/settings.js';
import {
  duration,
  hostData,
  hour,
  label,
  looks,
  MOST_SECONDS,
  option,
  personalityName,
  points,
  range,
  setting,
} from '../schema/fields.js';
import type { placesSchema } from './places/schema.js';
import type { routinesSchema } from './routines/schema.js';

/** The brain of every shopper that names no other. */
export const USUAL_BRAIN = 'shopper';

const brain = option('Its own brain, from `brains`.', nameOf('brain', 'brains', { builtIn: [USUAL_BRAIN] }));

const routine = option('What it does through the day, from `routines`.', nameOf('routine', 'routines'));

const brainSchema = z.strictObject({
  states: option('States that replace or add to those of the built-in trip, by name.', statesSchema),
  anyState: option('Transitions that every state of the trip has, ahead of its own.', anyStateSchema),
  mind: option('A whole mind, to run each morning in place of the built-in trip.', mindSchema),
});

export const personalityFields = {
  ...looks,
  affinity: setting('How much it takes to other personalities.', table(points, personalityName), {}),
  brain,
  routine,
  goesOut: option('The hours between which it likes to set out. Needs a clock.', range(hour)),
};

export const residentFields = {
  label,
  personality: about('Its personality.', personalityName),
  brain,
  routine,
  data: option("The game's own data about it.", hostData),
  home: option('The cell of its door. If left out, it is given one of `homes`.', cell),
  player: option('The host plays it: it has no needs, and acts only by command.', z.boolean()),
};

/** These are part of the section `shopping`. */
export const tripFields = {
  affinity: setting('The affinity between personalities that name none.', points, 0.75),
  setOut: setting('Shoppers leave home within this many seconds of opening time.', between(0, MOST_SECONDS), 10),
  speed: setting('Cells walked in a second, on terrain that costs 1.', between(0.01, 1000), 3),
  turn: setting('The seconds that a turn at the counter takes.', duration, 4),
};

export const populationFields = {
  size: setting('How many.', whole(0, LIMITS.shoppers * 1000), 0),
  mix: option('The weight of each personality; all alike if left out.', table(between(0, 1000), personalityName)),
  names: option('Labels to give them, in turn.', z.array(z.string())),
  district: option('Makes a city: the map, with its shops and homes, is repeated for each this many.', whole(1)),
};

export const townSections = {
  brains: setting('Brains by name. The one named shopper is the usual one.', table(brainSchema), {}),
  map: about('The ground that shoppers walk on.', mapSchema({})),
  homes: setting('The doors that shoppers live behind. Several may share one.', z.array(cell).check(z.minLength(1)), [
    [0, 0],
  ]),
  squares: setting('The cells around which people gather.', z.array(cell), []),
};

type Settings<Fields extends z.core.$ZodShape> = z.output<z.ZodMiniObject<Fields>>;

export type ResidentSpec = Settings<typeof residentFields>;

/** As much of a checked world as this layer knows of. */
export interface TownWorld extends Settings<typeof townSections> {
  readonly calendar: CalendarSettings;
  readonly places?: z.output<typeof placesSchema>;
  readonly routines?: z.output<typeof routinesSchema>;
  readonly personalities: Record<string, Settings<typeof personalityFields>>;
  readonly shoppers: Record<string, ResidentSpec>;
  readonly population: Settings<typeof populationFields>;
  readonly shopping: Settings<typeof tripFields>;
}
