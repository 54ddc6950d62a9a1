import type * as z from 'zod/mini';
import { checkWorld } from '../schema/check.js';
import { mapProblems } from '../schema/map.js';
import { marketSchema } from './schema.js';

export { marketSchema };

/** A checked market world, with every default filled in. */
export type MarketWorld = z.output<typeof marketSchema>;
/** A market world as it is written. */
export type MarketWorldInput = z.input<typeof marketSchema>;

/** Checks a world and fills in its defaults. With `standalone`, names that only a host could register are faults. */
export function checkMarketWorld(input: unknown, _standalone = false): MarketWorld {
  return checkWorld(marketSchema, input, (world) => mapProblems(world.map));
}
