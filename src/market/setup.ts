// From a world and options to an empty run.
import { isRecord } from '../core/data.js';
import { DenizenError, describeValue } from '../core/errors.js';
import { hint } from '../core/spelling.js';
import type { MarketOptions } from './api.js';
import { Rules } from './rules.js';
import { Simulation } from './simulation.js';
import { systemsOf } from './systems/list.js';
import type { Brain } from './trip/brain.js';
import { compileBrains } from './trip/brain.js';
import { checkMarketWorld, type MarketWorld } from './world.js';

/** Both hold only what a frozen world compiles to, so they cannot change a run. */
const compiledRules = new WeakMap<object, Rules>();
const compiledBrains = new WeakMap<Rules, Map<string, Brain>>();

const BEHAVIORS = ['conditions', 'actions', 'terms'] as const;

function refuse(message: string): never {
  throw new DenizenError('bad-argument', message);
}

export function checkOptions(options: MarketOptions, more: readonly string[] = []): void {
  if (!isRecord(options as unknown)) refuse(`The options must be an object, not ${describeValue(options)}.`);
  const known = ['seed', 'travel', ...BEHAVIORS, ...more];
  for (const key of Object.keys(options)) if (!known.includes(key)) refuse(`"${key}" is no option.${hint(key, known)}`);
  const { travel = 'map' } = options;
  if (travel !== 'map' && travel !== 'host' && typeof travel !== 'function') {
    refuse(`travel must be "map", "host" or a function, not ${describeValue(travel)}.`);
  }
  for (const sort of BEHAVIORS) {
    const table = options[sort] ?? {};
    if (!isRecord(table)) refuse(`${sort} must be an object of functions, not ${describeValue(table)}.`);
    for (const [name, entry] of Object.entries(table)) {
      if (typeof entry !== 'function') refuse(`${sort}.${name} must be a function, not ${describeValue(entry)}.`);
    }
  }
}

function isDeeplyFrozen(value: unknown): boolean {
  return (
    typeof value !== 'object' ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
  );
}

function frozenCopy(world: MarketWorld): MarketWorld {
  return JSON.parse(JSON.stringify(world), (_, value) => Object.freeze(value));
}

export function rulesOf(input: unknown): Rules {
  const known = compiledRules.get(input as object);
  if (known) return known;
  const rules = new Rules(frozenCopy(checkMarketWorld(input)));
  compiledRules.set(rules.world, rules);
  if (isDeeplyFrozen(input)) compiledRules.set(input as object, rules);
  return rules;
}

function brainsOf(rules: Rules, options: MarketOptions): Map<string, Brain> {
  if (options.actions || options.conditions) return compileBrains(rules.world, options);
  const brains = compiledBrains.get(rules) ?? compileBrains(rules.world, options);
  compiledBrains.set(rules, brains);
  return brains;
}

/** A run with its systems, and with nobody in it yet. */
export function emptyRun(rules: Rules, seed: number, options: MarketOptions): Simulation {
  const sim = new Simulation(rules, seed, options, brainsOf(rules, options));
  sim.install(systemsOf(sim, options));
  return sim;
}
