// Painting a world's map, as changes to its rows and legend.
import { DenizenError } from 'denizen';
import { entryOf, type Group, groupOr, isGroup, listOr } from '../text/values.js';

export type Cell = readonly [x: number, y: number];

export interface Brush {
  readonly name: string;
  readonly color: string;
  /** The character that it has, or would like. */
  readonly symbol: string;
  /** What to add to the legend, if it is not there yet. */
  readonly entry?: Group;
}

/** The mouse is no way to draw a larger map. */
export const LONGEST_SIDE = 256;
const SPARE_SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const [GROUND_COLOR, WALL_COLOR] = ['#8fbf6a', '#918da3'];

const offer = (symbol: string, name: string, color: string, rules: Group = {}): Brush => ({
  symbol,
  name,
  color,
  entry: { name, ...rules },
});
const WALL = { wall: true };

/** Terrains that each kind's scene has a picture for. */
const OFFERS: Readonly<Record<string, readonly Brush[]>> = {
  market: [
    offer(',', 'grass', GROUND_COLOR, { cost: 2 }),
    offer('=', 'path', '#dcc594'),
    offer('_', 'paving', '#d2c5ad'),
    offer('*', 'flowers', '#e17fb0', { cost: 4 }),
    offer(':', 'field', '#b9975b', { cost: 4 }),
    offer('~', 'water', '#559fd0', WALL),
    offer('+', 'bridge', '#c99a62'),
    offer('T', 'tree', '#4d8a4a', WALL),
    offer('R', 'rock', '#a09caa', WALL),
    offer('H', 'house', '#d9704f', WALL),
    offer('|', 'fence', '#a9713f', WALL),
    offer('W', 'well', '#7f9fb8', WALL),
    offer('L', 'lamp', '#f0b53e', WALL),
    offer('B', 'bench', '#8a5a33', WALL),
  ],
  battle: [
    offer('=', 'road', '#dcc594', { cost: 0.5 }),
    offer('_', 'floor', '#d2c5ad'),
    offer('f', 'forest', '#4d8a4a', { cost: 2, evade: 20 }),
    offer('^', 'hill', '#a9c970', { cost: 2, height: 1 }),
    offer('%', 'rubble', '#a09caa', { cost: 2, cover: 2 }),
    offer(',', 'marsh', '#8aa562', { cost: 3 }),
    offer('~', 'water', '#559fd0', { wall: true, opaque: false }),
    offer('+', 'bridge', '#c99a62'),
    offer('F', 'fort', '#d9704f', { cover: 3 }),
    offer('R', 'rock', '#7d7888', WALL),
  ],
};

/** Each row's cells, or undefined if the map is not written in rows. */
export function cellsOf(map: unknown): string[][] | undefined {
  const rows = listOr(entryOf(map, 'rows'));
  return rows.length > 0 ? rows.map((row) => [...String(row).replace(/\ufe0e|\ufe0f/g, '')]) : undefined;
}

/** The world's own terrains, then others that it could have. */
export function brushesFor(kind: string, map: unknown): Brush[] {
  const offers = OFFERS[kind] ?? [];
  const legend = { '.': {}, '#': WALL, ...groupOr(entryOf(map, 'legend')) };
  const own = Object.entries(legend).map(([symbol, entry]): Brush => {
    const name = String(entryOf(entry, 'name') ?? entryOf({ '.': 'ground', '#': 'wall' }, symbol) ?? symbol);
    const color = offers.find((known) => known.name === name)?.color;
    return { symbol, name, color: color ?? (entryOf(entry, 'wall') ? WALL_COLOR : GROUND_COLOR) };
  });
  return [...own, ...offers.filter(({ name }) => !own.some((brush) => brush.name === name))];
}

/** A map with some cells painted. Rows that it does not touch keep their very text. */
export function painted(map: unknown, brush: Brush, cells: readonly Cell[]): unknown {
  const [grid, legend] = [cellsOf(map), groupOr(entryOf(map, 'legend'))];
  if (!grid || !isGroup(map)) return map;
  const named = Object.keys(legend).find((key) => entryOf(legend[key], 'name') === brush.name);
  const isNew = brush.entry !== undefined && named === undefined;
  const free = [brush.symbol, ...SPARE_SYMBOLS].find((choice) => !Object.hasOwn(legend, choice));
  const symbol = brush.entry ? (named ?? free) : brush.symbol;
  if (symbol === undefined) throw new DenizenError('over-limit', 'The legend has no letter left for another terrain.');
  const changed = cells.filter(([x, y]) => grid[y]?.[x] !== undefined && grid[y][x] !== symbol);
  if (changed.length === 0) return map;
  for (const [x, y] of changed) grid[y][x] = symbol;
  const touched = new Set(changed.map(([, y]) => y));
  const rows = listOr(map.rows).map((row, y) => (touched.has(y) ? grid[y].join('') : row));
  return { ...map, ...(isNew && { legend: { ...legend, [symbol]: brush.entry } }), rows };
}

/** A map cut or grown at its right and bottom. New cells are plain ground. */
export function resized(map: unknown, width: number, height: number): unknown {
  const grid = cellsOf(map) ?? [];
  const fits = (side: number, now: number): boolean =>
    side === now || (Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE);
  if (!fits(width, grid[0]?.length) || !fits(height, grid.length)) {
    throw new DenizenError('bad-argument', `A side of the map must be a whole number from 1 to ${LONGEST_SIDE}.`);
  }
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => grid[y]?.[x] ?? '.').join('');
  return { ...groupOr(map), rows: Array.from({ length: height }, (_, y) => rowAt(y)) };
}

/** A quick hand skips cells between events, so the whole line is painted. */
export function lineBetween([x, y]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  const at = (i: number): Cell => [Math.round(x + ((toX - x) * i) / steps), Math.round(y + ((toY - y) * i) / steps)];
  return Array.from({ length: steps + 1 }, (_, i) => at(i));
}

export function boxBetween([x, y]: Cell, [toX, toY]: Cell): Cell[] {
  const span = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, i) => Math.min(a, b) + i);
  return span(y, toY).flatMap((row) => span(x, toX).map((column): Cell => [column, row]));
}
