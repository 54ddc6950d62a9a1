// A finished flood of a grid, copied out small enough to keep by the thousand: only the box around the settled cells,
// with a byte for the way on, and two more for the cost where costs are small whole numbers.
import type { Flood } from './flood.js';
import type { Shape } from './shape.js';

/** Besides a direction plus 1, and 0 for a cell that was not reached, a cell's way may be one of these. */
const [SOURCE, LINK] = [9, 10];

/** A flood's result that outlives the flood. */
export interface CellField {
  /** `Infinity` for a cell that was not reached. */
  costOf(cell: number): number;
  /** The next cell on the way to the source, or -1 at a source or a cell that was not reached. */
  parentOf(cell: number): number;
}

/** For a graph, whose cells lie in no box. */
export function listField(flood: Flood): CellField {
  const cells = [...flood.settled.subarray(0, flood.count)];
  const slots = new Map(cells.map((cell, slot) => [cell, slot]));
  const costs = cells.map((cell) => flood.costOf(cell));
  const parents = cells.map((cell) => flood.parentOf(cell));
  return {
    costOf: (cell) => costs[slots.get(cell) ?? -1] ?? Infinity,
    parentOf: (cell) => parents[slots.get(cell) ?? -1] ?? -1,
  };
}

export class BoxField implements CellField {
  private readonly shape: Shape;
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly ways: Uint8Array;
  private readonly costs: Uint16Array | Float64Array;
  private links: Map<number, number> | undefined;

  constructor(shape: Shape, flood: Flood) {
    const { settled, count } = flood;
    let [left, top, right, bottom, whole] = [shape.width, shape.height, -1, -1, true];
    for (let i = 0; i < count; i++) {
      const y = (settled[i] / shape.width) | 0;
      const x = settled[i] - y * shape.width;
      const cost = flood.costOf(settled[i]);
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      whole &&= (cost & 0xffff) === cost;
    }
    this.shape = shape;
    this.left = left;
    this.top = top;
    this.width = Math.max(0, right - left + 1);
    this.ways = new Uint8Array(count && this.width * (bottom - top + 1));
    this.costs = new (whole ? Uint16Array : Float64Array)(this.ways.length);
    for (let i = 0; i < count; i++) {
      const cell = settled[i];
      const parent = flood.parentOf(cell);
      const slot = this.slotOf(cell);
      let way = 1;
      while (way < SOURCE && cell + shape.offsets[way - 1] !== parent) way++;
      if (parent < 0) way = SOURCE;
      else if (way === SOURCE) {
        way = LINK;
        this.links ??= new Map();
        this.links.set(cell, parent);
      }
      this.ways[slot] = way;
      this.costs[slot] = flood.costOf(cell);
    }
  }

  /** The memory that it holds, for a cache to count. */
  get bytes(): number {
    return this.ways.byteLength + this.costs.byteLength;
  }

  costOf(cell: number): number {
    const slot = this.slotOf(cell);
    return slot >= 0 && this.ways[slot] ? this.costs[slot] : Infinity;
  }

  parentOf(cell: number): number {
    const slot = this.slotOf(cell);
    const way = slot < 0 ? 0 : this.ways[slot];
    if (way === 0 || way === SOURCE) return -1;
    return way === LINK ? (this.links?.get(cell) ?? -1) : cell + this.shape.offsets[way - 1];
  }

  private slotOf(cell: number): number {
    const y = (cell / this.shape.width) | 0;
    const column = cell - y * this.shape.width - this.left;
    const slot = (y - this.top) * this.width + column;
    return column >= 0 && column < this.width && slot >= 0 && slot < this.ways.length ? slot : -1;
  }
}
