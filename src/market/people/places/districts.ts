// A city is its world's map repeated in a grid, once for each district, with a copy of everything that stands on it.

import type { Point } from '../../../nav/index.js';
import type { WorldMap } from '../../../schema/map.js';
import { sizeOf, symbolsOf } from '../../../schema/map.js';

import type { TownWorld } from '../settings.js';

type Cell = [number, number];

export interface Districts {
  readonly count: number;
  readonly columns: number;
  readonly rows: number;
  /** Of one district, in cells. */
  readonly width: number;
  readonly height: number;
}

/**
 * The first district that generated residents live in. Named ones who fill a district have it to themselves, since
 * their routines take up its workplaces.
 */
export function firstGeneratedDistrict({ population, map, shoppers, routines }: TownWorld): number {
  return map && routines && Object.keys(shoppers).length >= (population.district ?? Infinity) ? 1 : 0;
}

export function districtsOf(world: TownWorld): Districts {
  const { population, map } = world;
  const { width, height } = map ? sizeOf(map) : { width: 0, height: 0 };
  const generated = map && population.district ? Math.ceil(population.size / population.district) : 0;
  const count = Math.max(1, firstGeneratedDistrict(world) + generated);
  const columns = count === 1 ? 1 : Math.min(count, Math.ceil(Math.sqrt((count * height) / width)));
  return { count, columns, rows: Math.ceil(count / columns), width, height };
}

/** Makes one thing for each district. `move` carries a cell of the world's own map into that district. */
export function inEachDistrict<Thing>(
  { count, columns, width, height }: Districts,
  make: (move: (cell: Cell) => Cell, district: number) => Thing[],
): Thing[] {
  return Array.from({ length: count }, (_, district) => {
    const [left, top] = [width * (district % columns), height * Math.floor(district / columns)];
    return make(([x, y]) => [left + x, top + y], district);
  }).flat();
}

/** The room left over in the last row of districts is filled with the terrain of the map's top left corner. */
export function cityMap(map: WorldMap, districts: Districts): WorldMap {
  const { count, columns, rows, width } = districts;
  if (count === 1) return map;
  const filler = symbolsOf(map.rows[0])[0].repeat(width);
  const strip = (row: number): string[] => {
    const built = Math.min(columns, count - row * columns);
    return map.rows.map((line) => line.repeat(built) + filler.repeat(columns - built));
  };
  return {
    ...map,
    rows: Array.from({ length: rows }, (_, row) => strip(row)).flat(),
    links: inEachDistrict(districts, (move) =>
      (map.links ?? []).map((link) => ({ ...link, from: move(link.from), to: move(link.to) })),
    ),
    fences: inEachDistrict(districts, (move) => (map.fences ?? []).map((fence) => ({ ...fence, at: move(fence.at) }))),
  };
}

/** The id of one district's copy of something. The first district's keeps its id; in the second, `mill` is `mill-2`. */
export function idInDistrict(id: string, district: number): string {
  return district === 0 ? id : `${id}-${district + 1}`;
}

export function districtAt({ count, columns, width, height }: Districts, { x, y }: Point): number {
  return count === 1 ? 0 : Math.min(count - 1, Math.floor(x / width) + columns * Math.floor(y / height));
}

/** For each place in the grid of districts, the first one that has the same things on all eight sides of it. */
export function twinDistricts({ count, columns, rows }: Districts): number[] {
  const kindAt = (column: number, row: number): string => {
    if (column < 0 || column >= columns || row < 0 || row >= rows) return 'edge';
    return row * columns + column < count ? 'district' : 'filler';
  };
  const firsts = new Map<string, number>();
  return Array.from({ length: columns * rows }, (_, district) => {
    const [column, row] = [district % columns, Math.floor(district / columns)];
    const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => kindAt(column + right, row + down))).join();
    if (!firsts.has(around)) firsts.set(around, district);
    return firsts.get(around) as number;
  });
}
