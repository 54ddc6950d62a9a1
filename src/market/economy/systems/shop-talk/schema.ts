import { between } from '../../../../schema/fields.js';
import { habits, option, section, setting, share, weight } from '../../../schema/fields.js';
import { listenerFields, memoryFields } from '../../../social/gossip/settings.js';
import { margin } from '../../fields.js';

export const gossipSchema = section('Shoppers form beliefs about shops, prices and brands, and pass them on.', {
  ...habits({
    ...listenerFields,
    smear: setting('As a keeper, its chance of talking down a rival to a customer.', share, 0.08),
    lies: setting('As a keeper, its chance of doing so even when the rival sells good things.', share, 0.4),
  }),
  weight: setting("What the best or worst news, fully believed, does to a shop's score or a brand's.", weight, 4),
  ...memoryFields,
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
