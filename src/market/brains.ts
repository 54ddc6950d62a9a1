import { getOwn, sortedEntries } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import { DenizenError } from '../core/errors.js';
import type { Behaviors, Mind, StateDefinition } from '../mind/index.js';
import { checkMind, loadMind } from '../mind/index.js';
import type { EconomyWorld } from './economy/settings.js';
import type { Shopper } from './economy/shoppers/shopper.js';
import { HURRIED_STATES, SHOPPING_STATES } from './economy/shopping/states.js';
import type { Brain, Resident } from './people/resident.js';
import { ROUTINE_STATE } from './people/routines/system.js';
import { USUAL_BRAIN } from './people/settings.js';
import { MEETING_STATES } from './social/meeting.js';
import { SYSTEMS } from './systems.js';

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
  ...SHOPPING_STATES,
  ...MEETING_STATES,
  goHome: { do: 'goHome', next: 'home' },
  home: { end: 'success' },
};

type BrainSpec = EconomyWorld['brains'][string];

function statesNamedIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([key, value]) =>
    typeof value === 'string' && ['to', 'next', 'goto'].includes(key) ? value.split('.', 1) : statesNamedIn(value),
  );
}

/** The built-in trip with a brain's own states laid over it, less any built-in states that those have cut off. */
export function definitionOf(
  { mind, states: own = {}, anyState }: BrainSpec,
  { routines }: Pick<EconomyWorld, 'routines'> = {},
): unknown {
  if (mind !== undefined) return routines ? { sequence: ['followRoutine', mind] } : mind;
  const builtIn = routines ? { routine: ROUTINE_STATE, ...TRIP, ...HURRIED_STATES } : TRIP;
  const [initial] = Object.keys(builtIn);
  const states: Record<string, unknown> = { ...builtIn, ...own };
  const kept = new Set([initial, ...Object.keys(own), ...statesNamedIn(anyState)]);
  for (const name of kept) for (const next of statesNamedIn(getOwn(states, name))) kept.add(next);
  const order = [...Object.keys(builtIn), ...Object.keys(own).sort()].filter((name) => kept.has(name));
  return {
    initial,
    states: Object.fromEntries(order.map((name) => [name, states[name]])),
    ...(anyState !== undefined && { anyState }),
  };
}

function conditionsIn(world: EconomyWorld): [Problem['path'], unknown][] {
  return SYSTEMS.flatMap((system) => [...(system.conditionsIn?.(world) ?? [])]);
}

/** A mind that succeeds if a condition holds. */
function asMind(condition: unknown): unknown {
  return { if: condition, do: 'condition.holds' };
}

const HOLDS: Behaviors<Shopper> = { actions: { 'condition.holds': () => true } };

/** Where two have the same name, the later one wins. */
export function mergeBehaviors(all: readonly Behaviors<Shopper>[]): Behaviors<Shopper> {
  const merged = <Sort extends keyof Behaviors<Shopper>>(sort: Sort): Behaviors<Shopper>[Sort] =>
    Object.assign({}, ...all.map((each) => each[sort]));
  return {
    actions: merged('actions'),
    conditions: merged('conditions'),
    measures: merged('measures'),
    questions: merged('questions'),
  };
}

export function builtInBehaviors(world: EconomyWorld): Behaviors<Shopper> {
  return mergeBehaviors(SYSTEMS.map((system) => (system.behaviors?.(world) ?? {}) as Behaviors<Shopper>));
}

/** `lent` holds the behaviors of the host and its systems. Without it, names that a host might register are let pass. */
export function brainProblems(world: EconomyWorld, lent?: Behaviors<Shopper>): Problem[] {
  const behaviors = mergeBehaviors([builtInBehaviors(world), lent ?? {}]);
  const ofBrains = sortedEntries(world.brains).flatMap(([name, spec]): Problem[] => {
    if (spec.mind !== undefined && (spec.states || spec.anyState))
      return [{ path: ['brains', name], message: 'must have states or a mind, not both.' }];
    const path = spec.mind === undefined ? ['brains', name] : ['brains', name, 'mind'];
    return checkMind(behaviors, spec.mind ?? definitionOf(spec, world), { path, allowUnknown: !lent });
  });
  const ofConditions = conditionsIn(world).flatMap(([path, condition]) =>
    checkMind(mergeBehaviors([behaviors, HOLDS]), asMind(condition), { allowUnknown: !lent }).map((problem) => ({
      ...problem,
      path: [...path, ...problem.path.slice(1)],
    })),
  );
  return [...ofBrains, ...ofConditions];
}

export interface CompiledBrains {
  readonly brains: ReadonlyMap<string, Brain>;
  readonly conditions: ReadonlyMap<string, Mind<Resident>>;
}

export function compileBrains(world: EconomyWorld, lent: Behaviors<Shopper>): CompiledBrains {
  const problems = brainProblems(world, lent);
  if (problems.length > 0) throw new DenizenError('bad-world', problems);
  const behaviors = mergeBehaviors([builtInBehaviors(world), lent]);
  const specs = sortedEntries({ [USUAL_BRAIN]: {}, ...world.brains });
  const sensesAreOurs = !lent.conditions?.needsSomething && !lent.conditions?.wantsCompany;
  const compile = (name: string, spec: BrainSpec): Brain => ({
    mind: loadMind(behaviors, definitionOf(spec, world), { name }) as Mind<Resident>,
    usualMorning:
      sensesAreOurs &&
      !spec.mind &&
      !spec.states?.morning &&
      !spec.states?.home &&
      !spec.states?.routine &&
      !spec.anyState,
  });
  const conditions = conditionsIn(world).map(([path, condition]): [string, Mind<Resident>] => {
    const name = path.join('.');
    return [name, loadMind(mergeBehaviors([behaviors, HOLDS]), asMind(condition), { name }) as Mind<Resident>];
  });
  return { brains: new Map(specs.map(([name, spec]) => [name, compile(name, spec)])), conditions: new Map(conditions) };
}
