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
    command('shortage', { good: name, days, supply: z.optional(between(0, 1)), cost: z.optional(between(1, 100)) }),
    command('festival', { days, demand: z.optional(between(1, 10)) }),
  ],
  events: eventTypes<OccasionEvents>({ occasion: true }),
} as const;
