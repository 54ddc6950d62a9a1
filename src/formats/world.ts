import type * as z from 'zod/mini';
import { sortedEntries } from '../core/data.js';
import { DenizenError, describeValue, type ErrorCode, formatPath, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { hint } from '../core/spelling.js';
import { checkWorldVersion } from '../schema/check.js';
import type { SectionOwner } from '../schema/host-sections.js';
import { withInlineMap } from '../schema/map-host.js';

import { fetchBytes } from './fetch.js';
import { WORLD_FORMATS, type WorldFormat } from './kinds.js';
import { dataLayer, headerOf, type Layer, locate, readLayers } from './layers.js';
import type { TerrainFunction } from './maps/terrain/convention.js';
import { clearedForMap, resolveMapFiles, withMapPaths } from './maps/world-map.js';
import { type MergeNotes, merge, type NearMiss, nested } from './merge.js';
import { type TableOptions, withTables } from './tables/section.js';
import type { Reader } from './text.js';
import { matchNames, tidy } from './tidy.js';
import type { World } from './world-type.js';

export interface LoadOptions {
  /** Settings to lay over the world, by dotted path: `{ 'shops.left.margin': 25 }`. Null removes an entry. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** The world will run with none of the host's own functions, so a brain that names one is refused now, at its line. */
  readonly standalone?: boolean;
  /** The game's own market systems. Each may have a top-level section under its name, which its `settings` checks. */
  readonly systems?: readonly SectionOwner[];
  /** States the game's own convention for the cells of the map files that the world names, as in `readMap`. */
  readonly terrain?: TerrainFunction;
  /** Is told what was guessed or passed over in each file that the world names. A note begins with the file's path. */
  readonly onNote?: (note: string) => void;
}

export interface ResolveOptions extends LoadOptions {
  /** Reads the world's file, and the worlds and maps that it names. The default is `fetch`. */
  readonly read?: Reader;
  /** The text of each world that can be named without a path. `denizen/worlds` exports ours as `sources`. */
  readonly builtIn?: Readonly<Record<string, string>>;
}

/** Keys that describe the file, and are left out of the world. */
const FILE_KEYS = ['extends', '$schema'];
const MOST_PROBLEMS = 200;

/** Locates problems among the layers, and lists them in the order that a reader would meet them. */
function inReadingOrder(problems: readonly Problem[], layers: readonly Layer[]): Problem[] {
  const rank = ({ file }: Problem): number => layers.findIndex((layer) => layer.file === file);
  const located = problems.slice(0, MOST_PROBLEMS).map((problem) => locate(problem, layers));
  located.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
  const more = problems.length - located.length;
  return more > 0 ? [...located, { path: [], message: `There are ${more} more problems.` }] : located;
}

function formatOf(layers: readonly Layer[]): WorldFormat {
  let name: string | undefined;
  for (const [i, layer] of layers.entries()) {
    const refuse = (message: string): DenizenError =>
      new DenizenError('bad-world', [locate({ path: ['kind'], message }, [layer])]);
    checkWorldVersion({ denizen: Number(headerOf(layer, 'denizen')) });
    const written = headerOf(layer, 'kind');
    if (written === undefined && i > 0) continue;
    if (written === undefined)
      throw refuse('is missing. A world begins with "denizen: 1" and "kind: market" or "kind: battle".');
    const own = String(typeof written === 'string' ? written : '')
      .trim()
      .toLowerCase();
    if (!WORLD_FORMATS.has(own)) throw refuse(`cannot be ${describeValue(written)}.${hint(own, WORLD_FORMATS.keys())}`);
    if (name !== undefined && own !== name) throw refuse(`is ${own}, but the world that it extends is a ${name}.`);
    name = own;
  }
  return WORLD_FORMATS.get(name as string) as WorldFormat;
}

/** A misspelled id makes a new entry that lacks its required keys. Reports the misspelling once, not each missing key. */
function blameNearMisses(problems: readonly Problem[], nearMisses: readonly NearMiss[]): Problem[] {
  let blamed = [...problems];
  for (const { path, likely } of nearMisses.slice(0, MOST_PROBLEMS)) {
    const isLacking = (problem: Problem): boolean =>
      problem.message.startsWith('is missing') && path.every((key, i) => problem.path[i] === key);
    const lacking = blamed.filter(isLacking).map((problem) => problem.path.slice(path.length).join('.'));
    const word = lacking.length > 0 ? likely() : undefined;
    if (word === undefined) continue;
    const message = `is new, and lacks ${lacking.join(', ')}. Did you mean "${word}"?`;
    blamed = [...blamed.filter((problem) => !isLacking(problem)), { path, message }];
  }
  return blamed;
}

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) for (const entry of Object.values(value)) freeze(entry);
  return Object.freeze(value);
}

/**
 * Merges the layers from the lowest up, then each `set` value. Those, and the CSV files that any of them names, are
 * added to `layers`, so that problems can name them.
 */
async function mergeLayers(
  schema: z.ZodMiniObject,
  layers: Layer[],
  options: LoadOptions & TableOptions,
  notes: MergeNotes,
): Promise<Record<string, unknown>> {
  let world: Record<string, unknown> = {};
  const layOver = (layer: Layer): void => {
    const problems: Problem[] = [];
    const entries = Object.entries(tidy(schema, layer, problems) as object);
    const written = Object.fromEntries(entries.filter(([key]) => !FILE_KEYS.includes(key.toLowerCase())));
    const settings = withMapPaths(written, layer.file);
    const base = clearedForMap(world, layer, settings);
    world = merge(schema, base, settings, { ...notes, problems }) as Record<string, unknown>;
    notes.problems.push(...inReadingOrder(problems, [layer]));
  };
  const add = async (written: Layer): Promise<void> => {
    const expanded = await withTables(written, schema, options);
    layers.splice(layers.indexOf(written), 1, ...expanded);
    expanded.forEach(layOver);
  };
  for (const layer of [...layers]) await add(layer);
  for (const [path, value] of sortedEntries(options.set ?? {})) {
    const keys = path.normalize('NFC').split('.');
    if (keys.includes('') || keys.length > LIMITS.nesting || [...FILE_KEYS, 'kind'].includes(keys[0])) {
      throw new DenizenError('bad-argument', `"${path}" cannot be set. Give a dotted path, such as shops.left.margin.`);
    }
    const setting = dataLayer(withInlineMap(nested(world, keys, value)), `set ${path}`);
    layers.push(setting);
    await add(setting);
  }
  return world;
}

/**
 * Turns a built-in name, a file or a plain object into a checked, frozen world. It follows `extends`, applies `set`
 * and reads map files. Every problem comes in one `DenizenError`, each with its file and line.
 *
 * YAML and JSON files are read leniently:
 *
 * - Accepted: a byte-order mark, CRLF, UTF-16, a Markdown fence, YAML anchors and `<<`, and comments and trailing
 *   commas in JSON. Tabs and no-break spaces may indent, unless tab widths of 2, 4 and 8 give different meanings.
 * - Converted: `"25"` to a number, `007` to a name, and `yes`, `no`, `on` and `off` to true or false. Letter case is
 *   corrected, though one-letter names keep theirs when merged. An accent may be one character or two.
 * - Kept as they are: a no-break space in a value, and ids such as `constructor` and `__proto__`.
 * - Refused: code pages such as Windows-1252 (save as UTF-8), `1,5`, `25%`, a repeated key, a key with no value unless
 *   it is a top-level section, and an unquoted value that begins with `#`.
 *
 * In a CSV file of goods:
 *
 * - Headings ignore letter case, spaces and a unit in brackets, and `want.below` reaches into a group. Beside an `id`
 *   column, `name` is the label. A heading that looks like a misspelled setting is refused.
 * - Commas, semicolons, tabs or bars separate cells. Titles, blank rows, a row of units and a final total are skipped.
 * - A blank cell leaves the setting out. A list is `food, raw` or `food; raw`, or YAML in brackets or braces.
 * - `$1,234.50`, `1.234,50` and `2,5` are numbers. `1,234` is refused unless other numbers show the decimal mark.
 */
export function resolveWorld(source: string | object, options: ResolveOptions = {}): Promise<World> {
  return openWorld(source, options, (world) => world);
}

/** `resolveWorld`, and then `use`. The problems that `use` finds in the world get their files and lines too. */
export async function openWorld<Result>(
  source: string | object,
  options: ResolveOptions,
  use: (world: World) => Result,
): Promise<Result> {
  const { read = fetchBytes, builtIn } = options;
  const layers = await readLayers(withInlineMap(source) as typeof source, { read, builtIn });
  const notes: MergeNotes = { problems: [], nearMisses: [] };
  let code: ErrorCode = 'bad-world';
  let blame = (problem: Problem): Problem => problem;
  try {
    const format = formatOf(layers);
    const schema = format.schema(options.systems);
    const merged = await mergeLayers(schema, layers, { ...options, read }, notes);
    const resolved = await resolveMapFiles(merged, schema, layers, read, options);
    blame = (problem) => resolved.blame(problem);
    const world = format.check(matchNames(schema, resolved.world), options.standalone, options.systems);
    if (notes.problems.length === 0) return use(freeze(world));
  } catch (error) {
    if (!(error instanceof DenizenError) || error.problems.length === 0) throw error;
    const noted = new Set(notes.problems.map(({ path }) => formatPath(path)));
    const fresh = error.problems.filter(({ path }) => !noted.has(formatPath(path))).map(blame);
    notes.problems = [...notes.problems, ...blameNearMisses(fresh, notes.nearMisses)];
    code = error.code;
  }
  throw new DenizenError(code, inReadingOrder(notes.problems, layers));
}
