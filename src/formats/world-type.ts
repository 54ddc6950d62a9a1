import type { MarketWorld } from '../market/generated/world.js';
import type { BattleWorld } from '../tactics/generated/world.js';

/** A checked world with its defaults filled in, and no `extends` or file names left. `kind` tells which it is. */
export type World = MarketWorld | BattleWorld;
