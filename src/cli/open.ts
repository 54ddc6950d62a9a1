// From a command's argument, a world or a save, to a market or a battle that is ready to play.
import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { looksLikeSave, parseSave } from '../formats/save.js';
import { decodeText, type Reader } from '../formats/text.js';
import { resolveWorld } from '../formats/world.js';
import { type Game, kindOf } from '../kinds/index.js';
import { readBytes } from '../node/read.js';
import { builtInSources } from '../node/worlds.js';

export interface OpenOptions {
  readonly seed?: number;
  readonly set?: Readonly<Record<string, unknown>>;
  readonly onNote?: (note: string) => void;
}

export interface Opened {
  readonly game: Game;
  readonly isSave: boolean;
  /** The world and map files that were read, which no output may replace. */
  readonly sources: readonly string[];
}

async function openSave(file: string, text: string, { seed, set }: OpenOptions): Promise<Game> {
  const save = parseSave(text, file);
  let game: Game;
  try {
    game = kindOf(save).restore(save);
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
  const world = await resolveWorld(game.world, { set, read: readBytes, standalone: true });
  return kindOf(save).restore(save, { world });
}

export async function openGame(name: string, options: OpenOptions): Promise<Opened> {
  const builtIn = builtInSources();
  // The file is read only once, since it may be a pipe.
  const bytes = Object.hasOwn(builtIn, name) ? undefined : await readBytes(name, LIMITS.saveBytes);
  const text = bytes && decodeText(bytes, name, 'bad-world', LIMITS.saveBytes);
  if (text && looksLikeSave(text)) return { game: await openSave(name, text, options), isSave: true, sources: [] };

  const sources: string[] = [];
  const read: Reader = (path) => {
    sources.push(path);
    return path === name ? bytes : readBytes(path);
  };
  const world = await resolveWorld(name, { read, builtIn, set: options.set, onNote: options.onNote, standalone: true });
  return { game: kindOf(world).create(world, { seed: options.seed }), isSave: false, sources };
}
