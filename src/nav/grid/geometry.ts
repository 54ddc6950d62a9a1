// The geometry of an empty board. Cells are numbered y × width + x. A hex's six neighbors are always among the eight
// squares around it, so one byte, with a bit for each of those eight directions, describes the steps on any board.

import { DenizenError } from '../../core/errors.js';
import { MAX_GRID_SIDE } from '../../core/limits.js';
import { integerPoint } from '../structures/v8-layouts.js';
import { checkChoice, checkCount, refuse } from '../validate.js';
import type { Corners, Moves, Point, Side } from './types.js';

export const MOVES = [
  'four',
  'eight',
  'hex-odd-rows',
  'hex-even-rows',
  'hex-odd-columns',
  'hex-even-columns',
] as const satisfies Moves[];
export const CORNERS = ['avoid', 'cut', 'squeeze'] as const satisfies Corners[];

/** In order of direction number. Diagonal 4 + d lies between directions d and d + 1, and `d ^ 2` is opposite to d. */
export const SIDES = [
  'north',
  'east',
  'south',
  'west',
  'northeast',
  'southeast',
  'southwest',
  'northwest',
] as const satisfies Side[];
export const DX = [0, 1, 0, -1, 1, 1, -1, -1];
export const DY = [-1, 0, 1, 0, -1, 1, 1, -1];

/** The direction of each side, or -1: for squares, then plain and pushed rows, then plain and pushed columns. */
const DIRECTIONS = [
  [0, 1, 2, 3, 4, 5, 6, 7],
  [-1, 1, -1, 3, 0, 2, 6, 7],
  [-1, 1, -1, 3, 4, 5, 2, 0],
  [0, -1, 2, -1, 4, 1, 3, 7],
  [0, -1, 2, -1, 1, 5, 6, 3],
];
/** The same, as a bit for each direction that is there. */
const MASKS = [0xff, 0xcf, 0x3f, 0x9f, 0x6f];

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export class GridGeometry {
  declare readonly width: number;
  declare readonly height: number;
  declare readonly moves: Moves;
  /** The number of cells. */
  declare readonly size: number;
  declare readonly hex: boolean;
  /** Whether hexes are staggered by column. */
  declare readonly columns: boolean;
  /** The length of a step in directions 4 to 7. */
  declare readonly diagonal: number;
  /** What a step in each direction adds to a cell's number. */
  declare readonly offsets: Int32Array;
  /** What it saves to go one cell across and one down together, on squares. */
  readonly #diagonalSaving: number;
  /** 1 when the even rows or columns are the pushed ones. */
  readonly #even: number;

  constructor(width: number, height: number, moves: Moves) {
    this.width = checkCount('width', width);
    this.height = checkCount('height', height);
    if (Math.max(width, height) > MAX_GRID_SIDE) {
      const message = `A grid may have at most ${MAX_GRID_SIDE} cells a side, not ${width} × ${height}.`;
      throw new DenizenError('over-limit', message);
    }
    // Our own copy of the word compares faster than one that was read from a file.
    this.moves = MOVES[MOVES.indexOf(checkChoice('moves', moves, MOVES))];
    this.size = width * height;
    this.hex = moves.startsWith('hex');
    this.columns = moves.endsWith('columns');
    this.#even = moves.includes('even') ? 1 : 0;
    this.diagonal = this.hex ? 1 : Math.SQRT2;
    this.#diagonalSaving = moves === 'eight' ? 2 - Math.SQRT2 : 0;
    this.offsets = Int32Array.from(DX, (dx, d) => DY[d] * width + dx);
  }

  contains(x: number, y: number): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** A cell's number. Refuses a cell that is not on the board. */
  cellAt(x: number, y: number): number {
    if (this.contains(x, y)) return (y * this.width + x) | 0;
    if (!Number.isInteger(x)) refuse('x', 'a whole number', x);
    if (!Number.isInteger(y)) refuse('y', 'a whole number', y);
    throw new DenizenError('bad-argument', `(${x}, ${y}) is outside the ${this.width} × ${this.height} grid.`);
  }

  cellOf(point: Point): number {
    return point?.x === undefined ? refuse('A cell', '{ x, y }', point) : this.cellAt(point.x, point.y);
  }

  /** The cell that holds a position, which may lie between centers. Halfway belongs to the higher column or row. */
  cellNear(position: Point): number {
    const { x, y } = position ?? {};
    if (!Number.isFinite(x) || !Number.isFinite(y)) refuse('A position', '{ x, y }, both finite numbers', position);
    return this.cellAt(Math.round(x), Math.round(y));
  }

  pointOf(cell: number): Point {
    const y = (cell / this.width) | 0;
    return integerPoint((cell - y * this.width) | 0, y);
  }

  #stagger(x: number, y: number): number {
    return !this.hex ? 0 : this.columns ? 3 + ((x + this.#even) & 1) : 1 + ((y + this.#even) & 1);
  }

  /** The direction in which a side faces, or -1 if a hex has no such side. */
  directionOf(x: number, y: number, side: number): number {
    return DIRECTIONS[this.#stagger(x, y)][side];
  }

  /** A bit for each direction in which a cell has a neighbor on the board. */
  directionsAt(x: number, y: number): number {
    let mask = this.moves === 'four' ? 0x0f : MASKS[this.#stagger(x, y)];
    // Each edge of the board takes away the three directions that cross it.
    if (y === 0) mask &= ~0x91;
    if (x === this.width - 1) mask &= ~0x32;
    if (y === this.height - 1) mask &= ~0x64;
    if (x === 0) mask &= ~0xc8;
    return mask;
  }

  /** How far a row's or column's numbering has slid from axial hex coordinates, in which lines are straight. */
  slide(line: number): number {
    return (line + this.#even) >> 1;
  }

  /**
   * The hex that lies a `share` of the way along the line between two others, or -1 if that is off the board. Where
   * the line runs between two hexes, a `lean` of 1 or -1 picks one.
   */
  hexAlong(a: Point, b: Point, share: number, lean: number): number {
    const [fromLine, toLine] = this.columns ? [a.x, b.x] : [a.y, b.y];
    const fromPlace = (this.columns ? a.y : a.x) - this.slide(fromLine);
    const toPlace = (this.columns ? b.y : b.x) - this.slide(toLine);
    const r = fromLine + (toLine - fromLine) * share + lean * 1e-7;
    const q = fromPlace + (toPlace - fromPlace) * share + lean * 2e-7;
    let line = Math.round(r);
    let place = Math.round(q);
    const offLine = r - line;
    const offPlace = q - place;
    if (Math.abs(offLine) > Math.abs(offPlace)) line += Math.round(offLine + offPlace / 2);
    else place += Math.round(offPlace + offLine / 2);
    place += this.slide(line);
    const [x, y] = this.columns ? [line, place] : [place, line];
    return this.contains(x, y) ? y * this.width + x : -1;
  }

  /** Steps on an empty board. */
  steps(ax: number, ay: number, bx: number, by: number): number {
    let dx = bx - ax;
    let dy = by - ay;
    if (this.moves === 'four') return Math.abs(dx) + Math.abs(dy);
    if (!this.hex) return Math.max(Math.abs(dx), Math.abs(dy));
    if (this.columns) dy -= this.slide(bx) - this.slide(ax);
    else dx -= this.slide(by) - this.slide(ay);
    return Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dx + dy));
  }

  /** Steps on an empty board, between numbered cells. */
  stepsBetween(a: number, b: number): number {
    const { width } = this;
    return this.steps(a % width, (a / width) | 0, b % width, (b / width) | 0);
  }

  /** The cost of crossing an empty board whose cells cost 1. */
  distance(ax: number, ay: number, bx: number, by: number): number {
    if (this.hex === true) return this.steps(ax, ay, bx, by);
    const dx = Math.abs(bx - ax);
    const dy = Math.abs(by - ay);
    // The last factor is the lesser of the two, without a branch to mispredict.
    return dx + dy - this.#diagonalSaving * ((dx + dy - Math.abs(dx - dy)) >> 1);
  }

  /** A number from 1 to 8 for a step to a neighbor, which stays the same along a straight line, also on hexes. */
  heading(ax: number, ay: number, bx: number, by: number): number {
    let dx = bx - ax;
    let dy = by - ay;
    if (!this.hex) return (3 * dy + dx + 9) % 9;
    if (this.columns) dy -= this.slide(bx) - this.slide(ax);
    else dx -= this.slide(by) - this.slide(ay);
    return (3 * dy + dx + 9) % 9;
  }

  /** The square of the straight-line distance between two cells' centers. It is exact, so ties are true ties. */
  distanceSquared(ax: number, ay: number, bx: number, by: number): number {
    let dx = bx - ax;
    let dy = by - ay;
    if (!this.hex) return dx * dx + dy * dy;
    if (this.columns) dy -= this.slide(bx) - this.slide(ax);
    else dx -= this.slide(by) - this.slide(ay);
    return dx * dx + dx * dy + dy * dy;
  }
}
