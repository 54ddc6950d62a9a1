// Checks the values of a column as they are read, against the schema of that column.

import * as z from 'zod/mini';
import type { Problem } from '../../../core/errors.js';

import { readPart } from '../../schema/saved.js';

const BOUNDS = ['greater_than', 'less_than', 'number_format'];

/** It asks only that a number lie within bounds, and perhaps that it be whole. */
function isRange(schema: z.core.SomeType): boolean {
  return (
    schema instanceof z.ZodMiniNumber && (schema.def.checks ?? []).every(({ _zod }) => BOUNDS.includes(_zod.def.check))
  );
}

/** Returns a function that gives a value back checked, or refuses the save. `path` is for its message. */
export function checkerFor(schema: z.core.SomeType, path: Problem['path']): (value: unknown) => unknown {
  if (schema instanceof z.ZodMiniUnknown) return (value) => value;
  const check = (value: unknown): unknown => {
    const result = typeof value === 'object' && value !== null ? undefined : (schema as z.ZodMiniType).safeParse(value);
    return result?.success ? result.data : readPart(schema as z.ZodMiniType, value, path);
  };
  if (schema instanceof z.ZodMiniString && !schema.def.checks?.length)
    return (value) => (typeof value === 'string' ? value : check(value));
  if (!isRange(schema)) return check;
  // A number between two that have passed must pass too. So in a column of thousands, the schema sees only a few.
  const passed = { least: Infinity, most: -Infinity, fractions: false };
  return (value) => {
    const isBetween = typeof value === 'number' && value >= passed.least && value <= passed.most;
    if (isBetween && (passed.fractions || Number.isInteger(value))) return value;
    const number = check(value) as number;
    passed.least = Math.min(passed.least, number);
    passed.most = Math.max(passed.most, number);
    passed.fractions ||= !Number.isInteger(number);
    return number;
  };
}
