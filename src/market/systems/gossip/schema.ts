import { whole } from '../../../schema/fields.js';
import { habits, margin, section, setting, share, weight } from '../../fields.js';

export const gossipSchema = section('Shoppers form beliefs about shops, prices and brands, and pass them on.', {
  ...habits({
    trust: setting('The share of its strength that a belief keeps when it hears it from a stranger.', share, 0.7),
    smear: setting('As a keeper, its chance of talking down a rival to a customer.', share, 0.08),
    lies: setting('As a keeper, its chance of doing so even when the rival sells good things.', share, 0.4),
  }),
  weight: setting("What the best or worst news, fully believed, does to a shop's score or a brand's.", weight, 4),
  memory: setting('The most beliefs that a shopper holds. The faintest makes room.', whole(1, 100), 8),
  fade: setting('The share of its strength that a belief loses each night.', share, 0.06),
  yields: setting("The share of its strength that hearsay loses to the shopper's own experience.", share, 0.7),
  fairMargin: setting('Prices well above or below this margin are worth a remark.', margin, 35),
  grudge: setting('The relationship that a keeper loses with a shopper who finds it out in a lie.', weight, 3),
});
