import * as z from 'zod/mini';
import { about, between, nameOf, table, whole } from '../../../../schema/fields.js';
import { label, option, range, setting, share } from '../../../schema/fields.js';
import { goodName, shopName } from '../../fields.js';

export const MOST_HAPPENINGS = 1000;

const factors = table(between(0, 100), goodName);
const days = whole(1, 1_000_000);

const happening = z.strictObject({
  label,
  days: about('How many days it lasts, or a range to draw that from.', z.union([days, range(days)])),
  from: option('The day on which it first begins.', days),
  every: option('With `from`: the days after which it begins again, as a season does.', days),
  chance: option('The chance, each morning, that it begins.', share),
  during: option('With `chance`: another happening that must be under way.', nameOf('happening', 'happenings')),
  yields: setting('Multiplies what recipes make of each good. Needs `work`.', factors, {}),
  costs: setting('Multiplies what shops pay for each good.', table(between(0.01, 100), goodName), {}),
  supply: setting('The share of a shelf that the wholesaler can fill, for each good.', table(share, goodName), {}),
  demand: setting('Multiplies how many of each good shoppers buy up to.', factors, {}),
  shops: option('The only shops whose yields, costs and supply it touches.', z.array(shopName)),
});

export const happeningsSchema = option(
  'Seasons, weather, harvests and mishaps, by name. One with no `from` or `chance` begins only by command.',
  table(happening),
);

export type HappeningSpec = z.output<typeof happening>;

export interface HappeningEvents {
  /** A season, a mishap or another of the world's `happenings` began or ended. */
  happening: { happening: string; label: string; active: boolean };
}
