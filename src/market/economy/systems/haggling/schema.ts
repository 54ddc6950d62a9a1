import { between } from '../../../../schema/fields.js';
import { duration, habits, range, section, setting, share } from '../../../schema/fields.js';

export const hagglingSchema = section('Shoppers make offers at a shop with `keeper: player`, and wait for an answer.', {
  ...habits({
    chance: setting(
      'The chance of an offer for something that it would buy anyway. If it would not, it always tries.',
      share,
      0.5,
    ),
    patience: setting('The seconds that it waits for an answer.', duration, 10),
    cut: setting(
      'The percentage by which its offer is below the most that it would pay.',
      range(between(0, 100)),
      [5, 20],
    ),
  }),
});
