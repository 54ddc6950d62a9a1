// Reads a world's JSON Schema, for completion and for forms.
import { entryOf, isGroup, type KeyPath } from './values.js';

export interface Schema {
  readonly $ref?: string;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly propertyNames?: Schema;
  readonly items?: Schema | readonly Schema[];
  readonly 'x-names-from'?: string;
  readonly 'x-names-also-from'?: string;
  readonly 'x-cell'?: boolean;
}

/** A schema and all the others that it is made of, each once. */
export function formsOf(schema: Schema, root: Schema, seen = new Set<Schema>()): Schema[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const named = schema.$ref === undefined ? undefined : root.definitions?.[schema.$ref.replace('#/definitions/', '')];
  const parts = [schema.anyOf, schema.oneOf, schema.allOf, named].flatMap((part) => part ?? []);
  return [schema, ...parts.flatMap((part) => formsOf(part, root, seen))];
}

export function childOf({ properties, additionalProperties, items }: Schema, key: KeyPath[number]): Schema | undefined {
  if (typeof key === 'number') return Array.isArray(items) ? items[key] : (items as Schema | undefined);
  const named = entryOf(properties, key) as Schema | undefined;
  return named ?? (typeof additionalProperties === 'object' ? additionalProperties : undefined);
}

export function formsAt(root: Schema, path: KeyPath): Schema[] {
  const step = (schemas: readonly Schema[], key: KeyPath[number]): Schema[] =>
    schemas.flatMap((schema) => childOf(schema, key) ?? []).flatMap((schema) => formsOf(schema, root));
  return path.reduce(step, formsOf(root, root));
}

/** The names in a table, or in a list of names. */
export function namesIn(section: unknown): string[] {
  if (Array.isArray(section)) return section.filter((name) => typeof name === 'string');
  return isGroup(section) ? Object.keys(section) : [];
}

/** The top-level sections whose names a setting may take. */
export function sectionsOf(schema: Schema): string[] {
  return [schema['x-names-from'], schema['x-names-also-from']].filter((section) => section !== undefined);
}

/** The values that a schema lists, or lets the world define. */
export function choicesOf(schema: Schema, world: unknown): unknown[] {
  const { examples = [], enum: listed = [] } = schema;
  const names = sectionsOf(schema).flatMap((section) => namesIn(entryOf(world, section)));
  return [...new Set([...names, ...examples, ...listed, schema.const])].filter((value) => value != null);
}

/** The ways in which a setting may be written, each of one type. */
export function variantsOf(schema: Schema, root: Schema): Schema[] {
  return formsOf(schema, root).flatMap((form): Schema | Schema[] => {
    if (Array.isArray(form.type)) return form.type.flatMap((type) => (type === 'null' ? [] : { ...form, type }));
    return form.type && form.type !== 'null' ? form : [];
  });
}

/** Below 0 if the value cannot be of this variant. */
function fitOf(variant: Schema, value: unknown): number {
  const type = Array.isArray(value) ? 'array' : typeof value;
  if (type !== (variant.type === 'integer' ? 'number' : variant.type)) return -1;
  if (variant.enum || 'const' in variant) return choicesOf(variant, {}).includes(value) ? 1 : -1;
  const { properties, required = [] } = variant;
  if (!properties || !isGroup(value)) return 0;
  const fits = Object.entries(value).map(([key, entry]) => {
    const field = entryOf(properties, key) as Schema | undefined;
    if (field && 'const' in field) return field.const === entry ? 100 : -Infinity;
    return field ? 1 + Number(required.includes(key)) : 0;
  });
  return fits.reduce((sum, fit) => sum + fit, 0);
}

/** The variant that a value is written in, or else the first. */
export function variantFor(variants: readonly Schema[], value: unknown): Schema | undefined {
  return variants.reduce<Schema | undefined>(
    (best, variant) => (best && fitOf(best, value) >= fitOf(variant, value) ? best : variant),
    undefined,
  );
}

/** Every setting that a world writes, with its schema. */
export function* settingsIn(
  root: Schema,
  value: unknown,
  schema = root,
  path: KeyPath = [],
): Generator<{ readonly path: KeyPath; readonly value: unknown; readonly schema: Schema }> {
  const variant = variantFor(variantsOf(schema, root), value);
  if (!variant) return;
  yield { path, value, schema: variant };
  if (typeof value !== 'object' || value === null) return;
  for (const [key, entry] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const inner = childOf(variant, key);
    if (inner) yield* settingsIn(root, entry, inner, [...path, key]);
  }
}
