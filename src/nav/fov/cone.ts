import { DX, DY, type GridGeometry, SIDES } from '../grid/geometry.js';
import type { Point, Side } from '../grid/types.js';
import { checkChoice, checkKeys, refuse } from '../validate.js';

/**
 * Limits sight to what lies ahead.
 *
 * The viewer's own cell is always inside.
 */
export interface Cone {
  /** A side, or a direction of any length as the map is drawn, with y pointing down. */
  readonly facing: Side | Point;
  /** The cone's whole width in degrees, from 0 to 360. A cell whose center lies on its edge is inside. */
  readonly angle: number;
}

/** The distance between two rows of hexes whose centers are 1 apart. */
const HEX_PITCH = Math.sqrt(3) / 2;
/** Keeps a center that lies exactly on the cone's edge from being lost to rounding. */
const EDGE = 1e-12;

/** For 0° to 180°. Uses a Taylor series, since `Math.cos` varies by engine. */
export function cosDegrees(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let n = 30; n > 0; n -= 2) sum = 1 - (sum * radians * radians) / (n * (n - 1));
  return sum;
}

/** Checks a cone, and gives the test of whether a cell's center lies in it. The cell at its tip always does. */
export function coneTest(shape: GridGeometry, tip: Point, cone: Cone): (cell: Point) => boolean {
  checkKeys('the cone', cone, ['facing', 'angle']);
  const { angle } = cone;
  if (typeof angle !== 'number' || !(angle >= 0 && angle <= 360)) refuse('angle', 'from 0 to 360 degrees', angle);
  const ahead = unitVector(typeof cone.facing === 'string' ? vectorOf(shape, cone.facing) : cone.facing);
  const least = cosDegrees(angle / 2) - EDGE;
  const origin = centerOf(shape, tip);
  return (cell) => {
    const { x, y } = centerOf(shape, cell);
    const [dx, dy] = [x - origin.x, y - origin.y];
    return dx * ahead.x + dy * ahead.y >= least * Math.sqrt(dx * dx + dy * dy);
  };
}

function unitVector(facing: Point): Point {
  const scale = Math.max(Math.abs(facing?.x), Math.abs(facing?.y));
  if (!Number.isFinite(facing?.x) || !Number.isFinite(facing.y) || !scale) {
    refuse('facing', 'a side, or an { x, y } other than (0, 0)', facing);
  }
  const [x, y] = [facing.x / scale, facing.y / scale];
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}

/** On hexes, a side such as northeast points at the neighbor there, which is not at 45°. */
function vectorOf(shape: GridGeometry, side: Side): Point {
  const d = SIDES.indexOf(checkChoice('facing', side, SIDES));
  const [across, down] = !shape.hex ? [1, 1] : shape.columns ? [HEX_PITCH, 0.5] : [0.5, HEX_PITCH];
  return { x: DX[d] * across, y: DY[d] * down };
}

/** Where a cell's center is drawn. */
function centerOf(shape: GridGeometry, cell: Point): Point {
  const { x, y } = cell;
  if (!shape.hex) return cell;
  return shape.columns
    ? { x: x * HEX_PITCH, y: y - shape.slide(x) + x / 2 }
    : { x: x - shape.slide(y) + y / 2, y: y * HEX_PITCH };
}
