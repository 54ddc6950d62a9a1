import { DX, DY } from '../grid/geometry.js';
import { openGrid } from '../grid/grid.js';
import type { Grid, Point } from '../grid/types.js';
import { checkAmount } from '../validate.js';
import { type Cone, coneTest } from './cone.js';
import { inSight, isFencedOff, scanSight } from './shadowcast.js';

/** The cells in sight from one place. Later edits leave it alone. */
export interface FieldOfView {
  /** Row by row, the viewer's own cell included. */
  readonly cells: Point[];
  has(cell: Point): boolean;
}

/** Whether nothing opaque lies between two cells. Without a `cone`, the answer is the same from either end. */
export function canSee(grid: Grid, from: Point, to: Point, cone?: Cone): boolean {
  const map = openGrid(grid);
  const { shape } = map;
  const [viewer, target] = [shape.cellNear(from), shape.cellNear(to)];
  const isAhead = cone === undefined || coneTest(shape, shape.pointOf(viewer), cone)(shape.pointOf(target));
  return isAhead && inSight(map, viewer, target);
}

/**
 * The cells that `canSee` allows, and the walls that face them, so that a room is drawn whole. `radius` is a straight
 * line on squares, and a number of steps on hexes. A `cone` keeps only what lies ahead.
 */
export function fieldOfView(grid: Grid, position: Point, radius = Infinity, cone?: Cone): FieldOfView {
  const map = openGrid(grid);
  const { shape } = map;
  const origin = shape.cellNear(position);
  const from = shape.pointOf(origin);
  const isAhead = cone === undefined ? () => true : coneTest(shape, from, cone);
  const steps = (x: number, y: number): number => shape.steps(from.x, from.y, x, y);
  const isNear = (x: number, y: number): boolean =>
    shape.hex ? steps(x, y) <= radius : Math.sqrt(shape.distanceSquared(from.x, from.y, x, y)) <= radius;
  const seen = new Set<number>();
  scanSight(map, origin, checkAmount('radius', radius), (cell) => {
    const { x, y } = shape.pointOf(cell);
    if (!isNear(x, y)) return;
    if (isAhead({ x, y })) seen.add(cell);
    if (map.stopsSight(cell)) return;
    const directions = shape.hex ? shape.directionsAt(x, y) : 0xff;
    for (let d = 0; d < 8; d++) {
      const wall = cell + shape.offsets[d];
      const wallX = x + DX[d];
      const wallY = y + DY[d];
      if (!(directions & (1 << d)) || !shape.contains(wallX, wallY) || !map.stopsSight(wall)) continue;
      const faces = shape.hex
        ? steps(wallX, wallY) >= steps(x, y)
        : DX[d] * (x - from.x) >= 0 && DY[d] * (y - from.y) >= 0;
      if (!faces || map.costAt(wallX, wallY) < Infinity || !isNear(wallX, wallY)) continue;
      if (!isFencedOff(map, cell, wall) && isAhead({ x: wallX, y: wallY })) seen.add(wall);
    }
  });
  const cells = Array.from(Int32Array.from(seen).sort(), (cell) => shape.pointOf(cell));
  return { cells, has: (cell) => seen.has(shape.cellNear(cell)) };
}
