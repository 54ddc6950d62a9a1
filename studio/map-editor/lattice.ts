// Where each kind of world's scene draws its cells.
import type { World } from 'denizen/formats';
import { CELL, Layout } from '../battle/board/layout.js';
import type { Point } from '../canvas/camera.js';
import { type Cell, cellsOf } from './terrain.js';

export interface Lattice {
  /** The scene's units across a cell. */
  readonly size: number;
  /** The cell at the bottom right, if there is a map. */
  readonly last: Cell | undefined;
  center(cell: Cell): Point;
  /** The nearest cell of the map. */
  cellAt(point: Point): Cell;
}

export function latticeOf({ kind, map }: World): Lattice {
  const grid = cellsOf(map);
  const [width, height] = [grid?.[0].length ?? Infinity, grid?.length ?? Infinity];
  const within = ({ x, y }: Point): Cell => [
    Math.max(0, Math.min(width - 1, Math.round(x))),
    Math.max(0, Math.min(height - 1, Math.round(y))),
  ];
  const last = grid && ([width - 1, height - 1] as const);
  if (kind === 'market') return { size: 1, last, center: ([x, y]) => ({ x, y }), cellAt: within };
  const layout = new Layout({ width, height, moves: map.moves });
  return {
    size: CELL,
    last,
    center: ([x, y]) => layout.center({ x, y }),
    cellAt: (point) => within(layout.cellAt(point)),
  };
}
