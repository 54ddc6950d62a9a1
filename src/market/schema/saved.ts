// The building blocks of saves.

import * as z from 'zod/mini';
import type { Problem } from '../../core/errors.js';
import { DenizenError, formatProblem } from '../../core/errors.js';
import { tryCheck } from '../../schema/check.js';
import { between, whole } from '../../schema/fields.js';
import { name } from './fields.js';

/** Far beyond any real run, and far enough below 2^53 that adding to it stays exact. */
export const HUGE = 4e15;

export const tally = whole(0, HUGE);

export const cents = whole(-HUGE, HUGE);

export const figure = between(-HUGE, HUGE);

export const nameOrNull = z.nullable(name);

export const stream = z.tuple([z.int32(), z.int32()]);

export function damaged(fault: string, cause?: unknown): never {
  throw new DenizenError('bad-save', `This save is damaged: ${fault}`, { cause });
}

export function readPart<Schema extends z.ZodMiniType>(
  schema: Schema,
  data: unknown,
  path: Problem['path'],
): z.output<Schema> {
  const { value, problems } = tryCheck(schema, data);
  if (problems.length === 0) return value as z.output<Schema>;
  return damaged(formatProblem({ ...problems[0], path: [...path, ...problems[0].path] }));
}
