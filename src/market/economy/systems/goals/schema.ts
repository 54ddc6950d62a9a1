import { between } from '../../../../schema/fields.js';
import { habits, section, setting, share, weight } from '../../../schema/fields.js';

export const goalsSchema = section('Each morning a planner picks one goal for a shopper, besides its usual errands.', {
  ...habits({
    stockUp: setting('The priority of laying in enough for the days when shops are shut.', weight, 3),
    equip: setting('The priority of getting something dear that it lacks, such as a fridge.', weight, 2),
    seeFriend: setting('The priority of seeing a friend, for each week since it had company.', weight, 1.5),
    lonelyAfter: setting('The days without company after which it wants some.', between(0, 1_000_000), 6),
  }),
  savings: setting(
    'The cash that it wants in hand for something dear, as a multiple of the base price.',
    between(1, 100),
    1.4,
  ),
  scrimping: setting('The share of its upkeep that it still spends while it saves.', share, 0.2),
});
