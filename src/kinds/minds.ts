// What an editor of minds must know of each kind of world.
import { getOwn, isRecord } from '../core/data.js';
import type { World } from '../formats/world-type.js';
import { builtInBehaviors, definitionOf } from '../market/brains.js';
import type { MarketWorld } from '../market/index.js';
import { USUAL_BRAIN } from '../market/people/settings.js';
import type { Behaviors } from '../mind/index.js';
import { BUILT_IN_BEHAVIORS } from '../tactics/brains/library/behaviors.js';
import { BRAINS } from '../tactics/brains/library/built-in.js';

export interface BrainSyntax {
  /** The conditions, actions, measures and questions that a brain may name. */
  behaviors(world: World): Behaviors<never>;
  /** The entries of `brains` that every world has without writing them. */
  readonly builtIn: Readonly<Record<string, unknown>>;
  /** The whole mind that an entry of `brains` stands for. */
  mindOf(entry: unknown): unknown;
  /** The shortest entry that stands for a mind. */
  entryFor(mind: unknown): unknown;
  /** The keys that lead from an entry to its mind, as problems give them. */
  pathIn(entry: unknown): readonly string[];
}

const marketBrains: BrainSyntax = {
  behaviors: (world) => builtInBehaviors(world as MarketWorld),
  builtIn: { [USUAL_BRAIN]: {} },
  mindOf: (entry) => definitionOf(isRecord(entry) ? entry : {}),
  entryFor(mind): unknown {
    const usual = definitionOf({}) as { initial: string; states: Record<string, unknown> };
    const { initial, states, ...rest } = isRecord(mind) ? mind : {};
    if (initial !== usual.initial || !isRecord(states) || Object.keys(rest).length > 0) return { mind };
    const differs = ([name, state]: [string, unknown]): boolean =>
      JSON.stringify(state) !== JSON.stringify(getOwn(usual.states, name));
    const own = Object.entries(states).filter(differs);
    return own.length > 0 ? { states: Object.fromEntries(own) } : {};
  },
  pathIn: (entry) => (isRecord(entry) && entry.mind !== undefined ? ['mind'] : []),
};

const battleBrains: BrainSyntax = {
  behaviors: () => BUILT_IN_BEHAVIORS,
  builtIn: Object.fromEntries(Object.entries(BRAINS).filter(([name]) => name !== 'player')),
  mindOf: (entry) => entry,
  entryFor: (mind) => mind,
  pathIn: () => [],
};

export const BRAIN_SYNTAX: Readonly<Record<World['kind'], BrainSyntax>> = {
  market: marketBrains,
  battle: battleBrains,
};
