import * as z from 'zod/mini';
import { getOwn, isRecord } from '../core/data.js';
import { DenizenError, describeValue, type ErrorCode, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { hint } from '../core/spelling.js';
import { type Reference, references, WORLD_VERSION } from './fields.js';
import { issueMessage, problemsFrom } from './issues.js';
import { escapeKey, renameKeys, unescapeKey } from './proto-keys.js';
import { alternatives, containerFor, defOf, entriesOf, entrySchema, fixedValues, type Schema } from './walk.js';

/** Caps the report, because finding a spelling suggestion for each unknown name is slow. */
const MOST_UNKNOWN_NAMES = 100;

/** Refuses data that nests too deep for the recursive code that reads it, which includes data that contains itself. */
export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting) {
    throw new DenizenError('over-limit', `The data is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  }
  for (const entry of Array.isArray(value) ? value : Object.values(value)) checkNesting(entry, depth + 1);
}

/** The names that a section of an unchecked world defines. */
export function namesIn(world: Record<string, unknown>, reference: Reference): string[] {
  const { section, also, noun, builtIn = [], aliases } = reference;
  const others = also === undefined ? [] : namesIn(world, { section: also, noun });
  const defined = getOwn(world, section);
  const own = Array.isArray(defined) ? defined.filter((name) => typeof name === 'string') : [];
  const entries = aliases && isRecord(defined) ? Object.values(defined).filter(isRecord) : [];
  const further = entries.flatMap((entry) => entry[aliases as string]).filter((name) => typeof name === 'string');
  return [...new Set([...builtIn, ...(isRecord(defined) ? Object.keys(defined) : own), ...further, ...others])];
}

/** What a name written under this schema must refer to, unless it is one of the schema's fixed words. */
export function referenceFor(schema: Schema, name: string): Reference | undefined {
  const options = alternatives(schema);
  if (options.some((option) => fixedValues(option).includes(name))) return undefined;
  return options.map((option) => references.get(option)).find(Boolean);
}

function unknownNames(rootSchema: Schema, world: Record<string, unknown>): Problem[] {
  const problems: Problem[] = [];
  const sections = new Map<Reference, Set<string>>();
  const check = (schema: Schema, name: string, path: Problem['path'], isKey: boolean): void => {
    const reference = referenceFor(schema, name);
    if (!reference || reference.open || problems.length >= MOST_UNKNOWN_NAMES) return;
    const known = sections.get(reference) ?? new Set(namesIn(world, reference));
    sections.set(reference, known);
    if (known.has(name)) return;
    const subject = isKey ? 'is' : `is ${describeValue(name)}, which is`;
    problems.push({ path, message: `${subject} no ${reference.noun} in this world.${hint(name, known)}` });
  };
  const visit = (schema: Schema, value: unknown, path: Problem['path']): void => {
    if (typeof value === 'string') check(schema, value, path, false);
    const container = containerFor(schema, value);
    if (!container) return;
    const def = defOf(container);
    for (const [key, entry] of entriesOf(value)) {
      if (def.type === 'record') check(def.keyType, String(key), [...path, key], true);
      const inner = typeof entry === 'number' ? undefined : entrySchema(container, key);
      if (inner) visit(inner, entry, [...path, key]);
    }
  };
  visit(rootSchema, world, []);
  return problems;
}

/** Checks any value against a schema, and fills in its defaults. `value` is undefined if there are problems. */
export function tryCheck<Shape extends Schema>(
  schema: Shape,
  input: unknown,
): { value?: z.output<Shape>; problems: Problem[] } {
  const escaped = renameKeys(input, escapeKey);
  const result = z.safeParse(schema, escaped, { error: issueMessage });
  if (result.success) {
    const value = escaped === input ? result.data : (renameKeys(result.data, unescapeKey) as z.output<Shape>);
    return { value, problems: [] };
  }
  const valueAt = (path: Problem['path']): unknown =>
    path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], escaped);
  const problems = problemsFrom(result.error.issues).map(({ path, message }) => ({
    path: path.map((key) => (typeof key === 'string' ? unescapeKey(key) : key)),
    message: message.startsWith('must') && valueAt(path) === undefined ? `is missing. It ${message}` : message,
  }));
  return { problems };
}

/**
 * Checks a document, fills in its defaults, and throws one error that lists all its problems. `crossCheck` is for
 * the rules that a schema cannot state; it runs only on a document of the right shape whose names all exist.
 */
export function checkDocument<Shape extends Schema>(
  code: ErrorCode,
  schema: Shape,
  input: unknown,
  crossCheck?: (value: z.output<Shape>) => readonly Problem[],
): z.output<Shape> {
  if (!isRecord(input)) throw new DenizenError(code, `Expected a group of settings, not ${describeValue(input)}.`);
  checkNesting(input);
  const { value, problems: ofShape } = tryCheck(schema, input);
  const found = [...ofShape, ...unknownNames(schema, input)];
  const problems = found.length > 0 ? found : (crossCheck?.(value as z.output<Shape>) ?? []);
  if (problems.length > 0) throw new DenizenError(code, problems);
  return value as z.output<Shape>;
}

/** Run this first: otherwise the new settings of a later release's world would be reported as misspellings. */
export function checkWorldVersion(world: unknown): void {
  const version = isRecord(world) ? world.denizen : undefined;
  if (typeof version !== 'number' || !Number.isInteger(version) || version <= WORLD_VERSION) return;
  const message = `is ${version}, so this world is for a newer Denizen. This release reads up to version ${WORLD_VERSION}.`;
  throw new DenizenError('newer-version', [{ path: ['denizen'], message }]);
}

/** `checkDocument` for a world. */
export function checkWorld<Shape extends Schema>(
  schema: Shape,
  input: unknown,
  crossCheck?: (world: z.output<Shape>) => readonly Problem[],
): z.output<Shape> {
  checkWorldVersion(input);
  if (isRecord(input) && Object.hasOwn(input, 'extends')) {
    const message = 'is resolved when a world is loaded. Pass this world through loadWorld or resolveWorld first.';
    throw new DenizenError('bad-world', [{ path: ['extends'], message }]);
  }
  return checkDocument('bad-world', schema, input, crossCheck);
}
