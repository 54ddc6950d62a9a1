// The building blocks of commands.

import * as z from 'zod/mini';
import type { Point } from '../../nav/index.js';
import { between, cell } from '../../schema/fields.js';

/** Code has points and files have cells, and a command may come from either. It is echoed with the cell. */
export const place = z.union(
  [cell, z.pipe(z.object({ x: between(-0.5, 1e9), y: between(-0.5, 1e9) }), z.transform(cellAt))],
  'must be a point, written as { x, y } or [x, y].',
);

function cellAt({ x, y }: Point): [number, number] {
  return [Math.round(x) + 0, Math.round(y) + 0];
}

/** Declares a command: its type, and its other fields. */
export function command<const Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export type CommandSchema = z.ZodMiniObject<{ type: z.ZodMiniLiteral<string> }, z.core.$strict>;

/** A command of one type, checked and with its defaults filled in. */
export type Checked<Schemas extends readonly z.ZodMiniType[], Type extends string> = Extract<
  z.output<Schemas[number]>,
  { type: Type }
>;
