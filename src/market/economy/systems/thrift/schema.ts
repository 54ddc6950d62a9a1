import { between, whole } from '../../../../schema/fields.js';
import { dayCount, habits, range, section, setting, share, weight } from '../../../schema/fields.js';
import { margin } from '../../fields.js';

export const thriftSchema = section('Shoppers weigh prices and queues, from what they have seen or heard.', {
  ...habits({
    weight: setting("What a price twice the base price takes off a shop's score.", weight, 22),
    tolerance: setting(
      'The percentage over base price that a shopper of usual means will pay.',
      between(0, 100_000),
      90,
    ),
    whim: setting('The chance, each day, of trying some other shop first.', share, 0.08),
    queue: setting(
      'The longest queue that it joins to look, while there is another shop to see.',
      whole(0, 1000),
      1000,
    ),
  }),
  spread: setting("The share by which one shopper's tolerance may differ from its personality's.", share, 0.25),
  means: setting(
    'The range of its means, as a multiple of the usual. Means raise tolerance and lower weight.',
    range(between(0.01, 100)),
    [0.6, 1.4],
  ),
  hunger: setting('Multiplies its tolerance for food when it has none.', between(1, 100), 4),
  spare: setting('Multiplies its tolerance for what it is not yet short of.', share, 0.75),
  usualMargin: setting('The margin that it expects of a shop that it has not seen lately.', margin, 35),
  memory: setting('The days after which a price that it saw counts for half.', between(0.01, 1_000_000), 10),
  putOff: setting('The days for which it makes no trip for what it found too dear.', dayCount, 2),
});
