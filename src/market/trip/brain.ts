import { getOwn, sortedEntries } from '../../core/data.js';
import { DenizenError, type Problem } from '../../core/errors.js';
import { type Behaviors, checkMind, loadMind, type Mind, type StateDefinition } from '../../mind/index.js';
import type { MarketOptions } from '../api.js';
import { USUAL_BRAIN } from '../schema.js';
import type { Shopper } from '../shopper.js';
import type { MarketWorld } from '../world.js';
import { ACTIONS } from './actions.js';
import { sensesFor } from './senses.js';

const orElse = (state: string): StateDefinition['transitions'] => [{ on: 'failure', to: state }];

/** A shopper's day. It starts afresh each dawn. */
const TRIP: Readonly<Record<string, StateDefinition>> = {
  morning: {
    do: {
      name: 'Short of anything?',
      if: 'needsSomething',
      do: { goto: 'leave' },
      else: { name: 'Wants company?', if: 'wantsCompany', do: { goto: 'leave' }, else: { goto: 'home' } },
    },
  },
  leave: { do: 'waitToSetOut', transitions: [{ on: 'done', when: 'needsSomething', to: 'browse' }], next: 'errands' },
  browse: { do: 'goToUnseenShop', transitions: orElse('plan'), next: 'queue' },
  queue: {
    do: 'waitInQueue',
    transitions: [
      { on: 'success', when: 'cameToBuy', to: 'buy' },
      { on: 'success', to: 'look' },
      { on: 'failure', when: 'queueIsFull', to: 'waitNearby' },
    ],
    next: 'regroup',
  },
  waitNearby: { do: 'waitNearby', next: 'queue' },
  look: { do: 'look', transitions: orElse('regroup'), next: 'compare' },
  compare: {
    do: {
      name: 'Any shop left to see?',
      if: 'hasShopToSee',
      do: { name: 'See another?', if: 'feelsCurious', do: { goto: 'browse' }, else: { goto: 'plan' } },
      else: { goto: 'plan' },
    },
  },
  plan: { do: 'planPurchases', next: 'errands' },
  errands: {
    do: 'goToPlannedShop',
    transitions: [
      { on: 'success', to: 'queue' },
      { on: 'failure', when: 'planFellThrough', to: 'plan' },
      { on: 'failure', when: 'wantsCompany', to: 'meet' },
    ],
    next: 'goHome',
  },
  buy: { do: 'buy', transitions: [{ on: 'done', when: 'planFellThrough', to: 'plan' }], next: 'errands' },
  regroup: { do: { name: 'Came to buy?', if: 'cameToBuy', do: { goto: 'plan' }, else: { goto: 'browse' } } },
  meet: { do: { sequence: ['walkToSquare', 'linger'] }, next: 'goHome' },
  goHome: { do: 'goHome', next: 'home' },
  home: { end: 'success' },
};

type BrainSpec = MarketWorld['brains'][string];

function statesNamedIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([key, value]) =>
    typeof value === 'string' && ['to', 'next', 'goto'].includes(key) ? value.split('.', 1) : statesNamedIn(value),
  );
}

/** The built-in trip with a brain's own states laid over it, less any built-in states that those have cut off. */
function definitionOf({ mind, states: own = {} }: BrainSpec): unknown {
  if (mind !== undefined) return mind;
  const states: Record<string, unknown> = { ...TRIP, ...own };
  const kept = new Set(['morning', ...Object.keys(own)]);
  for (const name of kept) for (const next of statesNamedIn(getOwn(states, name))) kept.add(next);
  const order = [...Object.keys(TRIP), ...Object.keys(own).sort()].filter((name) => kept.has(name));
  return { initial: 'morning', states: Object.fromEntries(order.map((name) => [name, states[name]])) };
}

function behaviorsOf(world: MarketWorld, { actions = {}, conditions = {} }: MarketOptions): Behaviors<Shopper> {
  const senses = sensesFor(world);
  const hostActions = sortedEntries(actions).map(([name, act]) => {
    const run: NonNullable<Behaviors<Shopper>['actions']>[string] = (shopper, _, tick) => {
      tick.wakeAt(tick.now + world.shopping.turn);
      return act(shopper.sim.contextOf(shopper));
    };
    return [name, run];
  });
  const hostConditions = sortedEntries(conditions).map(([name, ask]) => [
    name,
    (shopper: Shopper) => ask(shopper.sim.contextOf(shopper)),
  ]);
  return {
    ...senses,
    actions: { ...ACTIONS, ...Object.fromEntries(hostActions) },
    conditions: { ...senses.conditions, ...Object.fromEntries(hostConditions) },
  };
}

/** Without the host's options, names that it might register are let pass. */
export function brainProblems(world: MarketWorld, options?: MarketOptions): Problem[] {
  const behaviors = behaviorsOf(world, options ?? {});
  return sortedEntries(world.brains).flatMap(([name, spec]): Problem[] => {
    if (spec.mind !== undefined && spec.states)
      return [{ path: ['brains', name], message: 'must have states or a mind, not both.' }];
    const path = spec.mind === undefined ? ['brains', name] : ['brains', name, 'mind'];
    return checkMind(behaviors, definitionOf(spec), { path, allowUnknown: !options });
  });
}

export interface Brain {
  readonly mind: Mind<Shopper>;
  /** It begins with the built-in `morning`, so there is no need to wake it on a day when that would end at once. */
  readonly usualMorning: boolean;
}

export function compileBrains(world: MarketWorld, options: MarketOptions): Map<string, Brain> {
  const problems = brainProblems(world, options);
  if (problems.length > 0) throw new DenizenError('bad-world', problems);
  const behaviors = behaviorsOf(world, options);
  const specs = sortedEntries({ [USUAL_BRAIN]: {}, ...world.brains });
  const sensesAreOurs = !options.conditions?.needsSomething && !options.conditions?.wantsCompany;
  const compile = (name: string, spec: BrainSpec): Brain => ({
    mind: loadMind(behaviors, definitionOf(spec), { name }),
    usualMorning: sensesAreOurs && !spec.mind && !spec.states?.morning && !spec.states?.home,
  });
  return new Map(specs.map(([name, spec]) => [name, compile(name, spec)]));
}
