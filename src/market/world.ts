import type * as z from 'zod/mini';
import type { Problem } from '../core/errors.js';
import type { Grid } from '../nav/index.js';
import { checkWorld } from '../schema/check.js';
import type { Written } from '../schema/fields.js';
import { mapProblems } from '../schema/map.js';
import { withInlineMap } from '../schema/map-host.js';
import { marketSchema } from './schema.js';
import { calendarProblems, checkPopulation, nameProblems, placeProblems } from './soundness.js';
import { brainProblems } from './trip/brain.js';

export { marketSchema };

/** A checked market world, with every default filled in. */
export type MarketWorld = z.output<typeof marketSchema>;
/** A market world as it is written. Its `map` may also be a grid that the host has already made. */
export type MarketWorldInput = Written<Omit<z.input<typeof marketSchema>, 'map'>> & {
  map?: Written<z.input<typeof marketSchema>['map']> | Grid;
};

/** Checks a world and fills in its defaults. With `standalone`, names that only a host could register are faults. */
export function checkMarketWorld(input: unknown, standalone = false): MarketWorld {
  return checkWorld(marketSchema, withInlineMap(input), (world): Problem[] => {
    const ofMap = world.map ? mapProblems(world.map) : [];
    if (ofMap.length === 0) checkPopulation(world);
    return [
      ...(ofMap.length > 0 ? ofMap : [...nameProblems(world), ...placeProblems(world)]),
      ...calendarProblems(world),
      ...brainProblems(world, standalone ? {} : undefined),
    ];
  });
}
