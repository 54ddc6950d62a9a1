// Brains for a game that has its own rules, units and state.
import * as z from 'zod/mini';
import { isRecord } from '../core/data.js';
import { DenizenError, describeValue } from '../core/errors.js';
import { seedOrFresh } from '../core/random.js';
import { openSave, type Save, type SaveChange, type SaveFormat, sealSave } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/debug/view.js';
import { checkKeys } from '../nav/validate.js';
import { checkDocument } from '../schema/check.js';
import { between } from '../schema/fields.js';
import type { AnyRules } from './brains/board/snapshot.js';
import { BRAIN_OPTIONS, type BrainOptions, BrainRegistry } from './brains/library/registry.js';
import { createMemory } from './brains/memory/memory.js';
import { memorySchema, restoreMemory, saveMemory } from './brains/memory/save.js';
import { BrainRunner, checkDifficulty } from './brains/runner.js';
import { finish, inSlices } from './brains/time-slicing.js';
import { type Proposal, remember, TurnPlanner } from './brains/turn-planner.js';
import { validatedRules } from './brains/validate-rules.js';
import type { CellScore, Decision, Thinking } from './decision.js';
import type { AnyStep, AttackStep, Combatant, Rules } from './rules.js';

export interface CommanderOptions<State, Unit extends Combatant, Step extends AnyStep>
  extends BrainOptions<Unit, Step, State> {
  /** For the brains' own whims, never the game's dice. Without one, a fresh seed is drawn. */
  readonly seed?: number | undefined;
  /** How well brains decide, from 0 to 1. Default 1. */
  readonly difficulty?: number | undefined;
}

/** The brains of every unit in one battle of a host's. It keeps only their memory; the state is passed in. */
export interface Commander<State, Step extends AnyStep = AttackStep> {
  readonly seed: number;
  /** From 0 to 1. It may be changed at any time. */
  difficulty: number;
  /** What restoring did to minds whose definitions had changed. */
  readonly changes: readonly SaveChange[];
  /** Chooses which of the ready units acts and how, and remembers that. Null if none is ready but a player's. */
  decide(state: State): Decision<Step> | null;
  /** Decides for one unit, and remembers that. It may be asked again after any step. */
  decide(state: State, id: string): Decision<Step>;
  /** `decide`, spread over frames, with the same result. */
  think(state: State, id?: string): Thinking<Decision<Step>> | null;
  /** What `decide` would say, without remembering it. For a player's unit, it is a tactician's advice. */
  preview(state: State, id: string): Decision<Step>;
  /** How a unit's brain scores each cell in its reach, the best first. */
  scores(state: State, id: string): CellScore<Step>[];
  /** For each cell, at y × width + x, the damage that a unit can expect there before its next turn. */
  threat(state: State, id: string): number[];
  /** What the team that is ready would do with its phase. Without `Rules.outcome`, only its first decision. */
  intentions(state: State): Decision<Step>[];
  /** The reasons for a unit's latest decision. */
  explain(id: string): Why;
  /** The mind behind a unit's latest decision. */
  inspect(id: string): MindView;
  /** The brains' memory as JSON data, to keep beside the game's own save. */
  save(): Save<'commander'>;
}

const FORMAT: SaveFormat<'commander'> = { kind: 'commander', migrations: [] };
const REQUIRED = ['board', 'turn', 'units', 'stepCost', 'attack'];
const saveSchema = z.strictObject({ seed: z.int(), difficulty: between(0, 1), memory: memorySchema });

type AnyOptions = CommanderOptions<unknown, Combatant, AnyStep>;

function assemble(
  rules: unknown,
  options: AnyOptions,
  save?: z.output<typeof saveSchema>,
): Commander<unknown, AnyStep> {
  const missing = REQUIRED.filter((name) => !isRecord(rules) || typeof rules[name] !== 'function');
  if (missing.length > 0)
    throw new DenizenError('bad-argument', `The rules lack these functions: ${missing.join(', ')}.`);
  checkKeys('the options', options, ['seed', 'difficulty', ...BRAIN_OPTIONS]);
  const registry = new BrainRegistry(options);
  const difficulty = checkDifficulty(options.difficulty ?? save?.difficulty ?? 1);
  const planner = new TurnPlanner(
    validatedRules(rules as AnyRules),
    registry,
    seedOrFresh(save?.seed ?? options.seed),
    difficulty,
  );
  const changes: SaveChange[] = [];
  const runner = new BrainRunner(planner, save ? restoreMemory(save.memory, registry, changes) : createMemory());

  function* decide(state: unknown, id?: string): Generator<void, Decision<AnyStep> | null> {
    const proposal = yield* runner.deliberate(state, id);
    if (proposal) remember(runner.memory, proposal);
    return proposal && runner.decisionOf(proposal);
  }
  const brainBehind = (id: string): string => {
    const brain = runner.memory.units.get(id)?.brain;
    if (brain === undefined)
      throw new DenizenError('unknown-id', `No unit named ${describeValue(id)} has decided yet.`);
    return brain;
  };
  return {
    seed: planner.seed,
    get difficulty(): number {
      return planner.difficulty;
    },
    set difficulty(value) {
      planner.difficulty = checkDifficulty(value);
    },
    changes,
    decide: (state: unknown, id?: string) => finish(decide(state, id)) as Decision<AnyStep>,
    think: (state, id) =>
      planner.subjectOf(runner.request(state, id))
        ? (inSlices(decide(state, id)) as Thinking<Decision<AnyStep>>)
        : null,
    preview: (state, id) => runner.decisionOf(finish(runner.deliberate(state, String(id))) as Proposal),
    scores: (state, id) => runner.scores(state, String(id)),
    threat: (state, id) => runner.threat(state, planner.subjectOf(runner.request(state, String(id))) as Combatant),
    intentions: (state) => runner.intentions(state),
    explain(id): Why {
      brainBehind(id);
      return runner.explain(id) as Why;
    },
    inspect: (id) => runner.inspect(id, brainBehind(id)),
    save: () =>
      sealSave(FORMAT, {
        seed: planner.seed,
        difficulty: planner.difficulty,
        memory: saveMemory(runner.memory, registry),
      }),
  };
}

/** Gives brains to the units of a game that has its own rules. */
export function createCommander<State, Unit extends Combatant, Step extends AnyStep = AttackStep>(
  rules: Rules<State, Unit, Step>,
  options: CommanderOptions<NoInfer<State>, NoInfer<Unit>, NoInfer<Step>> = {},
): Commander<State, Step> {
  return assemble(rules, options as AnyOptions) as Commander<State, Step>;
}

/** Continues from what a commander's `save` returned. The seed is the save's. */
export function restoreCommander<State, Unit extends Combatant, Step extends AnyStep = AttackStep>(
  rules: Rules<State, Unit, Step>,
  save: unknown,
  options: CommanderOptions<NoInfer<State>, NoInfer<Unit>, NoInfer<Step>> = {},
): Commander<State, Step> {
  const body = checkDocument('bad-save', saveSchema, openSave(FORMAT, save));
  return assemble(rules, options as AnyOptions, body) as Commander<State, Step>;
}
