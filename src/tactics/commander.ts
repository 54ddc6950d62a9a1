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
import { audited } from './brains/audit.js';
import { Council, type Proposal, remember } from './brains/council.js';
import { BRAIN_OPTIONS, type BrainOptions, Library } from './brains/library.js';
import { blankMemory } from './brains/memory.js';
import { memorySchema, restoreMemory, saveMemory } from './brains/memory-save.js';
import type { AnyRules } from './brains/scene.js';
import { checkDifficulty, finish, inSlices, Staff } from './brains/staff.js';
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
  const library = new Library(options);
  const difficulty = checkDifficulty(options.difficulty ?? save?.difficulty ?? 1);
  const council = new Council(audited(rules as AnyRules), library, seedOrFresh(save?.seed ?? options.seed), difficulty);
  const changes: SaveChange[] = [];
  const staff = new Staff(council, save ? restoreMemory(save.memory, library, changes) : blankMemory());

  function* decide(state: unknown, id?: string): Generator<void, Decision<AnyStep> | null> {
    const proposal = yield* staff.deliberate(state, id);
    if (proposal) remember(staff.memory, proposal);
    return proposal && staff.decisionOf(proposal);
  }
  const brainBehind = (id: string): string => {
    const brain = staff.memory.units.get(id)?.brain;
    if (brain === undefined)
      throw new DenizenError('unknown-id', `No unit named ${describeValue(id)} has decided yet.`);
    return brain;
  };
  return {
    seed: council.seed,
    get difficulty(): number {
      return council.difficulty;
    },
    set difficulty(value) {
      council.difficulty = checkDifficulty(value);
    },
    changes,
    decide: (state: unknown, id?: string) => finish(decide(state, id)) as Decision<AnyStep>,
    think: (state, id) =>
      council.subjectOf(staff.question(state, id))
        ? (inSlices(decide(state, id)) as Thinking<Decision<AnyStep>>)
        : null,
    preview: (state, id) => staff.decisionOf(finish(staff.deliberate(state, String(id))) as Proposal),
    scores: (state, id) => staff.scores(state, String(id)),
    threat: (state, id) => staff.threat(state, council.subjectOf(staff.question(state, String(id))) as Combatant),
    intentions: (state) => staff.intentions(state),
    explain(id): Why {
      brainBehind(id);
      return staff.explain(id) as Why;
    },
    inspect: (id) => staff.inspect(id, brainBehind(id)),
    save: () =>
      sealSave(FORMAT, {
        seed: council.seed,
        difficulty: council.difficulty,
        memory: saveMemory(staff.memory, library),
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
