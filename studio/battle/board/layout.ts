// Where a board's cells lie in the scene.
import type { Point } from 'denizen/nav';
import type { BoardView } from 'denizen/tactics';
import type { Box } from '../../canvas/camera.js';

/** The scene's units from one cell's center to the next. */
export const CELL = 64;
const HEX_PITCH = (CELL * Math.sqrt(3)) / 2;

export type Shape = Pick<BoardView, 'width' | 'height' | 'moves'>;

export const sameCell = (a: Point | undefined, b: Point | undefined): boolean => a?.x === b?.x && a?.y === b?.y;
export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export class Layout {
  readonly width: number;
  readonly height: number;
  readonly isHex: boolean;
  readonly isGraph: boolean;
  /** A cell's corners, clockwise, from its center. Side i runs from corner i to the next. */
  readonly corners: readonly Point[];
  readonly box: Box;
  private readonly pushes: 'rows' | 'columns' | undefined;
  private readonly parity: number;
  private readonly pitch: Point;

  constructor({ width, height, moves }: Shape) {
    [this.width, this.height] = [width, height];
    this.isHex = moves.startsWith('hex');
    this.isGraph = moves === 'links';
    if (this.isHex) this.pushes = moves.endsWith('rows') ? 'rows' : 'columns';
    this.parity = moves.includes('odd') ? 1 : 0;
    this.pitch = { x: this.pushes === 'columns' ? HEX_PITCH : CELL, y: this.pushes === 'rows' ? HEX_PITCH : CELL };
    const sides = this.isHex ? 6 : 4;
    const radius = CELL / 2 / Math.cos(Math.PI / sides);
    const first = this.pushes === 'columns' ? 0 : Math.PI / sides;
    this.corners = Array.from({ length: sides }, (_, i) => {
      const angle = first + (2 * Math.PI * i) / sides;
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
    const [halfWidth, halfHeight] = (['x', 'y'] as const).map((axis) => Math.max(...this.corners.map((c) => c[axis])));
    this.box = {
      x: -halfWidth,
      y: -halfHeight,
      width: (width - 1) * this.pitch.x + 2 * halfWidth + (this.pushes === 'rows' ? CELL / 2 : 0),
      height: (height - 1) * this.pitch.y + 2 * halfHeight + (this.pushes === 'columns' ? CELL / 2 : 0),
    };
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  index({ x, y }: Point): number {
    return y * this.width + x;
  }

  center({ x, y }: Point): Point {
    const push = (kind: string, line: number): number =>
      this.pushes === kind && (line & 1) === this.parity ? CELL / 2 : 0;
    return { x: x * this.pitch.x + push('rows', y), y: y * this.pitch.y + push('columns', x) };
  }

  /** The cell that a point of the scene lies in, which may be off the board. */
  cellAt(point: Point): Point {
    const guess = { x: Math.round(point.x / this.pitch.x) + 0, y: Math.round(point.y / this.pitch.y) + 0 };
    if (!this.isHex) return guess;
    let nearest = guess;
    for (let y = guess.y - 1; y <= guess.y + 1; y++) {
      for (let x = guess.x - 1; x <= guess.x + 1; x++) {
        if (gap(this.center({ x, y }), point) < gap(this.center(nearest), point)) nearest = { x, y };
      }
    }
    return nearest;
  }

  /** The neighbor beyond one of a cell's sides. */
  across(cell: Point, side: number): Point {
    const { x, y } = this.center(cell);
    const [a, b] = [this.corners[side], this.corners[(side + 1) % this.corners.length]];
    return this.cellAt({ x: x + a.x + b.x, y: y + a.y + b.y });
  }

  /** The cells that a unit covers: a square from its top left, or the hexes around its center. */
  footprint(at: Point, size: number): Point[] {
    const [back, side] = this.isHex ? [size - 1, 2 * size - 1] : [0, size];
    const square = Array.from({ length: side * side }, (_, i) => ({
      x: at.x - back + (i % side),
      y: at.y - back + Math.floor(i / side),
    }));
    return this.isHex ? square.filter((cell) => this.hexSteps(at, cell) < size) : square;
  }

  /** The middle of the cells that a unit covers. */
  middle(at: Point, size: number): Point {
    const reach = this.isHex ? 0 : size - 1;
    return between(this.center(at), this.center({ x: at.x + reach, y: at.y + reach }), 0.5);
  }

  /** The board's cells in and just around a part of the scene, from the back row to the front. */
  cellsIn({ x, y, width, height }: Box): Point[] {
    const [first, last] = [this.cellAt({ x, y }), this.cellAt({ x: x + width, y: y + height })];
    const cells: Point[] = [];
    for (let row = Math.max(0, first.y - 2); row < Math.min(this.height, last.y + 3); row++) {
      for (let column = Math.max(0, first.x - 2); column < Math.min(this.width, last.x + 3); column++) {
        cells.push({ x: column, y: row });
      }
    }
    return cells;
  }

  private hexSteps(from: Point, to: Point): number {
    const [a, b] = [this.center(from), this.center(to)];
    const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    const [along, lines] = this.pushes === 'rows' ? [dx / CELL, dy / HEX_PITCH] : [dy / CELL, dx / HEX_PITCH];
    return Math.round(Math.max(lines, along + lines / 2));
  }
}
