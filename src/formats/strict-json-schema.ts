import * as z from 'zod/mini';
import { cell, references } from '../schema/fields.js';
import { defOf } from '../schema/walk.js';
import type { WorldFormat } from './kinds.js';

/** The schema of a whole world, with nothing inherited. A pair of numbers that is a cell of the map has `x-cell`. */
export function strictJsonSchema(format: WorldFormat): z.core.JSONSchema.JSONSchema {
  const schema = z.toJSONSchema(format.schema(), {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const [reference, def] = [references.get(zodSchema), defOf(zodSchema)];
      if (reference) jsonSchema['x-names-from'] = reference.section;
      if (reference?.also) jsonSchema['x-names-also-from'] = reference.also;
      if (reference?.builtIn) jsonSchema.examples = [...reference.builtIn];
      if (def.type === 'tuple' && def.items === cell.def.items) jsonSchema['x-cell'] = true;
    },
  });
  return JSON.parse(JSON.stringify(schema));
}
