// Straight lines on square and hex boards. Hexes are in axial coordinates, in which a direction is a constant step.

import { DX, DY, type GridGeometry } from '../../../nav/grid/geometry.js';
import type { Point } from '../../../nav/grid/types.js';

export interface AxialVector {
  readonly q: number;
  readonly r: number;
}

const SIDES_AND_CORNERS: readonly AxialVector[] = DX.map((q, i) => ({ q, r: DY[i] }));
const SIDES = SIDES_AND_CORNERS.slice(0, 4);
const HEX_SIDES = SIDES_AND_CORNERS.filter(({ q, r }) => q !== r);

export function directionsOf(shape: GridGeometry): readonly AxialVector[] {
  return shape.hex ? HEX_SIDES : shape.moves === 'eight' ? SIDES_AND_CORNERS : SIDES;
}

function dot(shape: GridGeometry, a: AxialVector, b: AxialVector): number {
  return a.q * b.q + a.r * b.r + (shape.hex ? (a.q * b.r + a.r * b.q) / 2 : 0);
}

/** From the middle of one unit to the middle of another. A cell is a unit of size 1. */
export function vectorBetween(shape: GridGeometry, a: Point, aSize: number, b: Point, bSize: number): AxialVector {
  const q = b.x - a.x;
  const r = b.y - a.y;
  if (!shape.hex) return { q: q + (bSize - aSize) / 2, r: r + (bSize - aSize) / 2 };
  return shape.columns
    ? { q, r: r - shape.slide(b.x) + shape.slide(a.x) }
    : { q: q - shape.slide(b.y) + shape.slide(a.y), r };
}

/** The square of the cosine of the angle between two vectors, with the cosine's sign. */
export function alignment(shape: GridGeometry, a: AxialVector, b: AxialVector): number {
  const product = dot(shape, a, b);
  return (product * Math.abs(product)) / (dot(shape, a, a) * dot(shape, b, b));
}

/** The board's direction that is nearest to a vector. Ties go to north, east, south and west, in that order. */
export function directionOf(shape: GridGeometry, vector: AxialVector): AxialVector {
  return directionsOf(shape).reduce((best, each) =>
    alignment(shape, vector, each) > alignment(shape, vector, best) ? each : best,
  );
}

/** The cell some steps along a direction. It may be off the board. */
export function stepAlong(shape: GridGeometry, from: Point, { q, r }: AxialVector, steps = 1): Point {
  const x = from.x + q * steps;
  const y = from.y + r * steps;
  if (!shape.hex) return { x, y };
  return shape.columns
    ? { x, y: y + shape.slide(x) - shape.slide(from.x) }
    : { x: x + shape.slide(y) - shape.slide(from.y), y };
}
