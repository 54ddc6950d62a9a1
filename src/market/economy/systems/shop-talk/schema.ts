import * as z from 'zod/mini';
import { between } from '../../../../schema/fields.js';
import { habits, option, section, setting, share, weight } from '../../../schema/fields.js';
import { template } from '../../../schema/text.js';
import { listenerFields, memoryFields } from '../../../social/gossip/settings.js';
import { margin } from '../../fields.js';

/** The `story` of a belief, for each way in which one begins. */
export const USUAL_STORIES = {
  triedShop: '{who} had {grade} {good} from {subject}',
  triedBrand: '{who} had {grade} {good} of the brand {subject}',
  claimed: '{who} let it be known that {subject} is {grade}',
  lied: '{who} made it up that {subject} is {grade}',
  sawPrice: '{who} saw {good} at {subject} for {price}',
  claimedPrice: '{who} claimed to have seen {good} at {subject} for {price}',
  good: 'good',
  bad: 'bad',
} as const;

const story = template(['who', 'subject', 'good', 'grade', 'price']);

const stories = z.strictObject({
  triedShop: option("Somebody tried a shop's item.", story),
  triedBrand: option("Somebody tried a brand's item.", story),
  claimed: option('Somebody said that a shop or a brand is good or bad.', story),
  lied: option('The same, when it was a lie.', story),
  sawPrice: option('Somebody saw a price.', story),
  claimedPrice: option('Somebody named a price.', story),
  good: option('The word for {grade} in good news.', z.string()),
  bad: option('The word for {grade} in bad news.', z.string()),
});

export const gossipSchema = section('Shoppers form beliefs about shops, prices and brands, and pass them on.', {
  ...habits({
    ...listenerFields,
    smear: setting('As a keeper, its chance of talking down a rival to a customer.', share, 0.08),
    lies: setting('As a keeper, its chance of doing so even when the rival sells good things.', share, 0.4),
  }),
  weight: setting("What the best or worst news, fully believed, does to a shop's score or a brand's.", weight, 4),
  ...memoryFields,
  stories: option(
    "Your own words for a belief's `story`. The blanks are {who}, {subject}, {good}, {grade} and {price}.",
    stories,
  ),
  fairMargin: setting('Prices well above or below this margin are worth a remark.', margin, 35),
  grudge: setting('The relationship that a keeper loses with a shopper who finds it out in a lie.', weight, 3),
  newsworthy: option(
    'The share of the base price by which a price must differ from a fair one to be news; 0.15 if left out.',
    between(0.01, 100),
  ),
  betrayal: option(
    "The share of a shopper's trust that a keeper loses for each lie that is found out; 0.6 if left out.",
    share,
  ),
  forgiveness: option('The share of trust that such a keeper regains each night; 0.01 if left out.', share),
});
