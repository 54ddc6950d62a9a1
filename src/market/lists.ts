// Short lists in hot code. Engines specialize on how a list is stored, so lists that meet in one loop are all made
// alike: by `emptyList` or `Array.from`, and not by `map`, whose result changes form once it is optimized.

/** An empty list that is already stored as a list of objects. */
export function emptyList<Entry extends object>(): Entry[] {
  const list = [null];
  list.pop();
  return list as never[];
}

/** Removes the first item, of which there must be one. For these short lists it is several times faster than `shift`. */
export function takeOldest<Entry>(list: Entry[]): Entry {
  const oldest = list[0];
  for (let i = 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
  return oldest;
}

/** An empty list that is already stored as unboxed doubles. */
export function emptyNumbers(): number[] {
  const list = [0.5];
  list.pop();
  return list;
}
