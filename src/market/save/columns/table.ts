// A crowd's rows, stored by column. A row's schema says how it splits into columns, and the saved table repeats that
// layout, so it can be read, or migrated, with no schema. Reading checks each listed value once, and not each row.

import * as z from 'zod/mini';
import { LIMITS } from '../../../core/limits.js';
import { whole } from '../../../schema/fields.js';
import { ColumnReader } from './column-reader.js';
import type { Getters } from './column-writer.js';
import { ColumnWriter } from './column-writer.js';

export interface Table {
  readonly rows: number;
  readonly columns: unknown;
}

export const tableSchema = z.strictObject({ rows: whole(0, LIMITS.shoppers * 16), columns: z.unknown() });

/** Rows are taken so many at a time, and then field by field. Only a few columns are at work, and all stays in the cache. */
const BATCH = 256;

export function writeTable<Source, Row>(
  schema: z.ZodMiniType<Row>,
  sources: readonly Source[],
  getters: Getters<Source, NoInfer<Row>>,
): Table {
  const writer = new ColumnWriter(schema);
  for (let first = 0; first < sources.length; first += BATCH)
    writer.addRows(sources, first, Math.min(first + BATCH, sources.length), getters);
  return { rows: sources.length, columns: sources.length > 0 ? writer.finish() : { values: [] } };
}

/** A table that holds whole rows in one column, as a migration may make it. */
export function tableOfRows(rows: readonly unknown[]): Table {
  return { rows: rows.length, columns: { values: rows } };
}

/** Gives each row, checked. `name` begins the path in an error. */
export function* readTable<Row>(schema: z.ZodMiniType<Row>, { rows, columns }: Table, name: string): Generator<Row> {
  const reader = new ColumnReader(columns, schema, [name]);
  for (let row = 0; row < rows; row++) yield reader.next() as Row;
}
