// Short lists in hot code. Engines specialize on how a list is stored, so lists that meet in one loop are all made
// alike: by `emptyList` or `Array.from`, and not by `map`, whose result changes form once it is optimized.

/** What engines add to a list that outgrows its room. A city cannot afford that for every little one. */
const SPARE_ROOM = 16;
const NOTHINGS = Array.from({ length: SPARE_ROOM }, () => null);

/** An empty list that is already stored as a list of objects, with room for a few. */
export function emptyList<Entry extends object>(room = 1): Entry[] {
  const list = NOTHINGS.slice(0, Math.max(1, room));
  clear(list);
  return list as never[];
}

/** Empties a list. Unlike setting its length, this keeps its room. */
export function clear(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

/** The fraction makes it a list of unboxed doubles, and so its slices too. */
const ZEROS = [0.5];
ZEROS[0] = 0;

/** So many zeros, stored as unboxed doubles and with no room to spare. */
export function zeros(length: number): number[] {
  while (ZEROS.length < length) ZEROS.push(0);
  return ZEROS.slice(0, length);
}

/** A copy with one more entry, and no room to spare. For a short list it is several times faster than `concat`. */
export function appended<Entry>(list: readonly Entry[], entry: Entry): Entry[] {
  const longer = new Array<Entry>(list.length + 1);
  for (let i = 0; i < list.length; i++) longer[i] = list[i];
  longer[list.length] = entry;
  return longer;
}

/** So many nulls, in a list that can take any value without changing form. */
export function nulls(length: number): unknown[] {
  const list: unknown[] = NOTHINGS.slice(0, length);
  while (list.length < length) list.push(null);
  return list;
}
