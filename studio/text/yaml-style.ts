// Writes new values as the built-in worlds are written: short ones on a line, and the rest indented.
import { isGroup, keysOf } from './values.js';

export const LINE_WIDTH = 120;
const BARE = /^[\p{L}_]([\p{L}\p{N} _'.?!-]*[\p{L}\p{N}_'.?!-])?$/u;
const RESERVED = /^(true|false|null)$/i;

/** A value on one line. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isGroup(value)) {
    return typeof value === 'string' && BARE.test(value) && !RESERVED.test(value) ? value : JSON.stringify(value);
  }
  const pairs = keysOf(value).map((key) => `${inline(key)}: ${inline(value[key])}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

const holdsGroup = (value: unknown): boolean => isGroup(value) || (Array.isArray(value) && value.some(holdsGroup));

function needsLines(value: unknown, column: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const entries = Object.values(value);
  return entries.length > 0 && (entries.some(holdsGroup) || column + inline(value).length > LINE_WIDTH);
}

/** The entries of a group or a list, one under the other. The first is not indented. */
export function block(value: unknown, column: number): string {
  const lines = isGroup(value)
    ? keysOf(value).map((key) => `${inline(key)}:${afterKey(key, value[key], column)}`)
    : (value as unknown[]).map((item) => `- ${afterDash(item, column)}`);
  return lines.join(`\n${' '.repeat(column)}`);
}

/** What follows the colon of a key that stands at `column`. A map's rows always make a picture. */
export function afterKey(key: string, value: unknown, column: number): string {
  const isPicture = key === 'rows' && Array.isArray(value) && value.length > 0;
  const indent = `\n${' '.repeat(column + 2)}`;
  if (isPicture) return value.map((row) => `${indent}- ${JSON.stringify(row)}`).join('');
  return needsLines(value, column + key.length + 2) ? indent + block(value, column + 2) : ` ${inline(value)}`;
}

export function afterDash(value: unknown, column: number): string {
  return needsLines(value, column + 2) ? block(value, column + 2) : inline(value);
}
