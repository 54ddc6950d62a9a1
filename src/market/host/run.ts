import type { Economy } from '../economy/economy.js';
import type { Runner } from '../engine/runner.js';
import type { MarketWorld } from '../generated/world.js';
import type { MarketSystem, SystemCommand } from '../system-api.js';
import type { Plugin } from './plugin.js';

/** The names that a system gave to brains and to commands. A save keeps them, in case the system is later missing. */
export interface LentNames {
  conditions: string[];
  actions: string[];
  measures: string[];
  commands: string[];
}

/** Everything behind one `Market`. */
export interface MarketRun {
  readonly sim: Economy;
  readonly runner: Runner;
  /** The checked world, with the sections of the game's own systems as they were written. */
  readonly world: MarketWorld;
  /** By name. The built-in ones come first. */
  readonly plugins: Map<string, Plugin>;
  /** The game's own systems, and their commands by type. */
  readonly systems: readonly MarketSystem[];
  readonly commands: ReadonlyMap<string, SystemCommand>;
  /** Systems that a restored run once had. The world's brains may still name what they lent. */
  readonly missingSystems: ReadonlyMap<string, LentNames>;
}
