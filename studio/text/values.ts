// Plain settings, read and changed by path. Nothing is changed in place, and `constructor` is a name like any other.

export type KeyPath = readonly (string | number)[];
export type Group = Readonly<Record<string, unknown>>;

export function isGroup(value: unknown): value is Group {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function entryOf(holder: unknown, key: string | number): unknown {
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
    ? (holder as Group)[key]
    : undefined;
}

export const valueAt = (root: unknown, path: KeyPath): unknown => path.reduce(entryOf, root);
export const groupOr = (value: unknown): Group => (isGroup(value) ? value : {});
export const listOr = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const keysOf = (group: Group): string[] => Object.keys(group).filter((key) => group[key] !== undefined);
export const startsWith = (path: KeyPath, start: KeyPath): boolean =>
  start.every((key, i) => `${path[i]}` === `${key}`);

/** The order of a group's keys does not count. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (!isGroup(a) || !isGroup(b)) return false;
  return keysOf(a).length === keysOf(b).length && keysOf(a).every((key) => isSame(a[key], entryOf(b, key)));
}

/** A copy with another value at a path. Undefined removes the entry. */
export function withValue(root: unknown, [key, ...rest]: KeyPath, value: unknown): unknown {
  if (key === undefined) return value;
  const entry = withValue(entryOf(root, key), rest, value);
  if (typeof key === 'number') return listOr(root).toSpliced(key, 1, ...(entry === undefined ? [] : [entry]));
  return Object.fromEntries(
    Object.entries({ ...groupOr(root), [key]: entry }).filter(([, kept]) => kept !== undefined),
  );
}

export function withKeyRenamed(group: Group, from: string, to: string): Group {
  return Object.fromEntries(Object.entries(group).map(([key, value]) => [key === from ? to : key, value]));
}

/** A copy in which an item has changed places with the next. */
export function withSwap(list: readonly unknown[], index: number): unknown[] {
  return list.toSpliced(index, 2, list[index + 1], list[index]);
}

/** `stem`, or else `stem-2` and so on. */
export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}-${count}`;
  return name;
}
