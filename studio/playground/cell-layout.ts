// Where cells lie in the scene. Neighbors' centers are one unit apart, on squares and on hexes.
import type { Grid, Point } from 'denizen/nav';
import type { Box } from '../canvas/camera.js';

type Shape = Pick<Grid, 'width' | 'height' | 'moves'>;

const HEX_PITCH = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);

const swapped = ({ x, y }: Point): Point => ({ x: y, y: x });

export class CellLayout {
  readonly isHex: boolean;
  readonly box: Box;
  /** The corners of a cell, about its center. */
  readonly corners: readonly Point[];
  private readonly shape: Shape;
  private readonly turn: (point: Point) => Point;

  constructor(shape: Shape) {
    this.shape = shape;
    this.isHex = shape.moves.startsWith('hex');
    this.turn = shape.moves.endsWith('columns') ? swapped : (point) => point;
    const sides = this.isHex ? 6 : 4;
    const radius = this.isHex ? HEX_RADIUS : Math.SQRT1_2;
    this.corners = Array.from({ length: sides }, (_, i) => {
      const angle = ((2 * i + 1) * Math.PI) / sides;
      return this.turn({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
    });
    const size = this.turn({ x: shape.width, y: shape.height });
    const far = this.turn(this.isHex ? { x: size.x + 0.5, y: (size.y - 1) * HEX_PITCH + 2 * HEX_RADIUS } : size);
    this.box = { x: 0, y: 0, width: far.x, height: far.y };
  }

  centerOf(cell: Point): Point {
    if (!this.isHex) return { x: cell.x + 0.5, y: cell.y + 0.5 };
    const { x, y } = this.turn(cell);
    return this.turn({ x: x + 0.5 + this.shiftOf(y), y: y * HEX_PITCH + HEX_RADIUS });
  }

  /** The cell under a point, which may be off the board. */
  cellAt(point: Point): Point {
    if (!this.isHex) return { x: Math.floor(point.x), y: Math.floor(point.y) };
    const { x, y } = this.turn(point);
    const above = Math.floor((y - HEX_RADIUS) / HEX_PITCH);
    const [a, b] = [above, above + 1].map((row) => this.turn({ x: Math.floor(x - this.shiftOf(row)), y: row }));
    const gap = (cell: Point): number => Math.hypot(this.centerOf(cell).x - point.x, this.centerOf(cell).y - point.y);
    return gap(a) <= gap(b) ? a : b;
  }

  clamp({ x, y }: Point): Point {
    const { width, height } = this.shape;
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  /** The cells that a part of the scene shows, row by row, with a margin for what stands up from them. */
  cellsIn({ x, y, width, height }: Box): Point[] {
    const first = this.clamp(this.cellAt({ x: x - 1, y: y - 1 }));
    const last = this.clamp(this.cellAt({ x: x + width + 1, y: y + height + 1 }));
    const cells: Point[] = [];
    for (let row = first.y; row <= last.y; row++) {
      for (let column = first.x; column <= last.x; column++) cells.push({ x: column, y: row });
    }
    return cells;
  }

  /** Adds a cell's outline to a path, scaled about its center and moved down by `drop`. */
  trace(path: CanvasPath, cell: Point, scale = 1, drop = 0): void {
    const { x, y } = this.centerOf(cell);
    const last = this.corners[this.corners.length - 1];
    path.moveTo(x + last.x * scale, y + drop + last.y * scale);
    for (const corner of this.corners) path.lineTo(x + corner.x * scale, y + drop + corner.y * scale);
  }

  /** The sides of these cells that face a cell outside the region. */
  border(cells: readonly Point[], isInside: (cell: Point) => boolean): Path2D {
    return this.sides(cells.filter(isInside), (_, beyond) => !beyond || !isInside(beyond));
  }

  /** The sides of these cells for which a test of the cell and its neighbor passes. */
  sides(cells: readonly Point[], isDrawn: (cell: Point, beyond: Point | undefined) => boolean): Path2D {
    const path = new Path2D();
    for (const cell of cells) {
      const { x, y } = this.centerOf(cell);
      for (const [i, a] of this.corners.entries()) {
        const b = this.corners[(i + 1) % this.corners.length];
        const beyond = this.cellAt({ x: x + a.x + b.x, y: y + a.y + b.y });
        const kept = this.clamp(beyond);
        if (!isDrawn(cell, kept.x === beyond.x && kept.y === beyond.y ? beyond : undefined)) continue;
        path.moveTo(x + a.x, y + a.y);
        path.lineTo(x + b.x, y + b.y);
      }
    }
    return path;
  }

  /** A body may be between two lines, and is then shifted in proportion. */
  private shiftOf(line: number): number {
    const oddness = 1 - Math.abs((Math.abs(line) % 2) - 1);
    return (this.shape.moves.includes('odd') ? oddness : 1 - oddness) / 2;
  }
}
