import * as z from 'zod/mini';
import { about, between, table, whole } from '../../../schema/fields.js';
import type { SettingsOf } from '../../engine/system.js';
import { group, label, option, section, setting, share } from '../../schema/fields.js';
import { template } from '../../schema/text.js';

/** No opinion goes further from 0 than this. */
export const MOST_OPINION = 100;
export const MOST_INTEREST = 10;
export const MOST_KINDS = 1000;

export const opinionPoints = between(-MOST_OPINION, MOST_OPINION);
const threshold = between(0.01, MOST_OPINION);
const story = template(['doer', 'victim', 'deed']);

const kind = z.strictObject({
  label,
  opinion: about("What it does to a witness's opinion of the doer. Below 0 is a misdeed.", opinionPoints),
  seenWithin: option('The cells within which it can be seen; 6 if left out.', between(0, 10_000)),
  text: option('What is said to have happened, such as "{doer} was caught stealing".', story),
  textAgainst: option('The same for a deed against somebody, such as "{doer} stole from {victim}".', story),
  interest: option(
    'How much it is talked about. The most striking price is 1. If left out, it is 1 plus half the size of `opinion`.',
    between(0, MOST_INTEREST),
  ),
  fade: option('The share of its effect that is lost each night, in place of the usual.', share),
});

export const deedsSchema = section('People see what others do, judge them by it, and pass it on.', {
  kinds: setting('The kinds of deed, by name. lie, nuisance, favor and death are built in.', table(kind), {}),
  victim: setting('How many times as much a deed counts with the one that it was done to.', between(1, 100), 2),
  loyalty: option(
    'The share by which a deed counts for more with a friend of its victim, and less with an enemy; 0.5 if left out.',
    share,
  ),
  bias: option(
    'The share by which a friend of the doer excuses a misdeed and praises a good deed. An enemy does the opposite. It is 0.25 if left out.',
    share,
  ),
  hearsay: setting('The share that a deed counts for when it is only heard of, and fully believed.', share, 0.6),
  fade: setting(
    'The share of its effect that a deed loses each night. It is divided by the size of an `opinion` above 1.',
    share,
    0.1,
  ),
  notable: setting('The opinion, above or below 0, that shows in a greeting.', threshold, 2),
  shun: setting('The opinion below 0 at which people stop believing somebody, or telling it news.', threshold, 6),
  remembered: setting(
    'The most deeds that are remembered. The faintest makes room, and leaves its effect on opinions.',
    whole(1, 10_000),
    200,
  ),
  mourning: setting(
    'The days for which family mourn. Others mourn for less, by their closeness.',
    whole(0, 10_000),
    14,
  ),
  keepers: group("What a keeper's opinion of a customer does.", {
    markup: setting('The percentage added to prices for each point below 0.', between(0, 1000), 5),
    discount: setting('The percentage taken off for each point above 0, up to `refuse` points.', between(0, 10), 1),
    talkative: option('The chance that a visit to its counter brings talk of deeds; 0.5 if left out.', share),
    refuse: setting('The opinion below 0 at which it will not deal.', threshold, 10),
    weight: setting(
      "What each point of a shopper's opinion of the keeper adds to the shop's score.",
      between(0, 1000),
      0.3,
    ),
  }),
});

export type DeedSettings = SettingsOf<typeof deedsSchema>;
export type KindSpec = z.output<typeof kind>;
