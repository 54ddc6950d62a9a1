// The terrain that each tile was painted as, in all three ways that Tiled has recorded it.
import { type Fields, numberFrom } from '../fields.js';

const namesIn = (holder: Fields, key: string): string[] => holder.list(key).map((each) => each.text('name', ''));
const numbersIn = (written: unknown): number[] =>
  (Array.isArray(written) ? written : String(written).split(',')).slice(0, 8).map(numberFrom);

/** The name that most of a tile's corners and edges have. The one that is listed later wins a tie. */
function commonest(indexes: readonly number[], names: readonly string[]): string | undefined {
  const count = (index: number): number => indexes.filter((other) => other === index).length;
  return names[indexes.filter((index) => index >= 0).sort((a, b) => count(b) - count(a) || b - a)[0]];
}

/** Colors count from 1, clockwise from the top edge. XML before Tiled 1.5 packed them in a number, the first lowest. */
function wangColors(written: unknown): number[] {
  if (!/^0x[\da-f]+$/i.test(String(written))) return numbersIn(written);
  return Array.from({ length: 8 }, (_, i) => (Number(written) >>> (4 * i)) & 0xf);
}

export function paintedTerrains(tileset: Fields, tiles: ReadonlyMap<number, { tile?: Fields }>): Map<number, string> {
  const terrains = new Map<number, string>();
  const types = namesIn(tileset, 'terrains');
  for (const [id, { tile }] of tiles) {
    const name = tile?.has('terrain') && commonest(numbersIn(tile.raw('terrain')), types);
    if (name) terrains.set(id, name);
  }
  for (const set of tileset.list('wangsets')) {
    // Before Tiled 1.5, edges and corners each had a list of colors. After it, only `colors` is there.
    const edges = namesIn(set, 'edgecolors');
    const names = [...edges, ...namesIn(set, 'cornercolors'), ...namesIn(set, 'colors')];
    for (const tile of set.list('wangtiles')) {
      const indexes = wangColors(tile.raw('wangid')).map((color, i) =>
        color > 0 ? color - 1 + (i % 2) * edges.length : -1,
      );
      const name = commonest(indexes, names);
      if (name) terrains.set(tile.whole('tileid', 0), name);
    }
  }
  return terrains;
}
