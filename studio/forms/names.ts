// The words on forms, and the names that a designer gives.
import { DenizenError } from 'denizen';
import { namesIn, type Schema, sectionsOf, settingsIn } from '../text/schema.js';
import { type Group, groupOr, isGroup, type KeyPath, valueAt, withKeyRenamed, withValue } from '../text/values.js';

/** `bankruptAfter` as "bankrupt after". */
export const inWords = (key: string): string => key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const singular = (plural: string): string =>
  inWords(plural)
    .replace(/ies$/, 'y')
    .replace(/(?<!s)s$/, '');

export function checkName(name: string, taken: readonly string[]): void {
  if (name === '') throw new DenizenError('bad-argument', 'A name cannot be empty.');
  if (taken.includes(name)) throw new DenizenError('bad-argument', `The name "${name}" is taken.`);
}

/** Renames an entry of the table or list of names at `path`, and everything that the schema says refers to it. */
export function renamed(root: Schema, world: Group, path: KeyPath, from: string, to: string): unknown {
  const section = valueAt(world, path);
  checkName(to, namesIn(section));
  const isOfSection = (schema: Schema | undefined): boolean =>
    path.length === 1 && sectionsOf(schema ?? {}).includes(String(path[0]));
  let result: unknown = world;
  // The deepest first, since renaming a key moves all that is under it.
  for (const { path: at, value, schema } of [...settingsIn(root, world)].reverse()) {
    if (isOfSection(schema) && value === from) result = withValue(result, at, to);
    if (isOfSection(schema.propertyNames) && isGroup(value) && Object.hasOwn(value, from)) {
      result = withValue(result, at, withKeyRenamed(groupOr(valueAt(result, at)), from, to));
    }
  }
  const now = valueAt(result, path);
  const next = Array.isArray(now)
    ? now.map((name) => (name === from ? to : name))
    : withKeyRenamed(groupOr(now), from, to);
  return withValue(result, path, next);
}
