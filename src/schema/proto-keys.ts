// zod drops any key named `__proto__`, which in a world is an id like any other. So before parsing, that key gets one
// more underscore, and afterward loses it again. So do `__proto___` and longer forms, which keeps all keys distinct.
import { isRecord } from '../core/data.js';
import { LIMITS } from '../core/limits.js';

const isProtoLike = (key: string): boolean => key.startsWith('__proto__') && /^__proto__+$/.test(key);

export function escapeKey(key: string): string {
  return isProtoLike(key) ? `${key}_` : key;
}

export function unescapeKey(key: string): string {
  return isProtoLike(key) ? key.slice(0, -1) : key;
}

/** Renames keys at every depth. Any part with no renamed key is shared with `value`, not copied. */
export function renameKeys(value: unknown, rename: (key: string) => string, depth = 0): unknown {
  if (typeof value !== 'object' || value === null || depth > LIMITS.nesting) return value;
  if (!isRecord(value)) {
    const list = value as unknown[];
    if (!list.some((entry) => typeof entry === 'object')) return list;
    const renamed = list.map((entry) => renameKeys(entry, rename, depth + 1));
    return renamed.every((entry, i) => Object.is(entry, list[i])) ? list : renamed;
  }
  const entries = Object.entries(value);
  const renamed = entries.map(([key, entry]) => [rename(key), renameKeys(entry, rename, depth + 1)]);
  const isSame = renamed.every(([key, entry], i) => key === entries[i][0] && Object.is(entry, entries[i][1]));
  return isSame ? value : Object.fromEntries(renamed);
}
