// Scans a brain's definition for the built-in brains that it uses as subtrees, and for actions that score.
import { isRecord, sortedEntries } from '../../../core/data.js';
import { LIMITS } from '../../../core/limits.js';
import { BRAINS, type BrainName } from './built-in.js';

/** Calls `visit` with every value in some data, and the key that it is under. Each object is entered once. */
function walk(data: unknown, visit: (value: unknown, key: string) => void): void {
  const entered = new Set<unknown>();
  const enter = (value: unknown, key: string, depth: number): void => {
    visit(value, key);
    if (entered.has(value) || depth > 4 * LIMITS.nesting) return;
    if (typeof value === 'object') entered.add(value);
    if (Array.isArray(value)) for (const each of value) enter(each, '', depth + 1);
    else if (isRecord(value)) for (const [name, each] of sortedEntries(value)) enter(each, name, depth + 1);
  };
  enter(data, '', 0);
}

/** The definition, under `do`, with a subtree for each built-in brain that it uses. Nothing if it uses none. */
export function withReferencedBrains(definition: unknown): unknown {
  const used = new Set<BrainName>();
  const declared = new Set<string>();
  walk(definition, (value, key) => {
    if (key === 'use' && typeof value === 'string' && Object.hasOwn(BRAINS, value)) used.add(value as BrainName);
    if (key === 'subtrees' && isRecord(value)) for (const name of Object.keys(value)) declared.add(name);
  });
  const referenced = [...used].filter((name) => !declared.has(name)).map((name) => [name, BRAINS[name]]);
  return referenced.length > 0 ? { subtrees: Object.fromEntries(referenced), do: definition } : undefined;
}

/** Whether a definition has any of these names in it, or a function, which might do anything. */
export function mayCall(definition: unknown, names: readonly string[]): boolean {
  let found = false;
  walk(definition, (value, key) => {
    found ||= typeof value === 'function' || names.includes(key) || names.includes(value as string);
  });
  return found;
}
