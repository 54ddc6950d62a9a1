// The brains that one battle or commander knows: the built-in ones, and those that it was given.
import { getOwn, isRecord, sortedEntries } from '../../../core/data.js';
import { DenizenError, describeValue, type Problem } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { Behaviors } from '../../../mind/behaviors.js';
import { checkMind, loadMind } from '../../../mind/create.js';
import type { MindDefinition } from '../../../mind/definition.js';
import type { Mind } from '../../../mind/mind.js';
import type { MindData } from '../../../schema/plain-types.js';
import type { AnyStep, Combatant } from '../../rules.js';
import type { Turn, TurnContext } from '../turn.js';
import { BUILT_IN_BEHAVIORS, SCORING_ACTIONS } from './behaviors.js';
import { BRAINS } from './built-in.js';
import { mayCall, withReferencedBrains } from './references.js';

/** A game's own brains, and the conditions, actions, measures and questions that they may name. */
export interface BrainOptions<Unit extends Combatant = Combatant, Step extends AnyStep = AnyStep, State = unknown>
  extends Behaviors<Turn<Unit, Step, State>> {
  /** Definitions by name. One may take the place of a built-in brain. */
  readonly brains?: Readonly<Record<string, MindData | MindDefinition<Turn<Unit, Step, State>>>> | undefined;
}

export const BRAIN_OPTIONS = ['brains', 'actions', 'conditions', 'measures', 'questions'] as const;

export interface CompiledBrain {
  readonly name: string;
  readonly mind: Mind<TurnContext>;
  /** It makes no plans with its team, so it acts before those that do, in id order. */
  readonly solo: boolean;
}

export function brainProblems(
  brains: Readonly<Record<string, unknown>>,
  allowUnknown: boolean,
  behaviors = BUILT_IN_BEHAVIORS as Behaviors<TurnContext>,
): Problem[] {
  return sortedEntries(brains).flatMap(([name, data]) =>
    name === 'player'
      ? [{ path: ['brains', name], message: 'cannot be defined, since it stands for the host.' }]
      : problemsOf(name, data, allowUnknown, behaviors),
  );
}

function problemsOf(name: string, data: unknown, allowUnknown: boolean, behaviors: Behaviors<TurnContext>): Problem[] {
  const wrapped = withReferencedBrains(data);
  return checkMind(behaviors, wrapped ?? data, { allowUnknown }).map((problem) => ({
    ...problem,
    path: ['brains', name, ...problem.path.slice(wrapped ? 1 : 0)],
  }));
}

export function unknownBrain(name: unknown, known: readonly string[]): string {
  return `${describeValue(name)}, which is no brain.${hint(String(name), known)}`;
}

export class BrainRegistry {
  readonly names: readonly string[];
  private readonly definitions: Readonly<Record<string, unknown>>;
  private readonly behaviors: Behaviors<TurnContext>;
  /** The actions that may leave a turn to scoring. */
  private readonly planning: readonly string[];
  private readonly compiled = new Map<string, CompiledBrain>();

  /** The host's brains take the place of the world's, which take the place of the built-in ones. */
  constructor(options: BrainOptions, inWorld: Readonly<Record<string, unknown>> = {}) {
    for (const key of BRAIN_OPTIONS) {
      if (options[key] === undefined || isRecord(options[key])) continue;
      throw new DenizenError('bad-argument', `"${key}" must be an object, not ${describeValue(options[key])}.`);
    }
    this.behaviors = {
      actions: { ...BUILT_IN_BEHAVIORS.actions, ...options.actions },
      conditions: { ...BUILT_IN_BEHAVIORS.conditions, ...options.conditions },
      measures: { ...BUILT_IN_BEHAVIORS.measures, ...options.measures },
      questions: { ...options.questions },
    };
    this.planning = [...SCORING_ACTIONS, ...Object.keys(options.actions ?? {})];
    const ofWorld = brainProblems(inWorld, false, this.behaviors);
    if (ofWorld.length > 0) throw new DenizenError('bad-world', ofWorld);
    const ofHost = brainProblems(options.brains ?? {}, false, this.behaviors);
    if (ofHost.length > 0) throw new DenizenError('bad-definition', ofHost);
    this.definitions = { ...BRAINS, ...inWorld, ...options.brains };
    this.names = Object.keys(this.definitions).sort();
  }

  has(name: string): boolean {
    return typeof name === 'string' && Object.hasOwn(this.definitions, name);
  }

  get(name: string): CompiledBrain {
    let brain = this.compiled.get(name);
    if (!brain) {
      if (!this.has(name)) throw new DenizenError('unknown-id', `The brain is ${unknownBrain(name, this.names)}`);
      const written = getOwn(this.definitions, name);
      const data = withReferencedBrains(written) ?? written;
      const mind = loadMind(this.behaviors, data, { name, nameOf: ({ unit }) => unit.id });
      brain = { name, mind, solo: !mayCall(data, this.planning) };
      this.compiled.set(name, brain);
    }
    return brain;
  }
}
