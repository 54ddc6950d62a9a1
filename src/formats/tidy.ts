// Reads a world the way its writer meant it. The schema says what belongs at each place, so "25" becomes a number
// only where a number belongs, and 007 stays text where a name belongs. What is still wrong is left for the checker.
import { getOwn, isRecord, setOwn } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import { namesIn, referenceFor } from '../schema/check.js';
import { alternatives, containerFor, defOf, entriesOf, entrySchema, fixedValues, type Schema } from '../schema/walk.js';
import type { Document } from './spots.js';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const SWITCHES = new Map([
  ...['true', 'yes', 'on', 'y'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'n'].map((word) => [word, false] as const),
]);

/** The known word that this one is, in whatever letter case. If there is none, or several, it is left alone. */
export function inKnownCase(word: string, known: readonly string[]): string {
  if (known.includes(word)) return word;
  const matches = known.filter((other) => other.toLowerCase() === word.toLowerCase());
  return matches.length === 1 ? matches[0] : word;
}

function tidyScalar(schema: Schema, value: unknown, spelling: string | undefined): unknown {
  const options = alternatives(schema);
  const accepts = (type: string): boolean => options.some((option) => defOf(option).type === type);
  const fixed = options.flatMap(fixedValues);
  if (fixed.includes(value as string) || accepts(typeof value) || accepts('unknown')) return value;
  if (!['string', 'number', 'boolean'].includes(typeof value)) return value;
  const text = spelling ?? String(value);
  const word = text.trim().toLowerCase().replace('−', '-');
  if (accepts('number') && DECIMAL.test(word)) return Number(word);
  if (accepts('boolean') && SWITCHES.has(word)) return SWITCHES.get(word);
  return fixed.find((option) => String(option).toLowerCase() === word) ?? (accepts('string') ? text : value);
}

/** Mends the types and the letter case of one file's settings. Nulls stay, since they remove inherited entries. */
export function tidy(root: Schema, document: Pick<Document, 'value' | 'spots'>, problems: Problem[]): unknown {
  const visit = (schema: Schema, value: unknown, path: Problem['path'], spelling?: string): unknown => {
    if (value === null && spelling === '') {
      const takesGroup = containerFor(schema, {}) !== undefined || defOf(schema).type === 'unknown';
      if (path.length === 1 && takesGroup) return {};
      problems.push({ path, message: 'has no value. Give it one, or write null to remove it.' });
      return undefined;
    }
    const container = containerFor(schema, value);
    if (!container) return tidyScalar(schema, value, spelling);
    const def = defOf(container);
    const spots = document.spots.get(value as object);
    const tidied = Array.isArray(value) ? [] : {};
    for (const [written, entry] of entriesOf(value)) {
      const key = def.type === 'object' ? inKnownCase(String(written), Object.keys(def.shape)) : written;
      if (Object.hasOwn(tidied, key)) {
        problems.push({ path: [...path, written], message: 'is given twice, in different letter cases.' });
      }
      const inner = entrySchema(container, key);
      const result = inner ? visit(inner, entry, [...path, key], spots?.get(written)?.spelling) : entry;
      setOwn(tidied, String(key), result);
    }
    return tidied;
  };
  return visit(root, document.value, []);
}

/** Gives each name the letter case of the thing that it refers to, once the whole world is known. */
export function matchNames(root: Schema, world: Record<string, unknown>): Record<string, unknown> {
  const match = (schema: Schema, name: string): string => {
    const reference = referenceFor(schema, name);
    const section = reference && getOwn(world, reference.section);
    if (!reference || (isRecord(section) && Object.hasOwn(section, name))) return name;
    return inKnownCase(name, namesIn(world, reference));
  };
  const visit = (schema: Schema, value: unknown): unknown => {
    if (typeof value === 'string') return match(schema, value);
    const container = containerFor(schema, value);
    if (!container) return value;
    const def = defOf(container);
    const matched = Array.isArray(value) ? [] : {};
    for (const [written, entry] of entriesOf(value)) {
      const key = def.type === 'record' ? match(def.keyType, String(written)) : String(written);
      const inner = entrySchema(container, written);
      setOwn(matched, Object.hasOwn(value as object, key) ? String(written) : key, inner ? visit(inner, entry) : entry);
    }
    return matched;
  };
  return visit(root, world) as Record<string, unknown>;
}
