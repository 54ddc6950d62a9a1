// What a checked map's characters mean, cell by cell.
import { getOwn, sortedEntries } from '../core/data.js';
import { type LegendEntry, sizeOf, symbolsOf, type WorldMap } from './map.js';

/** A legend's entry with what it left out filled in. A kind's own fields are absent where the legend has no entry. */
export type Terrain<Entry extends LegendEntry = LegendEntry> = Partial<Entry> & {
  readonly symbol: string;
  readonly name: string;
  readonly cost: number;
  readonly wall: boolean;
  readonly opaque: boolean;
};

export interface TerrainMap<Entry extends LegendEntry = LegendEntry> {
  readonly width: number;
  readonly height: number;
  /** Every terrain of the legend, with "." and "#", whether or not the rows use it. */
  readonly terrains: readonly Terrain<Entry>[];
  /** Each cell's index in `terrains`, at y × width + x. */
  readonly cells: Uint8Array | Uint32Array;
}

/** "#" stays a wall until the legend gives it a cost or says `wall: false`. */
export function terrainFor<Entry extends LegendEntry>(symbol: string, entry: Partial<Entry> = {}): Terrain<Entry> {
  const wall = entry.wall ?? (symbol === '#' && entry.cost === undefined);
  const name = entry.name ?? (wall ? 'wall' : symbol === '.' ? 'ground' : symbol);
  return { ...entry, symbol, name, cost: entry.cost ?? 1, wall, opaque: entry.opaque ?? wall };
}

/** What a step onto a terrain costs, for a movement class or for everyone else. Infinity is a wall. */
export function costOf(terrain: Terrain, movement?: string): number {
  const own = movement === undefined ? undefined : getOwn(terrain.costs ?? {}, movement);
  if (own !== undefined) return own === 'wall' ? Number.POSITIVE_INFINITY : own;
  return terrain.wall ? Number.POSITIVE_INFINITY : terrain.cost;
}

/** The movement classes that the legend gives costs for, in id order. */
export function movementClasses({ legend }: Pick<WorldMap, 'legend'>): string[] {
  return [...new Set(Object.values(legend).flatMap(({ costs }) => Object.keys(costs ?? {})))].sort();
}

export function terrainMap<Entry extends LegendEntry>(
  map: Pick<WorldMap<Entry>, 'rows' | 'legend'>,
): TerrainMap<Entry> {
  const entries = new Map<string, Entry | undefined>([
    ['.', undefined],
    ['#', undefined],
  ]);
  for (const [key, entry] of sortedEntries(map.legend)) entries.set(symbolsOf(key)[0], entry);
  const terrains = [...entries].map(([symbol, entry]) => terrainFor<Entry>(symbol, entry));
  const indexes = new Map(terrains.map(({ symbol }, i) => [symbol, i]));
  const { width, height } = sizeOf(map);
  const cells = new (terrains.length > 256 ? Uint32Array : Uint8Array)(width * height);
  for (const [y, row] of map.rows.entries()) {
    const symbols = symbolsOf(row);
    for (let x = 0; x < width; x++) cells[y * width + x] = indexes.get(symbols[x]) as number;
  }
  return { width, height, terrains, cells };
}
