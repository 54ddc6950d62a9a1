// A crowd's rows, stored by column. A row's schema says how it splits into columns, and the saved table repeats that
// layout, so it can be read, or migrated, with no schema. Reading checks each listed value once, and not each row.

import * as z from 'zod/mini';
import { getOwn, isRecord } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { formatProblem } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { whole } from '../../../schema/fields.js';
import { nulls } from '../../engine/data/packed-arrays.js';
import { damaged } from '../../schema/saved.js';
import { checkerFor } from './checker.js';
import type { ValueColumn } from './value-column.js';
import { ValueReader, ValueWriter } from './value-column.js';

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
/** Rows are taken this many at a time, so that each column gets a tight loop, and yet a city is never copied whole. */
const BATCH = 64;

type Schema = z.core.SomeType;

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

interface Writer {
  add(batch: readonly unknown[]): void;
  finish(): Column;
}

/** A writer that makes its columns only when it gets a value, so that a part that nobody has takes no room. */
function lazyWriter(schema: Schema): Writer {
  let writer: Writer | undefined;
  return {
    add(batch): void {
      if (batch.length === 0) return;
      writer ??= writerFor(schema);
      writer.add(batch);
    },
    finish: () => writer?.finish() ?? { values: [] },
  };
}

function itemOfEach(tuples: readonly (readonly unknown[])[], index: number): unknown[] {
  const items = nulls(0);
  for (let i = 0; i < tuples.length; i++) items.push(index < tuples[i].length ? tuples[i][index] : undefined);
  return items;
}

/** Like `flat`, which is many times slower. */
function joined(lists: readonly (readonly unknown[])[]): unknown[] {
  const all = nulls(0);
  for (const list of lists) for (let i = 0; i < list.length; i++) all.push(list[i]);
  return all;
}

function writerFor(schema: Schema): Writer {
  const { fields, tuple, element, inner } = partsOf(schema);
  if (tuple) {
    const writers = tuple.map(writerFor);
    return {
      add(rows: unknown[][]): void {
        for (const [i, writer] of writers.entries()) writer.add(itemOfEach(rows, i));
      },
      finish: () => ({ tuple: writers.map((writer) => writer.finish()) }),
    };
  }
  if (fields) {
    const writers = Object.entries(fields).map(([key, field]) => [key, writerFor(field)] as const);
    return {
      add(rows: Record<string, unknown>[]): void {
        for (const [key, writer] of writers) writer.add(rows.map((row) => row[key]));
      },
      finish: () => ({ fields: Object.fromEntries(writers.map(([key, writer]) => [key, writer.finish()])) }),
    };
  }
  const own = new ValueWriter();
  const part = element ?? inner;
  if (!part) return own;
  const of = lazyWriter(part);
  const addLists = (lists: unknown[][]): void => {
    own.add(lists.map((list) => list.length));
    of.add(joined(lists));
  };
  const addMaybes = (batch: unknown[]): void => {
    own.add(batch.map((value) => (value === undefined ? 0 : value === null ? 1 : 2)));
    of.add(batch.filter((value) => value !== undefined && value !== null));
  };
  return {
    add: element ? addLists : addMaybes,
    finish: () => ({ ...(element ? { lengths: own.finish() } : { maybe: own.finish() }), of: of.finish() }),
  };
}

export function writeTable<Source>(
  schema: Schema,
  sources: readonly Source[],
  rowOf: (source: Source) => unknown,
): Table {
  const writer = lazyWriter(schema);
  for (let i = 0; i < sources.length; i += BATCH)
    writer.add(sources.slice(i, i + BATCH).map((source) => rowOf(source)));
  return { rows: sources.length, columns: writer.finish() };
}

/** A table that holds whole rows in one column, as a migration may make it. */
export function tableOfRows(rows: readonly unknown[]): Table {
  return { rows: rows.length, columns: { values: rows } };
}

/** Gives the next so many rows. */
type Reader = (count: number) => unknown[];

function listReader(lengthsOf: Reader, itemsOf: Reader): Reader {
  return (count) => {
    const lengths = lengthsOf(count) as number[];
    const items = itemsOf(lengths.reduce((sum, length) => sum + length, 0));
    const lists = nulls(0);
    for (let i = 0, at = 0; i < count; at += lengths[i++]) lists.push(items.slice(at, at + lengths[i]));
    return lists;
  };
}

/** `absent` checks a null, or a value that is left out. */
function maybeReader(statesOf: Reader, valuesOf: Reader, absent: (value: unknown) => unknown): Reader {
  return (count) => {
    const states = statesOf(count);
    const values = valuesOf(states.filter((state) => state === 2).length);
    let at = 0;
    return states.map((state) => (state === 2 ? values[at++] : absent(state === 0 ? undefined : null)));
  };
}

function tupleReader(readers: readonly Reader[]): Reader {
  const blank = nulls(readers.length);
  return (count) => {
    const columns = readers.map((read) => read(count));
    const rows = nulls(0);
    for (let i = 0; i < count; i++) {
      const row = blank.slice();
      for (let item = 0; item < columns.length; item++) row[item] = columns[item][i];
      rows.push(row);
    }
    return rows;
  };
}

function fieldsReader(keys: readonly string[], readers: readonly Reader[]): Reader {
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
  return (count) => {
    const columns = readers.map((read) => read(count));
    const rows = nulls(0);
    for (let i = 0; i < count; i++) {
      const row: Record<string, unknown> = { ...blank };
      for (let field = 0; field < keys.length; field++) row[keys[field]] = columns[field][i];
      rows.push(row);
    }
    return rows;
  };
}

function readerFor(column: unknown, schema: Schema, path: Problem['path']): Reader {
  const fail = (fault: string): never => damaged(formatProblem({ path, message: fault }));
  if (!isRecord(column) || path.length > LIMITS.nesting) return fail('is no column.');
  if (Array.isArray(column.values)) {
    if (column.picks !== undefined && typeof column.picks !== 'string') fail('has picks that are not text.');
    const reader = new ValueReader(column as unknown as ValueColumn, checkerFor(schema, path), fail);
    return (count) => reader.take(count);
  }
  const { fields, tuple, element, inner } = partsOf(schema);
  if (element && column.lengths)
    return listReader(readerFor(column.lengths, listLength, [...path, 'length']), readerFor(column.of, element, path));
  if (inner && column.maybe) {
    const usual = schema instanceof z.ZodMiniOptional ? undefined : null;
    const check = checkerFor(schema, path);
    const absent = (value: unknown): unknown => (value === usual ? value : check(value));
    return maybeReader(readerFor(column.maybe, presence, path), readerFor(column.of, inner, path), absent);
  }
  if (tuple && Array.isArray(column.tuple) && column.tuple.length === tuple.length)
    return tupleReader(column.tuple.map((item, i) => readerFor(item, tuple[i], [...path, i])));
  const saved = column.fields;
  if (!fields || !isRecord(saved)) return fail('has columns of the wrong shape.');
  // A column that the schema lacks belongs to a system that is now off.
  const keys = Object.keys(fields).filter(
    (key) => Object.hasOwn(saved, key) || !(fields[key] instanceof z.ZodMiniOptional),
  );
  return fieldsReader(
    keys,
    keys.map((key) => readerFor(getOwn(saved, key), fields[key], [...path, key])),
  );
}

/** Gives each row, checked. `name` begins the path in an error. */
export function* readTable<Row>(schema: z.ZodMiniType<Row>, { rows, columns }: Table, name: string): Generator<Row> {
  const take = readerFor(columns, schema, [name]);
  for (let done = 0; done < rows; done += BATCH) yield* take(Math.min(BATCH, rows - done)) as Row[];
}
