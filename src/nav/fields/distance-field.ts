import type { GridGeometry } from '../grid/geometry.js';
import type { Dijkstra } from '../search/dijkstra.js';
import type { SearchSpace } from '../search/space.js';
import type { Path } from '../search/types.js';

/** Besides a direction plus 1, and 0 for a cell that was not reached, a cell's way may be one of these. */
const SOURCE = 9;
const LINK = 10;

/** A flood's result that outlives the flood. */
export interface CellField {
  /** `Infinity` for a cell that was not reached. */
  costOf(cell: number): number;
  /** The next cell on the way to the source, or -1 at a source or a cell that was not reached. */
  parentOf(cell: number): number;
}

/** Suits any flood. Its index is made only if it is asked for a cell. */
export function listField(dijkstra: Dijkstra): CellField & { readonly cells: number[] } {
  const cells: number[] = [];
  for (let i = 0; i < dijkstra.count; i++) cells.push(dijkstra.settled[i]);
  const costs = cells.map((cell) => dijkstra.costOf(cell));
  const parents = cells.map((cell) => dijkstra.parentOf(cell));
  const slots = new Map<number, number>();
  function slotOf(cell: number): number {
    for (let slot = slots.size; slot < cells.length; slot++) slots.set(cells[slot], slot);
    return slots.get(cell) ?? cells.length;
  }
  return { cells, costOf: (cell) => costs[slotOf(cell)] ?? Infinity, parentOf: (cell) => parents[slotOf(cell)] ?? -1 };
}

/** The path from a place to its source. */
export function pathToSource<Place>(space: SearchSpace<Place>, field: CellField, place: Place): Path<Place> | null {
  let cell = space.cellOf(place);
  const cost = field.costOf(cell);
  if (cost === Infinity) return null;
  const cells = [space.placeOf(cell)];
  for (let next = field.parentOf(cell); next >= 0; next = field.parentOf(cell)) {
    cell = next;
    cells.push(space.placeOf(cell));
  }
  return { cells, cost: cost - field.costOf(cell), complete: true };
}

/**
 * A flood of a grid, small enough to keep by the thousand: only the box around the settled cells, with a byte for the
 * way on, and two more for the cost where costs are small whole numbers.
 */
export class BoxField implements CellField {
  readonly #shape: GridGeometry;
  readonly #left: number;
  readonly #top: number;
  readonly #width: number;
  readonly #directions: Uint8Array;
  readonly #costs: Uint16Array | Float64Array;
  #links: Map<number, number> | undefined;

  constructor(shape: GridGeometry, dijkstra: Dijkstra) {
    const { settled, count } = dijkstra;
    let [left, top, right, bottom, whole] = [shape.width, shape.height, -1, -1, true];
    for (let i = 0; i < count; i++) {
      const y = (settled[i] / shape.width) | 0;
      const x = settled[i] - y * shape.width;
      const cost = dijkstra.costOf(settled[i]);
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      whole &&= (cost & 0xffff) === cost;
    }
    this.#shape = shape;
    this.#left = left;
    this.#top = top;
    this.#width = Math.max(0, right - left + 1);
    this.#directions = new Uint8Array(count && this.#width * (bottom - top + 1));
    this.#costs = new (whole ? Uint16Array : Float64Array)(this.#directions.length);
    for (let i = 0; i < count; i++) {
      const cell = settled[i];
      const parent = dijkstra.parentOf(cell);
      const slot = this.#slotOf(cell);
      let direction = 1;
      while (direction < SOURCE && cell + shape.offsets[direction - 1] !== parent) direction++;
      if (parent < 0) direction = SOURCE;
      else if (direction === SOURCE) {
        direction = LINK;
        this.#links ??= new Map();
        this.#links.set(cell, parent);
      }
      this.#directions[slot] = direction;
      this.#costs[slot] = dijkstra.costOf(cell);
    }
  }

  /** The memory that it holds, for a cache to count. */
  get bytes(): number {
    return this.#directions.byteLength + this.#costs.byteLength;
  }

  costOf(cell: number): number {
    const slot = this.#slotOf(cell);
    return slot >= 0 && this.#directions[slot] ? this.#costs[slot] : Infinity;
  }

  parentOf(cell: number): number {
    const slot = this.#slotOf(cell);
    const direction = slot < 0 ? 0 : this.#directions[slot];
    if (direction === 0 || direction === SOURCE) return -1;
    return direction === LINK ? (this.#links?.get(cell) ?? -1) : cell + this.#shape.offsets[direction - 1];
  }

  #slotOf(cell: number): number {
    const y = (cell / this.#shape.width) | 0;
    const column = cell - y * this.#shape.width - this.#left;
    const slot = (y - this.#top) * this.#width + column;
    return column >= 0 && column < this.#width && slot >= 0 && slot < this.#directions.length ? slot : -1;
  }
}
