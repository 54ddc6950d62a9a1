import * as z from 'zod/mini';
import { about, between, table } from '../../../../schema/fields.js';
import { looks, range, section, setting, share, weight } from '../../../schema/fields.js';
import { goodName, quality } from '../../fields.js';

const make = z.strictObject({
  ...looks,
  good: about('The good that it is a brand of.', goodName),
  price: about('What a shop pays for one.', between(0.01, 1_000_000)),
  quality: about('The range of its quality.', range(quality)),
});

export const brandsSchema = section(
  'Quality and wholesale price belong to brands. A shop starts with those nearest to its own `quality`.',
  {
    makes: about('The brands, by name.', table(make)),
    weight: setting('What a brand that it loves adds to an offer.', weight, 4),
    learning: setting('The share by which each item moves its liking toward what that item deserved.', share, 0.4),
  },
);
