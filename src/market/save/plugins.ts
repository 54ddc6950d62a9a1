// Saves and restores the systems that use the public interface, and the commands that wait.

import { getOwn, isRecord, sortedEntries } from '../../core/data.js';
import { DenizenError, formatProblem } from '../../core/errors.js';
import { restoreRandom } from '../../core/random.js';
import { checkNesting } from '../../schema/check.js';
import { checkStandard } from '../../schema/host-sections.js';
import { checkCommand } from '../commands.js';
import { copyPlainData } from '../host/plain-data.js';
import type { Plugin } from '../host/plugin.js';
import type { LentNames, MarketRun } from '../host/run.js';
import { damaged } from '../schema/saved.js';
import type { MarketSystem } from '../system-api.js';
import type { SavedMarket } from './format.js';
import type { Patch } from './patch.js';

/** A copy of a system's state, or undefined if it has none. */
export function stateOf({ context, system }: Plugin): unknown {
  return context.state === undefined
    ? undefined
    : copyPlainData(context.state, `The state of the system "${system.name}"`);
}

function lentNames({ conditions = {}, actions = {}, measures = {}, commands = {} }: MarketSystem): LentNames {
  return {
    conditions: Object.keys(conditions),
    actions: Object.keys(actions),
    measures: Object.keys(measures),
    commands: Object.keys(commands),
  };
}

export function writePlugins({ plugins, systems, missingSystems }: MarketRun): SavedMarket['plugins'] {
  const saved: SavedMarket['plugins'] = {};
  for (const [name, lends] of missingSystems)
    saved[name] = { lends: copyPlainData(lends, name) as LentNames, missing: true };
  for (const [name, plugin] of plugins) {
    const state = stateOf(plugin);
    saved[name] = {
      ...(state !== undefined && { state }),
      random: [...plugin.random.save()],
      ...(systems.includes(plugin.system) && { lends: lentNames(plugin.system) }),
    };
  }
  return saved;
}

/** The game's own systems that a save holds and `systems` lacks. */
export function missingSystemsOf({ plugins }: SavedMarket, systems: readonly MarketSystem[]): Map<string, LentNames> {
  const isGiven = (name: string): boolean => systems.some((system) => system.name === name);
  return new Map(
    sortedEntries(plugins).flatMap(([name, { lends }]) => (lends && !isGiven(name) ? [[name, lends]] : [])),
  );
}

function readState({ system: { name, stateSchema } }: Plugin, saved: unknown): unknown {
  checkNesting(saved);
  const state = copyPlainData(saved, `The state of the system "${name}"`);
  if (!stateSchema) return state;
  const {
    value,
    problems: [problem],
  } = checkStandard(stateSchema, state, `The state of the system "${name}"`);
  return problem ? damaged(formatProblem({ ...problem, path: [name, ...problem.path] })) : value;
}

/** A system that the save lacks starts afresh. */
export function readPlugins({ plugins, systems }: MarketRun, saved: SavedMarket['plugins'], patch: Patch): void {
  for (const [name, { lends, missing }] of sortedEntries(saved)) {
    if (lends && !missing && !plugins.has(name)) patch.note('dropped', 'system', name);
  }
  for (const [name, plugin] of plugins) {
    const part = getOwn(saved, name);
    if (systems.includes(plugin.system)) {
      if (!part || part.missing) patch.note('added', 'system', name);
    } else if (plugin.system.state && part?.state === undefined)
      patch.excuse(`the market has nothing saved for ${name}.`);
    if (part?.state !== undefined) plugin.context.state = readState(plugin, part.state);
    if (part?.random) plugin.random = restoreRandom(part.random);
    plugin.syncIdle();
  }
}

/** A waiting command that a game's system no longer has is dropped. */
export function readQueues({ runner, commands }: MarketRun, saved: SavedMarket, patch: Patch): void {
  const gone = Object.values(saved.plugins).flatMap(
    ({ lends }) => lends?.commands.filter((type) => !commands.has(type)) ?? [],
  );
  for (const queue of ['queued', 'queuedBySystems'] as const) {
    for (const command of saved[queue]) {
      const type = gone.find((each) => isRecord(command) && command.type === each);
      if (type !== undefined) {
        patch.note('dropped', 'command', type);
        continue;
      }
      try {
        runner[queue].push(checkCommand(command, commands));
      } catch (error) {
        if (!(error instanceof DenizenError)) throw error;
        damaged(`a waiting command is unsound. ${error.message}`, error);
      }
    }
  }
}
