// Sight runs from center to center. Where the line passes exactly between two cells, it is tried leaning each way, and
// either will do. The same two lines join the cells from both ends, so sight is always mutual.
import { checkAmount } from './arguments.js';
import { openGrid } from './grid.js';
import type { Grid, Point } from './grid-types.js';
import type { Shape } from './shape.js';

/** What sight needs to know of a board. */
export interface Scenery {
  readonly shape: Shape;
  stopsSight(cell: number): boolean;
  /** For each cell, a bit for each direction in which it has a thin wall. */
  readonly fences?: Uint8Array | undefined;
}

/** The cells in sight from one place. Later edits leave it alone. */
export interface View {
  /** Row by row. Includes the viewer's cell, and the opaque cells that it sees. */
  readonly cells: Point[];
  has(cell: Point): boolean;
}

/** Whether nothing opaque lies between two cells. The answer is the same from either end. */
export function canSee(grid: Grid, from: Point, to: Point): boolean {
  const scenery = openGrid(grid);
  return inSight(scenery, scenery.shape.cellOf(from), scenery.shape.cellOf(to));
}

/** The cells that `canSee` allows, within a straight-line `radius` on squares, or that many steps on hexes. */
export function fieldOfView(grid: Grid, from: Point, radius = Infinity): View {
  const scenery = openGrid(grid);
  const { shape } = scenery;
  const origin = shape.cellOf(from);
  const seen = new Set<number>();
  scanSight(scenery, origin, checkAmount('radius', radius), (cell) => {
    const { x, y } = shape.pointOf(cell);
    if (shape.hex || shape.gap(from.x, from.y, x, y) <= radius * radius) seen.add(cell);
  });
  const cells = Array.from(Int32Array.from(seen).sort(), (cell) => shape.pointOf(cell));
  return { cells, has: (cell) => seen.has(shape.cellOf(cell)) };
}

/** `canSee`, for numbered cells. */
export function inSight(scenery: Scenery, from: number, to: number): boolean {
  return isClear(scenery, from, to, 1) || isClear(scenery, from, to, -1);
}

/** Visits once each cell in sight within `range` rings: squares around a square, or hexagons around a hex. */
export function scanSight(scenery: Scenery, from: number, range: number, visit: (cell: number) => void): void {
  const { shape } = scenery;
  const { x, y } = shape.pointOf(from);
  const rings = Math.floor(range);
  for (let row = Math.max(0, y - rings); row <= Math.min(shape.height - 1, y + rings); row++) {
    for (let column = Math.max(0, x - rings); column <= Math.min(shape.width - 1, x + rings); column++) {
      const cell = row * shape.width + column;
      if ((!shape.hex || shape.steps(x, y, column, row) <= rings) && inSight(scenery, from, cell)) visit(cell);
    }
  }
}

function isClear(scenery: Scenery, from: number, to: number, lean: number): boolean {
  const { shape } = scenery;
  const [a, b] = [shape.pointOf(from), shape.pointOf(to)];
  const slideX = (y: number): number => (shape.hex && !shape.columns ? shape.slide(y) : 0);
  const slideY = (x: number): number => (shape.columns ? shape.slide(x) : 0);
  const [q, r] = [a.x - slideX(a.y), a.y - slideY(a.x)];
  const [dq, dr] = [b.x - slideX(b.y) - q, b.y - slideY(b.x) - r];
  const steps = Math.max(Math.abs(dq), Math.abs(dr), shape.hex ? Math.abs(dq + dr) : 0);
  const alongQ = Math.abs(dq) === steps;
  for (let i = 1; i < steps; i++) {
    const atQ = q + Math.round((dq * i) / steps + lean * 1e-6);
    const atR = r + Math.round((dr * i) / steps + (alongQ ? lean : -lean) * 1e-6);
    const [x, y] = [atQ + slideX(atR), atR + slideY(atQ)];
    if (!shape.contains(x, y) || scenery.stopsSight(y * shape.width + x)) return false;
  }
  return true;
}
