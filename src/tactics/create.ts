import { DenizenError } from '../core/errors.js';
import { createRandom, restoreRandom, seedOrFresh } from '../core/random.js';
import type { SaveChange } from '../core/save.js';
import { openSave } from '../core/save.js';
import { checkKeys } from '../nav/validate.js';
import { checkDocument } from '../schema/check.js';
import type { AnyWorld } from '../schema/plain-types.js';
import { StandardBattle } from './battle.js';
import type { Battle, BattleOptions, RestoreBattleOptions } from './battle-types.js';
import { BRAIN_OPTIONS, BrainRegistry } from './brains/library/registry.js';
import { createMemory } from './brains/memory/memory.js';
import { restoreMemory } from './brains/memory/save.js';
import type { SentCommand } from './command-queue.js';
import type { BattleWorld } from './generated/world.js';
import type { BattleWorldInput } from './generated/world-input.js';
import { FORMAT, saveSchema } from './standard/save/format.js';
import { restoreState } from './standard/save/restore.js';
import { initialState } from './standard/setup.js';
import { Draft } from './standard/state/draft.js';
import { advancePhases, openPhase } from './standard/turns/phases.js';
import { brainNameProblems } from './standard/validate-world.js';
import { checkBattleWorld } from './world.js';

function libraryFor(world: BattleWorld, options: BattleOptions): BrainRegistry {
  const library = new BrainRegistry(options, world.brains);
  const problems = brainNameProblems(world, library.names);
  if (problems.length > 0) throw new DenizenError('bad-world', problems);
  return library;
}

/** Starts a battle under the standard rules. The world is checked and its defaults are filled in; it is not changed. */
export function createBattle(input: BattleWorldInput | AnyWorld, options: BattleOptions = {}): Battle {
  checkKeys('the options', options, ['seed', ...BRAIN_OPTIONS]);
  const world = checkBattleWorld(input);
  const library = libraryFor(world, options);
  const seed = seedOrFresh(options.seed);
  const dice = createRandom(seed, 'combat');
  const draft = new Draft(initialState(world), dice);
  draft.updateSightings();
  openPhase(draft);
  advancePhases(draft);
  return new StandardBattle({
    seed,
    world,
    state: draft.state,
    dice,
    library,
    memory: createMemory(),
    difficulty: null,
    changes: [],
    waiting: [],
  });
}

function savedWorld(world: unknown): BattleWorld {
  try {
    return checkBattleWorld(world);
  } catch (cause) {
    if (!(cause instanceof DenizenError) || cause.code === 'newer-version') throw cause;
    throw new DenizenError('bad-save', `The world in this save is damaged:\n${cause.message}`, { cause });
  }
}

/** Continues from what a battle's `save` returned, in its own world or an updated one. The seed is the save's. */
export function restoreBattle(save: unknown, options: RestoreBattleOptions = {}): Battle {
  checkKeys('the options', options, ['seed', 'world', ...BRAIN_OPTIONS]);
  const body = checkDocument('bad-save', saveSchema, openSave(FORMAT, save));
  const patched = options.world !== undefined;
  const world = patched ? checkBattleWorld(options.world) : savedWorld(body.world);
  const library = libraryFor(world, options);
  const changes: SaveChange[] = [];
  const restored = restoreState(body.state, world, library, (change, what, id) => {
    // In its own world, only a brain that the host no longer registers can be missing.
    if (!patched && what !== 'brain') {
      throw new DenizenError('bad-save', `This save is damaged: it does not fit its own world (${what} ${id}).`);
    }
    if (!changes.some((each) => each.what === what && each.id === id)) changes.push({ change, what, id });
  });
  const memory = restoreMemory(body.memory, library, changes);
  const ids = new Set([...restored.units, ...restored.gone].map(({ id }) => id));
  for (const id of memory.units.keys()) if (!ids.has(id)) memory.units.delete(id);
  const dice = restoreRandom(body.dice);
  const draft = new Draft(restored, dice);
  if (changes.length > 0) {
    draft.updateSightings();
    advancePhases(draft);
  }
  return new StandardBattle({
    seed: body.seed,
    world,
    state: draft.state,
    dice,
    library,
    memory,
    difficulty: body.difficulty,
    changes,
    waiting: body.waiting as SentCommand[],
  });
}
