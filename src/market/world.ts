import type * as z from 'zod/mini';
import { isRecord } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import type { Grid } from '../nav/index.js';
import { checkWorld } from '../schema/check.js';
import type { Written } from '../schema/fields.js';
import { mapProblems } from '../schema/map.js';
import { withInlineMap } from '../schema/map-host.js';
import { marketSchema, OPTIONAL_SYSTEMS } from './schema.js';
import { calendarProblems, checkPopulation, nameProblems, placeProblems } from './soundness.js';
import { brainProblems } from './trip/brain.js';

export { marketSchema };

/** A checked market world, with every default filled in. */
export type MarketWorld = z.output<typeof marketSchema>;

type Settings = z.input<typeof marketSchema>;
type OptionalSystem = keyof typeof OPTIONAL_SYSTEMS & keyof Settings;

/** A market world as it is written. Its `map` may also be a grid that the host has made, and a system null for off. */
export type MarketWorldInput = Written<Omit<Settings, 'map' | OptionalSystem>> & {
  readonly [Name in OptionalSystem]?: Written<Settings[Name]> | null;
} & { readonly map?: Written<Settings['map']> | Grid };

function withoutSystemsOff(input: unknown): unknown {
  if (!isRecord(input)) return input;
  const isOff = ([key, value]: [string, unknown]): boolean => value === null && Object.hasOwn(OPTIONAL_SYSTEMS, key);
  const entries = Object.entries(input);
  return entries.some(isOff) ? Object.fromEntries(entries.filter((entry) => !isOff(entry))) : input;
}

/** Checks a world and fills in its defaults. With `standalone`, names that only a host could register are faults. */
export function checkMarketWorld(input: unknown, standalone = false): MarketWorld {
  return checkWorld(marketSchema, withInlineMap(withoutSystemsOff(input)), (world): Problem[] => {
    const ofMap = world.map ? mapProblems(world.map) : [];
    if (ofMap.length === 0) checkPopulation(world);
    return [
      ...(ofMap.length > 0 ? ofMap : [...nameProblems(world), ...placeProblems(world)]),
      ...calendarProblems(world),
      ...brainProblems(world, standalone ? {} : undefined),
    ];
  });
}
