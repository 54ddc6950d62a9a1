// The half of each kind's descriptor that reading a file needs. It imports no engine; `src/kinds` adds the other half.

import * as z from 'zod/mini';
import type { MarketWorld } from '../market/generated/world.js';
import { checkMarketWorld, marketSchema } from '../market/world.js';
import { checkHostSections, checkSectionOwners, type SectionOwner } from '../schema/host-sections.js';
import { withMapFiles } from '../schema/map-file.js';
import type { BattleWorld } from '../tactics/generated/world.js';
import { battleSchema, checkBattleWorld } from '../tactics/world.js';
import type { World } from './world-type.js';

export interface WorldFormat<Checked extends World = World> {
  readonly name: Checked['kind'];
  /** What a file of this kind may hold, besides `extends`. */
  schema(systems?: readonly SectionOwner[]): z.ZodMiniObject;
  /** With `standalone`, names that only a host could register are problems. */
  check(world: unknown, standalone?: boolean, systems?: readonly SectionOwner[]): Checked;
  /** How many characters the world begins with. */
  headcount(world: Checked): number;
}

const marketFile = withMapFiles(marketSchema);
const battleFile = withMapFiles(battleSchema);
const MARKET_KEYS = Object.keys(marketSchema.shape);

export const marketFormat: WorldFormat<MarketWorld> = {
  name: 'market',
  schema(systems = []): z.ZodMiniObject {
    checkSectionOwners(systems, MARKET_KEYS);
    const sections = Object.fromEntries(systems.map(({ name }) => [name, z.unknown()]));
    return systems.length > 0 ? z.extend(marketFile, sections) : marketFile;
  },
  check: (world, standalone, systems = []) =>
    checkHostSections(world, systems, MARKET_KEYS, (rest) => checkMarketWorld(rest, standalone)).world,
  headcount: (world) => Object.keys(world.shoppers).length + world.population.size,
};

/** A battle has no systems, and ignores them, so that a game can load all its worlds with the same options. */
export const battleFormat: WorldFormat<BattleWorld> = {
  name: 'battle',
  schema: () => battleFile,
  check: (world, standalone) => checkBattleWorld(world, standalone),
  headcount: (world) => Object.keys(world.units).length,
};

export const WORLD_FORMATS: ReadonlyMap<string, WorldFormat> = new Map(
  [marketFormat, battleFormat].map((format) => [format.name, format]),
);
