// From a world and options to an empty run.

import type { Behaviors, Mind } from '../mind/index.js';
import type { HostSections } from '../schema/host-sections.js';
import { checkHostSections } from '../schema/host-sections.js';
import type { Market, MarketOptions } from './api.js';
import type { CompiledBrains } from './brains.js';
import { builtInBehaviors, compileBrains, mergeBehaviors } from './brains.js';
import { commandTypesOf } from './commands.js';
import { CompiledWorld } from './economy/compiled-world.js';
import { Economy } from './economy/economy.js';
import type { Shopper } from './economy/shoppers/shopper.js';
import { Runner } from './engine/runner.js';
import { EVENT_TYPES } from './events.js';
import type { MarketWorld } from './generated/world.js';
import { addAdjusters } from './host/adjusters.js';
import { lendOptions, lendPlugin } from './host/behaviors.js';
import { RESERVED_NAMES } from './host/options.js';
import { copyPlainData } from './host/plain-data.js';
import { Plugin } from './host/plugin.js';
import type { MarketRun } from './host/run.js';
import { RunningMarket } from './market.js';
import { think } from './people/brain/think.js';
import type { Brain, Resident } from './people/resident.js';
import { PLUGINS } from './plugins/list.js';
import { illegal } from './schema/refusals.js';
import type { MarketSystem } from './system-api.js';
import { isOn, OPTIONAL_SYSTEMS, SYSTEMS, settingsOf } from './systems.js';
import { checkMarketWorld } from './world.js';

/** Both hold only what a frozen world compiles to, so they cannot change a run. */
const compiledRules = new WeakMap<object, CompiledWorld>();
const compiledBrains = new WeakMap<CompiledWorld, CompiledBrains>();

function isDeeplyFrozen(value: unknown): boolean {
  return (
    typeof value !== 'object' ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
  );
}

function frozenCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_, value) => Object.freeze(value));
}

export function rulesOf(input: unknown): CompiledWorld {
  const known = compiledRules.get(input as object);
  if (known) return known;
  const rules = new CompiledWorld(frozenCopy(checkMarketWorld(input)));
  compiledRules.set(rules.world, rules);
  if (isDeeplyFrozen(input)) compiledRules.set(input as object, rules);
  return rules;
}

/** A world with the sections of a game's own systems. */
export interface LoadedWorld extends HostSections<MarketWorld> {
  readonly rules: CompiledWorld;
}

/** `known` is what the built-in sections compile to, if the caller has that already. */
export function loadMarketWorld(
  input: unknown,
  systems: readonly MarketSystem[] = [],
  known?: CompiledWorld,
): LoadedWorld {
  const checked = systems.length === 0 ? compiledRules.get(input as object) : undefined;
  if (checked) return { rules: checked, world: checked.world as MarketWorld, settings: new Map() };
  let rules = known as CompiledWorld;
  const { world, settings } = checkHostSections(input, systems, RESERVED_NAMES, (rest) => {
    rules ??= rulesOf(rest);
    return rules.world as MarketWorld;
  });
  if (systems.length === 0) return { rules, world, settings };
  const own = systems.flatMap(({ name }) =>
    Object.hasOwn(world, name) ? [[name, copyPlainData(settingsOf({ name }, world), `The section "${name}"`)]] : [],
  );
  return { rules, world: Object.freeze({ ...world, ...frozenCopy(Object.fromEntries(own)) }), settings };
}

function lendsNothing({ conditions, actions, measures }: Behaviors<Shopper>): boolean {
  return Object.keys({ ...conditions, ...actions, ...measures }).length === 0;
}

function brainsOf(rules: CompiledWorld, lent: Behaviors<Shopper>): CompiledBrains {
  if (!lendsNothing(lent)) return compileBrains(rules.world, lent);
  const brains = compiledBrains.get(rules) ?? compileBrains(rules.world, lent);
  compiledBrains.set(rules, brains);
  return brains;
}

/** In place of a missing system's behaviors, conditions are false, actions fail and measures are 0. */
function standIns({ missingSystems, sim }: MarketRun): Behaviors<Shopper> {
  if (missingSystems.size === 0) return {};
  const builtIn = builtInBehaviors(sim.rules.world);
  const answering = <Answer>(
    sort: 'conditions' | 'actions' | 'measures',
    answer: Answer,
  ): Record<string, () => Answer> => {
    const names = [...missingSystems.values()].flatMap((lent) => lent[sort]);
    return Object.fromEntries(
      names.filter((name) => !Object.hasOwn(builtIn[sort] ?? {}, name)).map((name) => [name, () => answer]),
    );
  };
  return {
    conditions: answering('conditions', false),
    actions: answering('actions', false),
    measures: answering('measures', 0),
  };
}

/** The last resort for each built-in command, which is reached only if its system is off. */
const SWITCHED_OFF = Object.fromEntries(
  SYSTEMS.flatMap((system) =>
    commandTypesOf(system).map((type) => [
      type,
      () => illegal(`The command ${type} needs a world with "${system.requires ?? system.name}" switched on.`),
    ]),
  ),
);

function installBuiltIns(sim: Economy): void {
  const { world } = sim.rules;
  for (const system of SYSTEMS) if (isOn(system, world)) system.install(sim, settingsOf(system, world));
  sim.handlers.push(SWITCHED_OFF);
}

/** Returns what the system lends to brains. */
function installPlugin(
  { sim, plugins }: MarketRun,
  market: Market,
  system: MarketSystem,
  settings: unknown,
): Behaviors<Shopper> {
  const plugin = new Plugin(sim, market, system, settings);
  plugins.set(system.name, plugin);
  plugin.subscribe();
  addAdjusters(plugin);
  plugin.syncIdle();
  return lendPlugin(plugin);
}

/** A run with its systems, and with nobody in it yet. */
export function emptyRun(
  { rules, world, settings }: LoadedWorld,
  seed: number,
  options: MarketOptions,
  missingSystems: MarketRun['missingSystems'] = new Map(),
): { run: MarketRun; market: RunningMarket } {
  const { systems = [], travel = 'map' } = options;
  const brains = new Map<string, Brain>();
  const conditions = new Map<string, Mind<Resident>>();
  const eventTypes = [...EVENT_TYPES, ...systems.flatMap(({ events }) => events ?? [])];
  const sim = new Economy(rules, { seed, eventTypes, travel, brains, conditions, think });
  const commands = new Map(systems.flatMap((system) => Object.entries(system.commands ?? {})));
  const run: MarketRun = { sim, runner: new Runner(sim), world, plugins: new Map(), systems, commands, missingSystems };
  const market = new RunningMarket(run);
  installBuiltIns(sim);
  const builtIns = PLUGINS.filter(({ name }) => !OPTIONAL_SYSTEMS.includes(name) || Object.hasOwn(world, name));
  const lent = mergeBehaviors([
    standIns(run),
    ...builtIns.map((system) => installPlugin(run, market, system, settingsOf({ name: system.name }, world))),
    ...systems.map((system) => installPlugin(run, market, system, settings.get(system.name))),
    lendOptions(sim, market, options),
  ]);
  const compiled = brainsOf(rules, lent);
  for (const [name, brain] of compiled.brains) brains.set(name, brain);
  for (const [path, condition] of compiled.conditions) conditions.set(path, condition);
  return { run, market };
}

/** Lets systems hear of what filling a run has emitted, so that a save made at once loses nothing. */
export function finishSetup({ sim }: MarketRun): void {
  sim.systemEvents.flush();
  if (sim.failures.length > 0) throw sim.failures[0];
}
