import * as z from 'zod/mini';
import { isRecord } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import { checkWorld } from '../schema/check.js';
import { checkDefinitionCounts } from '../schema/definition-counts.js';
import { worldHeader } from '../schema/fields.js';
import { mapProblems } from '../schema/map.js';
import { withInlineMap } from '../schema/map-host.js';
import { brainProblems } from './brains.js';
import type { EconomyWorld } from './economy/settings.js';
import { coreSections } from './economy/settings.js';
import { checkPopulation, counterPlaces, nameProblems } from './economy/validate.js';
import { calendarProblems } from './engine/settings.js';
import type { MarketWorld } from './generated/world.js';
import { routineProblems } from './people/routines/timetable.js';
import { placeProblems } from './people/validate.js';
import type { Declaration } from './schema/declaration.js';
import type { BuiltIn } from './systems.js';
import { DECLARATIONS, isOn, OPTIONAL_SYSTEMS, SYSTEMS, settingsOf } from './systems.js';

type SystemSections = {
  [System in BuiltIn as System extends { readonly settings: z.ZodMiniType } ? System['name'] : never]: System extends {
    readonly settings: infer Schema;
  }
    ? Schema
    : never;
};

const systemSections = Object.fromEntries(
  DECLARATIONS.flatMap(({ name, settings }: Declaration) => (settings ? [[name, settings]] : [])),
) as SystemSections;

export const marketSchema = z.strictObject({ ...worldHeader('market'), ...coreSections, ...systemSections });

function withoutSystemsOff(input: unknown): unknown {
  if (!isRecord(input)) return input;
  const isOff = ([key, value]: [string, unknown]): boolean => value === null && OPTIONAL_SYSTEMS.includes(key);
  const entries = Object.entries(input);
  return entries.some(isOff) ? Object.fromEntries(entries.filter((entry) => !isOff(entry))) : input;
}

function systemProblems(world: EconomyWorld): Problem[] {
  const systems = SYSTEMS.filter((system) => isOn(system, world));
  return systems.flatMap((system) => [...(system.problems?.(world, settingsOf(system, world)) ?? [])]);
}

/** Checks a world and fills in its defaults. With `standalone`, names that only a host could register are faults. */
export function checkMarketWorld(input: unknown, standalone = false): MarketWorld {
  checkDefinitionCounts(input, ['routines']);
  return checkWorld(marketSchema, withInlineMap(withoutSystemsOff(input)), (world): Problem[] => {
    const ofMap = world.map ? mapProblems(world.map) : [];
    if (ofMap.length === 0) checkPopulation(world);
    return [
      ...(ofMap.length > 0 ? ofMap : [...nameProblems(world), ...placeProblems(world, counterPlaces(world))]),
      ...calendarProblems(world.calendar),
      ...routineProblems(world, Object.keys(world.shops)),
      ...systemProblems(world),
      ...brainProblems(world, standalone ? {} : undefined),
    ];
  });
}
