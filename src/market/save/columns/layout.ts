// How a row's schema splits into columns.

import * as z from 'zod/mini';
import type { ValueColumn } from './value-column.js';

/** A column that is made of other columns. `maybe` is 0 for a value that is left out, 1 for null and 2 for one in `of`. */
export type Column =
  | ValueColumn
  | { readonly fields: Readonly<Record<string, Column>> }
  | { readonly tuple: readonly Column[] }
  | { readonly lengths: ValueColumn; readonly of: Column }
  | { readonly maybe: ValueColumn; readonly of: Column };

/** The forms of `Column`. Writers and readers are one class each with a switch, since a city passes millions of values through them. */
export const FORM = { values: 0, fields: 1, tuple: 2, list: 3, maybe: 4 } as const;
export type Form = (typeof FORM)[keyof typeof FORM];

export type ColumnSchema = z.core.SomeType;

/** The parts that a schema splits into. One with checks of its own, such as a least length, is kept whole. */
export function partsOf(schema: ColumnSchema | undefined): {
  fields?: Record<string, ColumnSchema>;
  tuple?: readonly ColumnSchema[];
  element?: ColumnSchema;
  inner?: ColumnSchema;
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
