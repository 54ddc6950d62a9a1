import type * as z from 'zod/mini';
import { TRACE } from '../../schema/fields.js';
import type { MarketSystem } from '../../system-api.js';
import type { fadingSchema } from './schema.js';
import { FADING } from './schema.js';

/** Relationships with shops fade each night, and have a limit. */
export const fading: MarketSystem<NonNullable<z.output<typeof fadingSchema>>> = {
  name: FADING.name,
  adjust: {
    relationshipOvernight({ settings: { rate, most } }, relationship): number {
      const left = Math.max(-most, Math.min(most, relationship)) * (1 - rate);
      return Math.abs(left) < TRACE ? 0 : left;
    },
  },
};
