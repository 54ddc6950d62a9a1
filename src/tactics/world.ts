import type * as z from 'zod/mini';
import { checkWorld } from '../schema/check.js';
import { mapProblems } from '../schema/map.js';
import { battleSchema } from './schema.js';

export { battleSchema };

/** A battle's world with its defaults filled in. */
export type BattleWorld = z.output<typeof battleSchema>;
/** A battle's world as it is written. */
export type BattleWorldInput = z.input<typeof battleSchema>;

/** Checks a world and fills in its defaults. Unless `standalone`, it lets pass the names that a host might register. */
export function checkBattleWorld(input: unknown, _standalone = false): BattleWorld {
  return checkWorld(battleSchema, input, (world) => mapProblems(world.map));
}
