// A section such as `goods` may name a CSV file. The file becomes a layer of its own, just under the one that names it,
// so that it is tidied, merged and checked like any other.
import type * as z from 'zod/mini';
import { getOwn, isRecord } from '../../core/data.js';
import { DenizenError, describeValue, type ErrorCode, type Problem } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import { containerFor, entrySchema, type Schema } from '../../schema/walk.js';
import { type Layer, locate } from '../layers.js';
import { contentsOf, decodeText, pathFrom, type Reader } from '../text.js';
import { inKnownCase } from '../tidy.js';
import { settingFor, settingNames } from './columns.js';
import { headingKey, readTable, type TableSource } from './table.js';

/** The sections that may be read from a CSV file. */
export const TABLE_SECTIONS = ['goods'];

export interface TableOptions {
  readonly read: Reader;
  readonly onNote?: (note: string) => void;
}

function columnProblems(columns: unknown, entry: Schema): Problem[] {
  if (!isRecord(columns)) return [{ path: [], message: `must be a group of headings, not ${describeValue(columns)}.` }];
  return Object.entries(columns).flatMap(([heading, meaning]) => {
    if (meaning === null || meaning === 'id' || (typeof meaning === 'string' && meaning && settingFor(entry, meaning)))
      return [];
    const advice = typeof meaning === 'string' ? hint(meaning, ['id', ...settingNames(entry)]) : '';
    return { path: [heading], message: `must be a setting, id or null, not ${describeValue(meaning)}.${advice}` };
  });
}

async function withTable(
  layer: Layer,
  section: string,
  entry: Schema,
  { read, onNote }: TableOptions,
): Promise<Layer[]> {
  const key = inKnownCase(section, Object.keys(layer.value));
  const written = getOwn(layer.value, key);
  const group = typeof written === 'string' ? { file: written } : written;
  // An entry whose id is "file" is a group, not a path.
  if (!isRecord(group) || typeof group.file !== 'string') return [layer];
  const { file: named, columns = {}, ...overrides } = group;
  const refuse = (problems: readonly Problem[], inner: string, code: ErrorCode = 'bad-world'): void => {
    const located = problems.map(({ path, message }) => locate({ path: [section, inner, ...path], message }, [layer]));
    if (located.length > 0) throw new DenizenError(code, located);
  };
  refuse(columnProblems(columns, entry), 'columns');

  const file = pathFrom(layer.file, named);
  const contents = named === '' ? undefined : await contentsOf(read, file);
  if (contents === undefined)
    refuse([{ path: [], message: `names "${file}", which is no file.` }], 'file', 'unreadable-file');
  const { layer: table, headings } = readTable({
    file,
    text: decodeText(contents ?? '', file, 'bad-world').normalize('NFC'),
    section,
    schema: entry,
    columns: columns as TableSource['columns'],
    onNote: (note) => onNote?.(`${file}: ${note}`),
  });
  const strays = Object.keys(columns as object).filter(
    (heading) => !headings.map(headingKey).includes(headingKey(heading)),
  );
  refuse(
    strays.map((heading) => ({ path: [heading], message: `is no heading in ${file}.${hint(heading, headings)}` })),
    'columns',
  );

  const value = { ...layer.value, [key]: overrides };
  if (Object.keys(overrides).length === 0) delete value[key];
  layer.spots.set(value, layer.spots.get(layer.value) ?? new Map()).set(overrides, layer.spots.get(group) ?? new Map());
  return [table, { ...layer, value }];
}

/** The layers that one layer stands for: a layer for each CSV file that it names, and then itself without them. */
export async function withTables(layer: Layer, schema: z.ZodMiniObject, options: TableOptions): Promise<Layer[]> {
  const layers = [layer];
  for (const section of TABLE_SECTIONS.filter((name) => name in schema.shape)) {
    const entry = entrySchema(containerFor(schema.shape[section], {}) as Schema, '') as Schema;
    layers.push(...(await withTable(layers.pop() as Layer, section, entry, options)));
  }
  return layers;
}
