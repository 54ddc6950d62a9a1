// A crowd's rows, stored by column. A row's schema says how it splits into columns, and the saved table repeats that
// layout, so it can be read, or migrated, with no schema. Reading checks each distinct value once, and not each row.

import * as z from 'zod/mini';
import { getOwn, isRecord } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { formatProblem } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { whole } from '../../../schema/fields.js';
import { damaged, readPart } from '../../schema/saved.js';
import type { ValueColumn } from './value-column.js';
import { ValueWriter, valueReader } from './value-column.js';

/** A column that is made of other columns. `maybe` is 0 for a value that is left out, 1 for null and 2 for one in `of`. */
type Column =
  | ValueColumn
  | { readonly fields: Readonly<Record<string, Column>> }
  | { readonly tuple: readonly Column[] }
  | { readonly lengths: ValueColumn; readonly of: Column }
  | { readonly maybe: ValueColumn; readonly of: Column };

export interface Table {
  readonly rows: number;
  readonly columns: unknown;
}

export const tableSchema = z.strictObject({ rows: whole(0, LIMITS.shoppers * 16), columns: z.unknown() });

/** No list in a row is longer. It keeps a damaged length from filling the memory. */
const LONGEST_LIST = 1_000_000;
const listLength = whole(0, LONGEST_LIST);
const presence = whole(0, 2);

type Schema = z.core.SomeType;

interface Writer {
  add(value: unknown): void;
  finish(): Column;
}

/** The parts that a schema splits into. One with checks of its own, such as a least length, is kept whole. */
function partsOf(schema: Schema | undefined): {
  fields?: Record<string, Schema>;
  tuple?: readonly Schema[];
  element?: Schema;
  inner?: Schema;
} {
  if (!(schema instanceof z.ZodMiniType) || schema.def.checks?.length) return {};
  if (schema instanceof z.ZodMiniObject) return { fields: schema.shape };
  if (schema instanceof z.ZodMiniTuple) return schema.def.rest ? {} : { tuple: schema.def.items };
  if (schema instanceof z.ZodMiniArray) return { element: schema.def.element };
  if (schema instanceof z.ZodMiniOptional) return { inner: schema.def.innerType };
  if (schema instanceof z.ZodMiniNullable && Object.keys(partsOf(schema.def.innerType)).length > 0)
    return { inner: schema.def.innerType };
  return {};
}

/** A writer that makes its columns only when it gets a value, so that a part that nobody has takes no room. */
function lazyWriter(schema: Schema): Writer {
  let writer: Writer | undefined;
  return {
    add(value): void {
      writer ??= writerFor(schema);
      writer.add(value);
    },
    finish: () => writer?.finish() ?? { values: [] },
  };
}

function writerFor(schema: Schema): Writer {
  const { fields, tuple, element, inner } = partsOf(schema);
  if (fields ?? tuple) {
    const keys = fields ? Object.keys(fields) : (tuple ?? []).map((_, i) => i);
    const writers = Object.values(fields ?? tuple ?? []).map(writerFor);
    const addFields = (row: unknown): void => {
      for (let i = 0; i < writers.length; i++) writers[i].add((row as Record<string, unknown>)[keys[i]]);
    };
    const addItems = (row: unknown): void => {
      for (let i = 0; i < writers.length; i++) writers[i].add((row as unknown[])[i]);
    };
    const finish = (): Column => {
      const columns = writers.map((writer) => writer.finish());
      return fields ? { fields: Object.fromEntries(keys.map((key, i) => [key, columns[i]])) } : { tuple: columns };
    };
    return { add: fields ? addFields : addItems, finish };
  }
  const own = new ValueWriter();
  const part = element ?? inner;
  if (!part) return own;
  const of = lazyWriter(part);
  const addList = (list: unknown[]): void => {
    own.add(list.length);
    for (let i = 0; i < list.length; i++) of.add(list[i]);
  };
  const addMaybe = (value: unknown): void => {
    own.add(value === undefined ? 0 : value === null ? 1 : 2);
    if (value !== undefined && value !== null) of.add(value);
  };
  return {
    add: element ? addList : addMaybe,
    finish: () => ({ ...(element ? { lengths: own.finish() } : { maybe: own.finish() }), of: of.finish() }),
  };
}

/** Rows are made one at a time, so that a city is never copied whole. */
export function writeTable<Source>(
  schema: Schema,
  sources: readonly Source[],
  rowOf: (source: Source) => unknown,
): Table {
  const writer = lazyWriter(schema);
  for (const source of sources) writer.add(rowOf(source));
  return { rows: sources.length, columns: writer.finish() };
}

/** A table that holds whole rows in one column, as a migration may make it. */
export function tableOfRows(rows: readonly unknown[]): Table {
  return { rows: rows.length, columns: { values: rows } };
}

function checkerFor(schema: Schema, path: Problem['path']): (value: unknown) => unknown {
  return (value) => {
    const result = typeof value === 'object' && value !== null ? undefined : (schema as z.ZodMiniType).safeParse(value);
    return result?.success ? result.data : readPart(schema as z.ZodMiniType, value, path);
  };
}

function readerFor(column: unknown, schema: Schema, path: Problem['path']): () => unknown {
  const fail = (fault: string): never => damaged(formatProblem({ path, message: fault }));
  if (!isRecord(column) || path.length > LIMITS.nesting) return fail('is no column.');
  if (Array.isArray(column.values)) {
    if (column.picks !== undefined && typeof column.picks !== 'string') fail('has picks that are not text.');
    return valueReader(column as unknown as ValueColumn, checkerFor(schema, path), fail);
  }
  const { fields, tuple, element, inner } = partsOf(schema);
  if (element && column.lengths) {
    const [length, next] = [
      readerFor(column.lengths, listLength, [...path, 'length']),
      readerFor(column.of, element, path),
    ];
    return () => {
      const list: unknown[] = [];
      for (let left = length() as number; left > 0; left--) list.push(next());
      return list;
    };
  }
  if (inner && column.maybe) {
    const [state, next] = [readerFor(column.maybe, presence, path), readerFor(column.of, inner, path)];
    const isOptional = schema instanceof z.ZodMiniOptional;
    const check = checkerFor(schema, path);
    return () => {
      const present = state();
      if (present === 2) return next();
      const value = present === 0 ? undefined : null;
      return isOptional === (present === 0) ? value : check(value);
    };
  }
  if (tuple && Array.isArray(column.tuple) && column.tuple.length === tuple.length) {
    const items = column.tuple.map((item, i) => readerFor(item, tuple[i], [...path, i]));
    return () => {
      const row = new Array(items.length);
      for (let i = 0; i < items.length; i++) row[i] = items[i]();
      return row;
    };
  }
  const saved = column.fields;
  if (!fields || !isRecord(saved)) return fail('has columns of the wrong shape.');
  // A column that the schema lacks belongs to a system that is now off.
  const keys = Object.keys(fields).filter(
    (key) => Object.hasOwn(saved, key) || !(fields[key] instanceof z.ZodMiniOptional),
  );
  const readers = keys.map((key) => readerFor(getOwn(saved, key), fields[key], [...path, key]));
  return () => {
    const row: Record<string, unknown> = {};
    for (let i = 0; i < keys.length; i++) row[keys[i]] = readers[i]();
    return row;
  };
}

/** Gives each row, checked. `name` begins the path in an error. */
export function* readTable<Row>(schema: z.ZodMiniType<Row>, { rows, columns }: Table, name: string): Generator<Row> {
  const next = readerFor(columns, schema, [name]);
  for (let i = 0; i < rows; i++) yield next() as Row;
}
