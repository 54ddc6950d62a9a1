// From a command's argument, a world or a save, to a market or a battle that is ready to play.
import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { looksLikeSave, parseSave } from '../formats/save.js';
import { decodeText, type Reader } from '../formats/text.js';
import { openWorld } from '../formats/world.js';
import type { World } from '../formats/world-type.js';
import { type Game, kindOf } from '../kinds/index.js';
import { type HostCode, hostOptionsFor, loadOptionsFor } from '../kinds/kind.js';
import { loadHostCode } from '../node/host-module.js';
import { readBytes } from '../node/read.js';
import { builtInSources } from '../node/worlds.js';

export interface OpenOptions {
  readonly seed?: number;
  readonly set?: Readonly<Record<string, unknown>>;
  /** The path of a module with the game's own code. */
  readonly module?: string;
  readonly onNote?: (note: string) => void;
}

export interface Opened {
  readonly game: Game;
  readonly isSave: boolean;
  /** The files that were read, which no output may replace. */
  readonly sources: readonly string[];
}

export function createGame(world: World, code: HostCode, seed: number | undefined): Game {
  return kindOf(world).create(world, { ...hostOptionsFor(kindOf(world), code), seed });
}

async function openSave(file: string, text: string, code: HostCode, { seed, set }: OpenOptions): Promise<Game> {
  const save = parseSave(text, file);
  const restore = (world?: World): Game => kindOf(save).restore(save, { ...hostOptionsFor(kindOf(save), code), world });
  let game: Game;
  try {
    game = restore();
  } catch (error) {
    if (!(error instanceof DenizenError)) throw error;
    const problems = error.problems.length > 0 ? error.problems : [{ path: [], message: error.message }];
    throw new DenizenError(
      error.code,
      problems.map((problem) => ({ ...problem, file })),
    );
  }
  if (seed !== undefined && seed !== game.seed) {
    throw new DenizenError(
      'bad-argument',
      `${file} is a save, and keeps its own seed, ${game.seed}. Leave out --seed.`,
    );
  }
  if (!set) return game;
  return openWorld(game.world, { set, read: readBytes, ...loadOptionsFor(code) }, restore);
}

export async function openGame(name: string, options: OpenOptions): Promise<Opened> {
  const { set, seed, module, onNote } = options;
  const code = await loadHostCode(module);
  const sources = module === undefined ? [] : [module];
  const builtIn = builtInSources();
  // The file is read only once, since it may be a pipe.
  const bytes = Object.hasOwn(builtIn, name) ? undefined : await readBytes(name, LIMITS.saveBytes);
  const text = bytes && decodeText(bytes, name, 'bad-world', LIMITS.saveBytes);
  if (text && looksLikeSave(text)) return { game: await openSave(name, text, code, options), isSave: true, sources };

  const read: Reader = (path) => {
    sources.push(path);
    return path === name ? bytes : readBytes(path);
  };
  const loading = { read, builtIn, set, onNote, ...loadOptionsFor(code) };
  return { game: await openWorld(name, loading, (world) => createGame(world, code, seed)), isSave: false, sources };
}
