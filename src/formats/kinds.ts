import type * as z from 'zod/mini';
import { checkMarketWorld, type MarketWorld, marketSchema } from '../market/world.js';
import { withMapFiles } from '../schema/map-file.js';
import { type BattleWorld, battleSchema, checkBattleWorld } from '../tactics/world.js';

/** A checked world with its defaults filled in, and no `extends` or file names left. `kind` tells which it is. */
export type World = MarketWorld | BattleWorld;

export interface Kind {
  /** What a file of this kind may hold, besides `extends`. */
  readonly schema: z.ZodMiniObject;
  readonly check: (world: unknown, standalone?: boolean) => World;
}

export const KINDS: ReadonlyMap<string, Kind> = new Map<string, Kind>([
  ['market', { schema: withMapFiles(marketSchema), check: checkMarketWorld }],
  ['battle', { schema: withMapFiles(battleSchema), check: checkBattleWorld }],
]);
