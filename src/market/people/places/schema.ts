import * as z from 'zod/mini';
import { LIMITS } from '../../../core/limits.js';
import { about, cell, table, whole } from '../../../schema/fields.js';
import { hourSpan, looks, option, setting } from '../../schema/fields.js';

/** Where a resident lives. It can be named wherever a place can. */
export const HOME = 'home';

export const MOST_PLACES = 10_000;

const place = z.strictObject({
  ...looks,
  at: about('Its cell. People stand on the open cells nearest to it. For a place indoors, this is the door.', cell),
  social: setting('Whether people there talk often. Elsewhere they seldom do.', z.boolean(), false),
  indoors: setting('Whether people there are out of sight, and left out of `poses()`.', z.boolean(), false),
  hours: option('When it is open. The hours may pass midnight. Needs a clock.', hourSpan),
  capacity: option('How many people it has room for.', whole(1, LIMITS.shoppers)),
});

export const placesSchema = option(
  'The places that routines, brains and commands can send people to, by id.',
  table(place),
);

export type PlaceSpec = z.output<typeof place>;

export interface PlaceEvents {
  /** It has arrived at a place, or has begun something else there. */
  placeReached: { shopper: string; place: string; doing: string | null };
  placeLeft: { shopper: string; place: string };
}
