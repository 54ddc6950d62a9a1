import { between } from '../../../../schema/fields.js';
import { habits, section, setting, share, weight } from '../../../schema/fields.js';

export const attitudesSchema = section('Keepers favor their regulars, and refuse their foes.', {
  ...habits({
    discount: setting('The percentage that a regular gets off.', between(0, 100), 3),
    offense: setting(
      "The regard that a shopper loses for making trouble or speaking ill of the keeper's shop.",
      weight,
      3,
    ),
  }),
  regular: setting(
    'The regard that makes a regular. Each item bought earns its affinity in regard.',
    between(0.01, 1000),
    15,
  ),
  foe: setting('The regard below zero that makes a foe.', between(0.01, 1000), 5),
  fade: setting('The share of regard that is lost each night.', share, 0.04),
});
