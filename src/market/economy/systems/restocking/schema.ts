import * as z from 'zod/mini';
import { whole } from '../../../../schema/fields.js';
import { group, setting } from '../../../schema/fields.js';
import { goodName } from '../../fields.js';

export const restockingSchema = group('How shops refill their shelves, before day 1 and every night.', {
  order: setting('The goods that a shop buys first. The others follow, by id.', z.array(goodName), []),
  evenness: setting('The most percentage points by which one shelf may be fuller than another.', whole(0, 100), 100),
});
