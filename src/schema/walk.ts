// Follows a schema and an unchecked value side by side.
import type * as z from 'zod/mini';
import { getOwn, isRecord } from '../core/data.js';

export type Schema = z.core.$ZodType;

type SchemaDefinition = (
  | z.ZodMiniObject
  | z.ZodMiniRecord
  | z.ZodMiniArray
  | z.ZodMiniTuple
  | z.ZodMiniUnion
  | z.ZodMiniPipe
  | z.ZodMiniTransform
  | z.ZodMiniLazy
  | z.ZodMiniOptional
  | z.ZodMiniDefault
  | z.ZodMiniLiteral
  | z.ZodMiniEnum
  | z.ZodMiniUnknown
)['def'];

/** A schema's public `def`, typed as the cases that we tell apart. Other types of schema match none of them. */
export function defOf(schema: Schema): SchemaDefinition {
  return (schema as z.ZodMiniType).def as SchemaDefinition;
}

/** The values that a literal or an enum allows. Any other schema gives none. */
export function fixedValues(schema: Schema): readonly unknown[] {
  const def = defOf(schema);
  if (def.type === 'literal') return def.values;
  return def.type === 'enum' ? Object.values(def.entries) : [];
}

/** The schemas that say what may be written here: wrappers such as `optional` are removed, and unions opened. */
export function alternatives(schema: Schema): Schema[] {
  const def = defOf(schema);
  if (def.type === 'union') return def.options.flatMap(alternatives);
  if (def.type === 'pipe') return alternatives(defOf(def.in).type === 'transform' ? def.out : def.in);
  if (def.type === 'lazy') return alternatives(def.getter());
  return 'innerType' in def ? alternatives(def.innerType) : [schema];
}

/** Counts the keys of a value that a group of settings knows, or gives -1 if a fixed key, such as `kind`, differs. */
function fitOfGroup(shape: Readonly<Record<string, Schema>>, value: Record<string, unknown>): number {
  let fit = 0;
  for (const [key, entry] of Object.entries(value)) {
    const field = getOwn(shape, key);
    const def = field && defOf(field);
    if (def?.type === 'literal' && !def.values.some((fixed) => `${fixed}` === `${entry}`.toLowerCase())) return -1;
    if (def) fit++;
  }
  return fit;
}

/** The alternative that a list or a group is written in, if there is one. */
export function containerFor(schema: Schema, value: unknown): Schema | undefined {
  const sorts = Array.isArray(value) ? ['array', 'tuple'] : isRecord(value) ? ['object', 'record'] : [];
  const candidates = sorts.length ? alternatives(schema).filter((option) => sorts.includes(defOf(option).type)) : [];
  if (candidates.length < 2) return candidates[0];
  const fitOf = (option: Schema): number => {
    const def = defOf(option);
    return def.type === 'object' ? fitOfGroup(def.shape, value as Record<string, unknown>) : 0;
  };
  return candidates.reduce((best, option) => (fitOf(option) > fitOf(best) ? option : best));
}

/** The schema of one entry of a list or a group, or undefined for an unknown key. */
export function entrySchema(container: Schema, key: string | number): Schema | undefined {
  const def = defOf(container);
  if (def.type === 'object') return getOwn(def.shape, String(key));
  if (def.type === 'record') return def.valueType;
  if (def.type === 'array') return def.element;
  return def.type === 'tuple' ? def.items[Number(key)] : undefined;
}

/** The dotted paths at which a key is a setting, down to `depth` keys. `<id>` stands for a table's entries. */
export function placesOf(key: string, schema: Schema, depth: number, path = ''): string[] {
  if (depth === 0) return [];
  return alternatives(schema).flatMap((option) => {
    const def = defOf(option);
    if (def.type === 'record') return placesOf(key, def.valueType, depth - 1, `${path}<id>.`);
    return Object.entries(def.type === 'object' ? def.shape : {}).flatMap(([name, field]) =>
      name === key ? path + name : placesOf(key, field, depth - 1, `${path}${name}.`),
    );
  });
}

export function entriesOf(value: unknown): [string | number, unknown][] {
  return Array.isArray(value) ? [...value.entries()] : Object.entries(value as object);
}
