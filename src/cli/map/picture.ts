// A map in the terminal, with marks on some of its cells.
import type { WorldMap } from '../../schema/map.js';
import { type Terrain, terrainMap } from '../../schema/map-terrain.js';
import { drawCells } from '../cells.js';
import { table } from '../table.js';
import { colors, plural, printable } from '../terminal.js';

/** What to draw in place of a cell's terrain, by y × width + x. Where the map is shrunk, later marks hide earlier ones. */
export type Marks = ReadonlyMap<number, string>;

/** Wider than this, cells are drawn with no space between them. */
const ROOMY = 60;

function inked({ symbol, name, wall, cost, opaque }: Terrain): string {
  if (name === 'void') return ' ';
  const ink = wall
    ? opaque
      ? colors.bold
      : colors.blue
    : cost > 1
      ? colors.green
      : cost < 1
        ? colors.cyan
        : colors.dim;
  return ink(/\p{Cc}/u.test(symbol) ? '?' : symbol);
}

export function drawMap(map: WorldMap, marks: Marks = new Map()): string[] {
  const { width, height, terrains, cells } = terrainMap(map);
  const inks = terrains.map(inked);
  const columns = (process.stdout.isTTY && process.stdout.columns) || Infinity;
  const textOf = (x: number, y: number): string => marks.get(y * width + x) ?? inks[cells[y * width + x]];
  if (2 * width <= columns && (width <= ROOMY || map.moves.startsWith('hex'))) {
    return drawCells({ width, height, moves: map.moves }, textOf);
  }
  // A character is about twice as tall as it is wide.
  const across = Math.ceil(width / columns) || 1;
  const down = across === 1 ? 1 : 2 * across;
  const blockOf = (x: number, y: number): number => Math.floor(y / down) * width + Math.floor(x / across);
  const marked = new Map([...marks].map(([cell, mark]) => [blockOf(cell % width, Math.floor(cell / width)), mark]));
  const commonest = (left: number, top: number): number => {
    const counts = new Map<number, number>();
    for (let y = top; y < Math.min(height, top + down); y++) {
      for (const index of cells.subarray(y * width + left, y * width + Math.min(width, left + across))) {
        counts.set(index, (counts.get(index) ?? 0) + 1);
      }
    }
    return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
  };
  const lines: string[] = [];
  for (let y = 0; y < height; y += down) {
    const row: string[] = [];
    for (let x = 0; x < width; x += across) {
      row.push(across === 1 ? textOf(x, y) : (marked.get(blockOf(x, y)) ?? inks[commonest(x, y)]));
    }
    lines.push(row.join(''));
  }
  return across === 1 ? lines : [...lines, colors.dim(`Each character shows ${across} × ${plural(down, 'cell')}.`)];
}

export function describeTerrains(map: WorldMap): string[] {
  const { terrains, cells } = terrainMap(map);
  const counts = terrains.map(() => 0);
  for (const index of cells) counts[index]++;
  const rows = terrains.flatMap(({ symbol, name, wall, cost }, i) =>
    counts[i] && name !== 'void' ? [[printable(symbol), name, wall ? 'wall' : `${cost}`, `${counts[i]}`]] : [],
  );
  return table(['', 'terrain', 'cost', 'cells'], rows);
}
