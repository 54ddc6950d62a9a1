// A world is a stack of layers: the file that it finally extends, each file above that, and then each setting.
import { getOwn, isRecord } from '../core/data.js';
import { DenizenError, describeValue, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { isSave } from '../core/save.js';
import { likelyWord } from '../core/spelling.js';
import { checkNesting } from '../schema/check.js';
import { parseDocument } from './document.js';
import { type Document, findIn } from './spots.js';
import { contentsOf, decodeText, fileError, pathFrom, positionIn, type Reader } from './text.js';
import { inKnownCase } from './tidy.js';

export interface Layer extends Document {
  readonly value: Record<string, unknown>;
  /** Gives a problem its place in a file that has no `spots`, such as a CSV file. */
  pinpoint?(problem: Problem): Problem;
}

export interface Sources {
  readonly read: Reader;
  readonly builtIn?: Readonly<Record<string, string>>;
}

/** A top-level setting that is needed before the world's schema is known, in any letter case. */
export function headerOf({ value }: Layer, key: string): unknown {
  return getOwn(value, inKnownCase(key, Object.keys(value)));
}

/** Gives a problem the file and line of the topmost layer that has the most of its path. */
export function locate(problem: Problem, layers: readonly Layer[]): Problem {
  if (problem.file !== undefined) return problem;
  const found = layers.map((layer) => ({ layer, ...findIn(layer, problem.path) }));
  const { layer, offset } = found.reduce((best, next) =>
    next.depth > best.depth ||
    (next.depth === best.depth && (next.depth > 0 || (next.layer.text && !next.layer.pinpoint)))
      ? next
      : best,
  );
  if (layer.pinpoint) return layer.pinpoint(problem);
  // A list such as [0,5, 1,5] is good YAML, so its commas can be blamed only once it has proved wrong.
  const rest = offset === undefined ? '' : layer.text.slice(offset, offset + 200);
  const isSplit = /^[^\n[{]*\[[\d\s,.-]*(\d,\d+, |, \d+,\d)/.test(rest);
  const message = isSplit
    ? `${problem.message} A comma ends a number here, so write decimals with a point.`
    : problem.message;
  return { ...problem, message, file: layer.file, ...(offset !== undefined && positionIn(layer.text, offset)) };
}

/** A layer that was given as data. `label` stands where a file's name would. */
export function dataLayer(value: unknown, label: string): Layer {
  if (!isRecord(value)) {
    throw new DenizenError('bad-argument', `A world must be a name, a path or an object, not ${describeValue(value)}.`);
  }
  checkNesting(value);
  return { file: label, text: '', value, spots: new WeakMap() };
}

function parseLayer(text: string, file: string): Layer {
  // One accent can be typed as one character or as two, and names must match either way.
  const document = parseDocument(text.normalize('NFC'), file, 'bad-world');
  const { value } = document;
  if (isSave(value)) throw fileError('bad-world', file, 'This is a save, but a world is needed.');
  if (!isRecord(value)) {
    const found = value === undefined ? 'The file is empty.' : `The file holds ${describeValue(value)}.`;
    throw fileError(
      'bad-world',
      file,
      `${found} A world begins with "denizen: 1" and "kind: market" or "kind: battle".`,
    );
  }
  checkNesting(value);
  return { ...document, value };
}

async function openLayer(name: string, { read, builtIn = {} }: Sources, above?: Layer): Promise<Layer> {
  const names = Object.keys(builtIn);
  const builtInName = inKnownCase(name, names);
  const source = getOwn(builtIn, builtInName);
  if (source !== undefined) return parseLayer(source, `${builtInName} (built in)`);
  const file = above ? pathFrom(above.file, name) : name;
  const contents = await contentsOf(read, file);
  if (contents !== undefined) return parseLayer(decodeText(contents, file, 'bad-world'), file);
  const likely = likelyWord(name.replace(/\.\w+$/, ''), names);
  const advice = likely
    ? ` Did you mean "${likely}"?`
    : names.length
      ? ` The built-in worlds are ${names.join(', ')}.`
      : '';
  if (!above) throw new DenizenError('unreadable-file', `There is no file or built-in world named "${name}".${advice}`);
  const message = `names "${name}", which is no file or built-in world.${advice}`;
  throw new DenizenError('unreadable-file', [locate({ path: ['extends'], message }, [above])]);
}

/** Reads a world's file and all that it extends, the lowest first. */
export async function readLayers(world: string | object, sources: Sources): Promise<Layer[]> {
  const layers = [typeof world === 'string' ? await openLayer(world, sources) : dataLayer(world, 'world')];
  for (;;) {
    const [lowest] = layers;
    const refuse = (message: string): DenizenError =>
      new DenizenError('bad-world', [locate({ path: ['extends'], message }, [lowest])]);
    const parent = headerOf(lowest, 'extends') ?? undefined;
    if (parent === undefined) return layers;
    if (typeof parent !== 'string') throw refuse(`must be a built-in name or a path, not ${describeValue(parent)}.`);
    if (layers.length >= LIMITS.nesting) throw refuse(`goes through more than ${LIMITS.nesting} files.`);
    const next = await openLayer(parent, sources, lowest);
    if (layers.some(({ file }) => file === next.file)) {
      throw refuse(
        `goes in a circle: ${[next, ...layers]
          .reverse()
          .map(({ file }) => file)
          .join(' → ')}.`,
      );
    }
    layers.unshift(next);
  }
}
