import * as z from 'zod/mini';
import { dayCount, option, section, setting } from '../../../schema/fields.js';

export const newcomersSchema = section(
  "A merchant takes over a bankrupt shop's stall, as a new shop with a clean name.",
  {
    after: setting('The days that the stall stands empty.', dayCount, 14),
    names: option('Labels for their shops, to draw from.', z.array(z.string())),
  },
);
