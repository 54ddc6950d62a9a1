import { between, whole } from '../../../../schema/fields.js';
import { dayCount, group, option, range, setting, share } from '../../../schema/fields.js';
import { count, margin } from '../../fields.js';

export const merchantsSchema = group('How a shop with `keeper: merchant` reasons.', {
  margins: setting('The least and the most margin that it will set.', range(margin), [3, 500]),
  rivalry: setting(
    'The percentage of its share that it expects to lose for each 1% that it is dearer than rivals who answer its prices. Needs `thrift`.',
    whole(1, 30),
    6,
  ),
  quality: group('The share of the price that it thinks the very best quality is worth, over middling.', {
    staples: setting('For goods that people use up, and so judge every day.', share, 0.45),
    durables: setting('For the others.', share, 0.13),
  }),
  goodwill: setting(
    'The share of its profit on dear goods that it credits to the staples that bring people in.',
    share,
    0.3,
  ),
  cover: setting('The days of demand that it keeps on the shelf.', between(0, 1000), 3),
  onShow: setting('How many it keeps of a good that no shopper wants, for a player to buy.', count, 3),
  reserve: setting('The nights of rent that it keeps in hand.', between(0, 1000), 5),
  staleAfter: setting('The trading days without a sale after which it marks a good down.', whole(1, 1_000_000), 10),
  markdown: option("The least share that it takes off such a good's price each night; 0.1 if left out.", share),
  steadyAfter: option(
    'The nights for which a rival must hold its prices before it is freely undercut; 6 if left out.',
    whole(1, 1_000_000),
  ),
  brandEvery: setting('The days between reviews of its brands; 0 for never.', dayCount, 14),
});
