// Straight lines on square and hex boards. Hexes are in axial coordinates, in which a direction is a constant step.

import type { GridGeometry } from '../../../nav/grid/geometry.js';
import type { Point } from '../../../nav/grid/types.js';

export type Vector = readonly [q: number, r: number];

// biome-ignore format: a table
const SIDES: readonly Vector[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
// biome-ignore format: a table
const SIDES_AND_CORNERS: readonly Vector[] = [...SIDES, [1, -1], [1, 1], [-1, 1], [-1, -1]];
const HEX_SIDES: readonly Vector[] = [...SIDES, [1, -1], [-1, 1]];

export function directionsOf(shape: GridGeometry): readonly Vector[] {
  return shape.hex ? HEX_SIDES : shape.moves === 'eight' ? SIDES_AND_CORNERS : SIDES;
}

function axial(shape: GridGeometry, { x, y }: Point): Vector {
  return !shape.hex ? [x, y] : shape.columns ? [x, y - shape.slide(x)] : [x - shape.slide(y), y];
}

function dot(shape: GridGeometry, [aq, ar]: Vector, [bq, br]: Vector): number {
  return aq * bq + ar * br + (shape.hex ? (aq * br + ar * bq) / 2 : 0);
}

/** From the middle of one unit to the middle of another. A cell is a unit of size 1. */
export function vectorBetween(shape: GridGeometry, a: Point, aSize: number, b: Point, bSize: number): Vector {
  const [[aq, ar], [bq, br]] = [axial(shape, a), axial(shape, b)];
  const shift = shape.hex ? 0 : (bSize - aSize) / 2;
  return [bq - aq + shift, br - ar + shift];
}

/** The square of the cosine of the angle between two vectors, with the cosine's sign. */
export function alignment(shape: GridGeometry, a: Vector, b: Vector): number {
  const product = dot(shape, a, b);
  return (product * Math.abs(product)) / (dot(shape, a, a) * dot(shape, b, b));
}

/** The board's direction that is nearest to a vector. Ties go to north, east, south and west, in that order. */
export function directionOf(shape: GridGeometry, vector: Vector): Vector {
  return directionsOf(shape).reduce((best, each) =>
    alignment(shape, vector, each) > alignment(shape, vector, best) ? each : best,
  );
}

/** The cell some steps along a direction. It may be off the board. */
export function stepAlong(shape: GridGeometry, from: Point, [dq, dr]: Vector, steps = 1): Point {
  const [fromQ, fromR] = axial(shape, from);
  const [q, r] = [fromQ + dq * steps, fromR + dr * steps];
  return !shape.hex
    ? { x: q, y: r }
    : shape.columns
      ? { x: q, y: r + shape.slide(q) }
      : { x: q + shape.slide(r), y: r };
}
