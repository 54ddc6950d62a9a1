// What may be typed at a place in a world, according to the JSON Schema of its kind.
import type { CursorContext, KeyPath } from './cursor-context.js';

export interface Schema {
  readonly $ref?: string;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly propertyNames?: Schema;
  readonly items?: Schema | readonly Schema[];
  readonly 'x-names-from'?: string;
}

export interface Suggestion {
  readonly label: string;
  readonly isKey: boolean;
  readonly description?: string;
  /** The default, written out. */
  readonly usual?: string;
}

/** A schema and all the others that it is made of, each once. */
function forms(schema: Schema, root: Schema, seen = new Set<Schema>()): Schema[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const named = schema.$ref === undefined ? undefined : root.definitions?.[schema.$ref.replace('#/definitions/', '')];
  const parts = [...(schema.anyOf ?? []), ...(schema.allOf ?? []), ...(named ? [named] : [])];
  return [schema, ...parts.flatMap((part) => forms(part, root, seen))];
}

function child({ properties = {}, additionalProperties, items }: Schema, key: KeyPath[number]): Schema | undefined {
  if (typeof key === 'number') return Array.isArray(items) ? items[key] : (items as Schema | undefined);
  if (Object.hasOwn(properties, key)) return properties[key];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

function formsAt(root: Schema, path: KeyPath): Schema[] {
  const step = (schemas: readonly Schema[], key: KeyPath[number]): Schema[] =>
    schemas.flatMap((schema) => child(schema, key) ?? []).flatMap((schema) => forms(schema, root));
  return path.reduce(step, forms(root, root));
}

/** The names in a table or list of the world. */
function namesAt(world: unknown, path: KeyPath): string[] {
  const found = path.reduce(
    (value, key) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined),
    world,
  );
  if (typeof found !== 'object' || found === null) return [];
  return Array.isArray(found) ? found.filter((name) => typeof name === 'string') : Object.keys(found);
}

function valuesOf(schema: Schema, world: unknown): string[] {
  const { 'x-names-from': section, examples = [], enum: choices = [], type } = schema;
  const names = section === undefined ? [] : namesAt(world, [section]);
  const flags = [type].flat().includes('boolean') ? [true, false] : [];
  return [...names, ...examples, ...choices, schema.const, ...flags].filter((value) => value != null).map(String);
}

/** What the schema says of the setting at a path. */
export function aboutSetting(root: Schema, path: KeyPath): Pick<Suggestion, 'description' | 'usual'> {
  const schemas = formsAt(root, path);
  const usual = JSON.stringify(schemas.find((schema) => 'default' in schema)?.default);
  const isWorthShowing = usual !== undefined && usual !== '{}' && usual.length < 24;
  return {
    description: schemas.find(({ description }) => description)?.description,
    usual: isWorthShowing ? usual : undefined,
  };
}

/** `world` is the last one that loaded. It supplies the names that the text defines or inherits. */
export function suggestionsAt({ path, isKey, siblings }: CursorContext, root: Schema, world: unknown): Suggestion[] {
  const schemas = formsAt(root, path);
  const keys = schemas.flatMap(({ properties = {}, propertyNames, additionalProperties }) => [
    ...Object.keys(properties),
    ...(propertyNames ? valuesOf(propertyNames, world) : []),
    ...(additionalProperties ? namesAt(world, path) : []),
  ]);
  // An entry of a list may turn out to be a value, or the first key of a group.
  const offeredKeys = isKey || typeof path.at(-1) === 'number' ? keys.filter((key) => !siblings.includes(key)) : [];
  const values = isKey ? [] : schemas.flatMap((schema) => valuesOf(schema, world));
  return [
    ...[...new Set(values)].map((label) => ({ label, isKey: false })),
    ...[...new Set(offeredKeys)].map((label) => ({ label, isKey: true, ...aboutSetting(root, [...path, label]) })),
  ];
}
