// Turns a world whose `map` names files into one whose map is rows and a legend.
import type * as z from 'zod/mini';
import { isRecord } from '../../core/data.js';
import { DenizenError, type Problem } from '../../core/errors.js';
import type { Moves } from '../../nav/index.js';
import { tryCheck } from '../../schema/check.js';
import { symbolsOf, type WorldMap } from '../../schema/map.js';
import { FILE_FORM_KEYS, type FileForm } from '../../schema/map-file.js';
import { isFromGrid } from '../../schema/map-host.js';
import { containerFor, entrySchema, type Schema } from '../../schema/walk.js';
import { headerOf, type Layer } from '../layers.js';
import { findIn } from '../spots.js';
import { contentsOf, pathFrom, type Reader } from '../text.js';
import { type Area, type AreaSource, drawAreas, movesOn, openAreas } from './areas.js';
import { drawnDoors, endsOf, listedDoors } from './doors.js';
import { Placement } from './placement.js';
import type { TerrainFunction } from './terrain/convention.js';
import { strayNames } from './terrain/rulebook.js';

type Group = Record<string, unknown>;

const SOURCES = ['rows', 'file', 'files'];

const without = (group: Group, keys: readonly string[]): Group =>
  Object.fromEntries(Object.entries(group).filter(([key]) => !keys.includes(key)));

/** One layer's settings, with a bare path expanded to `{ file }`, and paths resolved against the file that names them. */
export function withMapPaths(settings: Group, file: string): Group {
  const located = (entry: unknown): unknown => {
    if (typeof entry === 'string') return entry && pathFrom(file, entry);
    if (!isRecord(entry)) return entry;
    const files = Array.isArray(entry.files) && { files: entry.files.map(located) };
    return { ...entry, ...(typeof entry.file === 'string' && { file: located(entry.file) }), ...files };
  };
  const { map } = settings;
  return map === undefined ? settings : { ...settings, map: located(typeof map === 'string' ? { file: map } : map) };
}

/** Rows, a file and a list of files replace each other, and clear settings that refer to the old cells. A grid replaces all. */
export function clearedForMap(world: Group, layer: Layer, { map: next }: Group): Group {
  if (isFromGrid(layer.value.map)) return without(world, ['map']);
  const { map } = world;
  if (!isRecord(map) || !isRecord(next)) return world;
  const source = SOURCES.find((key) => next[key] != null);
  if (source === undefined || map[source] !== undefined) return world;
  const cleared = without(map, [...SOURCES, 'links', 'fences', 'doors', ...(source === 'rows' ? FILE_FORM_KEYS : [])]);
  if (source === 'rows' && isRecord(map.legend)) {
    cleared.legend = without(
      map.legend,
      Object.keys(map.legend).filter((key) => symbolsOf(key).length > 1),
    );
  }
  return { ...world, map: cleared };
}

function refuse(problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  throw new DenizenError(
    'bad-world',
    problems.map((problem) => ({ ...problem, path: ['map', ...problem.path] })),
  );
}

/** Reports a missing map file at the line that names it. */
function openNamedAreas({ file, files, level, walls, costs, layers }: FileForm, read: Reader): Promise<Area[]> {
  const sources = (files ?? [file as string]).map(
    (entry): AreaSource => ({ level, walls, costs, layers, ...(typeof entry === 'string' ? { file: entry } : entry) }),
  );
  return openAreas(sources, async (path) => {
    const [contents, index] = [await contentsOf(read, path), sources.findIndex((source) => source.file === path)];
    if (contents !== undefined || index < 0) return contents;
    const problem = {
      path: files ? ['map', 'files', index] : ['map', 'file'],
      message: `names ${path}, which is no file.`,
    };
    throw new DenizenError('unreadable-file', [problem]);
  });
}

function namingProblems(form: FileForm & WorldMap, areas: readonly Area[]): Problem[] {
  const files = areas.map(({ file }) => file);
  const ofEach = (form.files ?? []).flatMap((entry, i) => {
    const strays = typeof entry === 'string' ? [] : strayNames(entry, {}, [files[i]]);
    const isRepeated = areas.findIndex(({ name }) => name === areas[i].name) < i;
    const repeated = { path: [], message: `is also called "${areas[i].name}". Give it a name of its own.` };
    return [...strays, ...(isRepeated ? [repeated] : [])].map((fault) => ({
      ...fault,
      path: ['files', i, ...fault.path],
    }));
  });
  return [...strayNames(form, form.legend, files), ...ofEach];
}

export interface ResolvedMap {
  readonly world: Group;
  /** Gives a problem the map file and line of the object that caused it. */
  blame(problem: Problem): Problem;
}

/** `schema` is that of the world's kind, with the form of `map` that names files. */
export async function resolveMapFiles(
  world: Group,
  schema: z.ZodMiniObject,
  layers: readonly Layer[],
  read: Reader,
  options: { readonly terrain?: TerrainFunction; readonly onNote?: (note: string) => void },
): Promise<ResolvedMap> {
  const { map } = world;
  const given = isRecord(map) ? SOURCES.filter((key) => map[key] !== undefined) : [];
  if (!isRecord(map) || given.every((key) => key === 'rows')) {
    const unread = Object.keys(map ?? {}).filter((key) => FILE_FORM_KEYS.includes(key));
    refuse(unread.map((key) => ({ path: [key], message: 'is for a map file, but the map names none.' })));
    return { world, blame: (problem) => problem };
  }
  refuse(given.slice(1).map((key) => ({ path: [key], message: `cannot stand beside ${given[0]}. Keep one of them.` })));
  const mapSchema = containerFor(schema.shape.map, map) as z.ZodMiniObject;
  const checked = tryCheck(mapSchema, map);
  refuse(checked.problems);
  const form = checked.value as FileForm & WorldMap;

  const areas = await openNamedAreas(form, read);
  const problems = namingProblems(form, areas);
  const doors = [...drawnDoors(areas), ...listedDoors(form.doors ?? [], areas, problems)];
  refuse(problems);

  const terrain = entrySchema(containerFor(mapSchema.shape.legend, {}) as Schema, '') as z.ZodMiniObject;
  const links = [...doors, ...(form.links ?? [])];
  const moves = movesOn(areas, map.moves as Moves | undefined);
  const drawing = drawAreas(areas, {
    legend: form.legend,
    schema: terrain,
    moves,
    openings: endsOf(doors),
    convention: options.terrain,
  });
  for (const [i, { file }] of areas.entries())
    for (const note of drawing.notes[i]) options.onNote?.(`${file.file}: ${note}`);
  // The world's own come first, so that a problem with one has the index that the world gave it.
  const fences = [...(form.fences ?? []), ...drawing.fences];
  const inline = {
    ...without(map, FILE_FORM_KEYS),
    moves,
    rows: drawing.rows,
    legend: drawing.legend,
    ...(links.length > 0 && { links }),
    ...(fences.length > 0 && { fences }),
  };

  const gives = (layer: Layer, path: Problem['path']): boolean => findIn(layer, path).depth === path.length;
  const naming = layers.findLastIndex((l) => typeof headerOf(l, 'map') === 'string' || gives(l, ['map', given[0]]));
  return new Placement({ ...world, map: inline }, schema, areas, {
    isInherited: (path) => !layers.slice(naming).some((layer) => gives(layer, path)),
    // A map that is swapped in by a setting does not undo the other settings, whatever their order.
    isOverridden: (path) => layers.some((layer, i) => (i > naming || /^set /.test(layer.file)) && gives(layer, path)),
  });
}
