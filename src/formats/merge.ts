// Lays one world over another: groups merge key by key, null removes an entry, and anything else replaces.
import { getOwn, isRecord, setOwn } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import { hint, likelyWord } from '../core/spelling.js';
import { containerFor, defOf, entrySchema, type Schema } from '../schema/walk.js';
import { inKnownCase } from './tidy.js';

/** A new entry whose name is near an inherited one's. If it proves incomplete, it was probably a misspelling. */
export interface NearMiss {
  readonly path: Problem['path'];
  readonly likely: () => string | undefined;
}

export interface MergeNotes {
  problems: Problem[];
  readonly nearMisses: NearMiss[];
}

export function merge(
  schema: Schema | undefined,
  base: unknown,
  over: unknown,
  notes: MergeNotes,
  path: Problem['path'] = [],
): unknown {
  if (!isRecord(over)) return over;
  const inherited = isRecord(base) ? base : {};
  const merged = { ...inherited };
  const container = schema && containerFor(schema, over);
  const isTable = container !== undefined && defOf(container).type === 'record';
  const names = Object.keys(inherited);
  const unclaimed = names.filter((name) => !Object.hasOwn(over, name));
  for (const [written, value] of Object.entries(over)) {
    if (value === undefined) continue;
    // Single letters keep their case: on a map, `f` and `F` are different things.
    const isNew = !Object.hasOwn(inherited, written);
    const key = isTable && isNew && written.length > 1 ? inKnownCase(written, unclaimed) : written;
    const inner = container && entrySchema(container, key);
    const at = [...path, key];
    if (isTable && !Object.hasOwn(inherited, key)) {
      if (value === null) notes.problems.push({ path: at, message: `is not there to remove.${hint(key, names)}` });
      else if (names.length > 0) notes.nearMisses.push({ path: at, likely: () => likelyWord(key, unclaimed) });
    }
    // A null under an unknown key stays, so that the checker reports the misspelling.
    if (value === null && (inner || !container)) delete merged[key];
    else setOwn(merged, key, merge(inner, getOwn(inherited, key), value, notes, at));
  }
  return merged;
}

/** Turns `shops.left.margin` and a value into a world to lay over `base`. A number in the path picks from a list. */
export function nested(base: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(base) && /^\d+$/.test(key) && Number(key) < base.length) {
    const [index, entry] = [Number(key), nested(base[Number(key)], rest, value)];
    return base.with(index, merge(undefined, base[index], entry, { problems: [], nearMisses: [] }));
  }
  return { [key]: nested(isRecord(base) ? getOwn(base, key) : undefined, rest, value) };
}
