import * as z from 'zod/mini';
import { between, whole } from '../../../schema/fields.js';
import { command } from '../../schema/command.js';
import { eventTypes } from '../../schema/declaration.js';
import { name } from '../../schema/fields.js';

const days = whole(1, 1_000_000);

export interface OccasionEvents {
  /** A shortage or a festival began or ended. */
  occasion: { kind: 'shortage' | 'festival'; good: string | null; active: boolean };
}

export const OCCASIONS = {
  name: 'occasions',
  commands: [
    /** Shops can fill only the share `supply` of a shelf of this good, at `cost` times the price. */
    command('shortage', { good: name, days, supply: z.optional(between(0, 1)), cost: z.optional(between(1, 100)) }),
    /** Everyone goes to the square, and buys `demand` times as much. */
    command('festival', { days, demand: z.optional(between(1, 10)) }),
  ],
  events: eventTypes<OccasionEvents>({ occasion: true }),
} as const;
