import * as z from 'zod/mini';
import { nameOf, table, whole } from '../../../../schema/fields.js';
import { dayCount, group, label, option, points, setting, share } from '../../../schema/fields.js';
import { goodOrTag, quality } from '../../fields.js';

const need = z.strictObject({
  label,
  order: setting('Needs are met from the lowest order up, then by id.', z.number(), 0),
  uses: goodOrTag.check(
    z.describe('The good that it uses up, or a tag. It takes the oldest of the good that will spoil first.'),
  ),
  lasts: setting('The nights that one item provides for, such as three clean outfits from a wash.', whole(1, 1000), 1),
  tool: option('A good or a tag, without which the item cannot be used.', goodOrTag),
  toolWear: setting("The days that a bad item takes off the tool's lifetime.", dayCount, 0),
  sureAt: setting('The quality from which an item always works. Below it, the chance falls in proportion.', quality, 0),
  meal: setting('Whether going without counts as a missed meal.', z.boolean(), false),
  personal: option(
    'Makes it a need that only some have, such as an illness. Whoever has it also wants the good.',
    z.strictObject({
      shoppers: setting('Who has it at the start.', z.array(nameOf('shopper', 'shoppers')), []),
      chance: setting('The chance, each night, that anybody else gets it.', share, 0),
      endsAfter: option(
        'The times that it must be met before it is gone. It stays for good if left out.',
        whole(1, 1_000_000),
      ),
    }),
  ),
  feelings: group("How the relationship with the item's seller changes.", {
    good: setting('When a good item works.', points, 0),
    middling: setting('When a middling item works.', points, 0),
    bad: setting('When a bad item works.', points, 0),
    failed: setting('When an item fails.', points, 0),
    broken: setting('For the seller of the broken tool or store, each night that the need goes unmet.', points, 0),
  }),
});

export const needsSchema = setting('What shoppers use up each night, by name.', table(need), {});
