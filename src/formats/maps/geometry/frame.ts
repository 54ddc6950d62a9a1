// A staggered isometric map is a square grid turned by 45°, but numbered in zigzags. Ranges, sight and diagonal steps
// all need straight rows, so its tiles are renumbered along the slanted axes, where they fill a diamond.
import type { Point } from '../../../nav/index.js';
import type { MapFile } from '../map-file.js';
import { isShifted } from './projection.js';

/** How a file's tiles lie on the grid. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  cellOf(tile: Point): Point;
  /** For a cell around the diamond, a tile outside the file. */
  tileOf(cell: Point): Point;
}

export function frameOf({ layout, width, height }: Pick<MapFile, 'layout' | 'width' | 'height'>): Frame {
  if (!layout.startsWith('staggered')) return { width, height, cellOf: (tile) => tile, tileOf: (cell) => cell };
  const byRows = layout.endsWith('rows');
  const parity = +isShifted(layout, 0);
  // In half tiles across and down the screen, whose sum and difference are the slanted axes.
  const slanted = ({ x, y }: Point): Point => {
    const [across, down] = byRows ? [2 * x + +isShifted(layout, y), y] : [x, 2 * y + +isShifted(layout, x)];
    return { x: (down + across - parity) / 2, y: (down - across - parity) / 2 };
  };
  const ends = (length: number): number[] => [0, 1, length - 2, length - 1].filter((n) => n >= 0 && n < length);
  const corners = ends(width).flatMap((x) => ends(height).map((y) => slanted({ x, y })));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    width: Math.max(...xs) - left + 1,
    height: Math.max(...ys) - top + 1,
    cellOf(tile): Point {
      const { x, y } = slanted(tile);
      return { x: x - left, y: y - top };
    },
    tileOf({ x, y }): Point {
      const [across, down] = [x + left - (y + top), x + left + y + top + parity];
      return byRows ? { x: Math.floor(across / 2), y: down } : { x: across, y: Math.floor(down / 2) };
    },
  };
}
