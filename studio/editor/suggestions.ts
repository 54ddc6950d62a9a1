// What may be typed at a place in a world, according to the JSON Schema of its kind.
import { iconsAt } from '../forms/looks.js';
import { choicesOf, formsAt, namesIn, type Schema } from '../text/schema.js';
import { type KeyPath, valueAt } from '../text/values.js';
import type { CursorContext } from './cursor-context.js';

export interface Suggestion {
  readonly label: string;
  readonly isKey: boolean;
  readonly description?: string;
  /** The default, written out. */
  readonly usual?: string;
}

function valuesOf(schema: Schema, world: unknown): string[] {
  const flags = [schema.type].flat().includes('boolean') ? [true, false] : [];
  return [...choicesOf(schema, world), ...flags].map(String);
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

/** `world` supplies the names that the text defines or inherits. */
export function suggestionsAt({ path, isKey, siblings }: CursorContext, root: Schema, world: unknown): Suggestion[] {
  const schemas = formsAt(root, path);
  const keys = schemas.flatMap(({ properties = {}, propertyNames, additionalProperties }) => [
    ...Object.keys(properties),
    ...(propertyNames ? valuesOf(propertyNames, world) : []),
    ...(additionalProperties ? namesIn(valueAt(world, path)) : []),
  ]);
  // An entry of a list may turn out to be a value, or the first key of a group.
  const offeredKeys = isKey || typeof path.at(-1) === 'number' ? keys.filter((key) => !siblings.includes(key)) : [];
  const values = isKey ? [] : [...schemas.flatMap((schema) => valuesOf(schema, world)), ...iconsAt(path).keys()];
  return [
    ...[...new Set(values)].map((label) => ({ label, isKey: false })),
    ...[...new Set(offeredKeys)].map((label) => ({ label, isKey: true, ...aboutSetting(root, [...path, label]) })),
  ];
}
