// A grid as one kind of mover finds it. All the rules of movement (walls, corners, fences, one-way cells, a large
// unit's footprint) are folded into one cost and one byte of legal directions a cell, so no search knows of them.
//
// A large grid is read a row at a time, as searches come to it. The methods see to that, and code that looks into
// `costs` or `exits` calls `read` or `readAll` first.

import type { WeightedTopology } from '../graph/topology.js';
import { type GridGeometry, lowestBit } from './geometry.js';
import type { Corners } from './types.js';

/** Links by one end and then the other. A cost of `undefined` stands for that of the cell entered. */
export type Links = Map<number, Map<number, number | undefined>>;

/**
 * What a grid holds for every mover alike. The byte arrays have a bit for each direction, and are made on first use.
 */
export interface GridFeatures {
  readonly shape: GridGeometry;
  readonly corners: Corners;
  /** The number of fences and one-way cells. */
  readonly barriers: number;
  /** No cell costs less than this, for any class. */
  readonly leastCost: number;
  fences?: Uint8Array;
  noEntry?: Uint8Array;
  noExit?: Uint8Array;
  readonly linksFrom: Links;
  readonly linksTo: Links;
}

/**
 * Told of each cell whose cost, steps or links an edit has changed, once the whole edit is in place. `decreased` is false
 * when no step became possible or cheaper.
 */
export type EditListener = (cell: number, oldCost: number, decreased: boolean) => void;

/** Up to this many cells, all of a grid's tables take about a frame to make, so they are made at once. */
const SMALL_GRID = 256 * 256;

/** How far a row has been read: its costs; its exits too; and also the exits of the rows beside it. */
const COSTS = 1;
const EXITS = 2;
const READY = 3;

/** It has room for no more private fields: `layout.test.ts` says why. */
export class MovementGrid implements WeightedTopology {
  declare readonly features: GridFeatures;
  declare readonly shape: GridGeometry;
  declare readonly size: number;
  declare readonly costs: Float64Array;
  /** A bit for each direction in which a step is legal. A wall has exits too, since a search may start on one. */
  declare readonly exits: Uint8Array;
  readonly listeners: EditListener[] = [];
  version = 0;
  /** Whether `prepare` was called for this kind of mover. */
  prepared = false;
  /** The longer side of the unit. */
  declare readonly unitSize: number;
  readonly #unitWidth: number;
  readonly #unitHeight: number;
  /** For a large unit, the ground of a one-cell unit of its class. */
  readonly #base: MovementGrid | undefined;
  readonly #costOf: (cell: number) => number;
  readonly #rows: Uint8Array;
  /** The number of rows that are not ready. */
  unread: number;

  constructor(
    features: GridFeatures,
    source: MovementGrid | ((cell: number) => number),
    unitWidth: number,
    unitHeight: number,
  ) {
    const { height, size } = features.shape;
    this.features = features;
    this.shape = features.shape;
    this.size = size;
    this.unitSize = Math.max(unitWidth, unitHeight);
    this.#unitWidth = unitWidth;
    this.#unitHeight = unitHeight;
    this.#base = source instanceof MovementGrid ? source : undefined;
    this.#costOf = source instanceof MovementGrid ? (cell) => this.#maxCostUnder(cell, source) : source;
    this.costs = new Float64Array(size);
    this.exits = new Uint8Array(size);
    this.#rows = new Uint8Array(height);
    this.unread = height;
    if (size <= SMALL_GRID) this.readAll();
  }

  /** Makes sure of the costs and exits of a cell and its neighbors. */
  read(cell: number): void {
    if (this.unread > 0) this.#readRow((cell / this.shape.width) | 0, READY);
  }

  readAll(): void {
    for (let cell = 0; this.unread > 0; cell += this.shape.width) this.read(cell);
  }

  /** Takes in an edit of one cell, or of its sides. In a row that is unread, anything may have become cheaper. */
  refresh(edited: number): void {
    const { shape, costs, exits } = this;
    const rows = this.#rows;
    const { x, y } = shape.pointOf(edited);
    const range = this.unitSize + (this.#base ? 1 : 0);
    const near = [];
    for (let row = Math.max(0, y - range); row <= Math.min(shape.height - 1, y + range); row++) {
      for (let column = Math.max(0, x - range); column <= Math.min(shape.width - 1, x + range); column++) {
        const cell = row * shape.width + column;
        near.push([cell, column, row, costs[cell], exits[cell]]);
        if (rows[row]) costs[cell] = this.#costOf(cell);
      }
    }
    for (const [cell, column, row] of near) if (rows[row] >= EXITS) exits[cell] = this.#exitsOf(column, row);
    for (const [cell, , row, oldCost, oldExits] of near) {
      const decreased = !rows[row] || costs[cell] < oldCost || (exits[cell] & ~oldExits) !== 0;
      if (decreased || oldCost !== costs[cell] || oldExits !== exits[cell]) this.#notify(cell, oldCost, decreased);
    }
  }

  /** Takes in an edit of the link between two cells. */
  relinked(from: number, to: number): void {
    this.#notify(from, this.costs[from], true);
    this.#notify(to, this.costs[to], true);
  }

  /**
   * The cells that the unit covers when it stands at `cell`, or none if it would overhang the board. If `reversed`, the
   * cells at which it would cover `cell`.
   */
  footprint(cell: number, reversed?: boolean): number[] {
    const { shape } = this;
    const unitWidth = this.#unitWidth;
    const unitHeight = this.#unitHeight;
    const { x, y } = shape.pointOf(cell);
    const [left, top] = shape.hex || reversed ? [x - unitWidth + 1, y - unitHeight + 1] : [x, y];
    const [right, bottom] = shape.hex || !reversed ? [x + unitWidth, y + unitHeight] : [x + 1, y + 1];
    const cells: number[] = [];
    if (!reversed && (left < 0 || top < 0 || right > shape.width || bottom > shape.height)) return cells;
    for (let row = Math.max(0, top); row < Math.min(shape.height, bottom); row++) {
      for (let column = Math.max(0, left); column < Math.min(shape.width, right); column++) {
        if (!shape.hex || shape.steps(x, y, column, row) < unitWidth) cells.push(row * shape.width + column);
      }
    }
    return cells;
  }

  /** A bit for each direction from which a step into a cell is legal. */
  entrances(cell: number): number {
    const { width, offsets } = this.shape;
    let entrances = 0;
    for (let bits = this.shape.directionsAt(cell % width, (cell / width) | 0); bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      entrances |= ((this.exits[cell + offsets[d]] >> (d ^ 2)) & 1) << d;
    }
    return entrances;
  }

  adjacent(cell: number, reversed: boolean, out: number[], stepCosts?: number[]): number {
    const { shape, costs } = this;
    this.read(cell);
    let count = 0;
    for (let bits = reversed ? this.entrances(cell) : this.exits[cell]; bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const other = cell + shape.offsets[d];
      if (stepCosts) stepCosts[count] = costs[reversed ? cell : other] * (d < 4 ? 1 : shape.diagonal);
      out[count++] = other;
    }
    const all = reversed ? this.features.linksTo : this.features.linksFrom;
    const links = all.size ? all.get(cell) : undefined;
    if (!links) return count;
    for (const [other, cost] of links) {
      this.read(other);
      const entered = costs[reversed ? cell : other];
      if (entered === Infinity) continue;
      if (stepCosts) stepCosts[count] = cost ?? entered;
      out[count++] = other;
    }
    return count;
  }

  /** The cheaper of a step and a link between two cells, or `Infinity`. */
  stepCost(from: number, to: number): number {
    const { offsets, diagonal } = this.shape;
    this.read(from);
    this.read(to);
    let cost = Infinity;
    for (let bits = this.exits[from]; bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      if (from + offsets[d] !== to) continue;
      cost = d < 4 ? this.costs[to] : diagonal * this.costs[to];
      break;
    }
    const { linksFrom } = this.features;
    const links = linksFrom.size ? linksFrom.get(from) : undefined;
    return links?.has(to) && this.costs[to] < Infinity ? Math.min(cost, links.get(to) ?? this.costs[to]) : cost;
  }

  #readRow(y: number, level: number): void {
    if (!(this.#rows[y] < level)) return;
    for (let row = y - 1; level > COSTS && row <= y + 1; row++) this.#readRow(row, level - 1);
    const { costs, exits } = this;
    const { width } = this.shape;
    if (level === COSTS) for (let x = 0; x < width; x++) costs[y * width + x] = this.#costOf(y * width + x);
    else if (level === EXITS) for (let x = 0; x < width; x++) exits[y * width + x] = this.#exitsOf(x, y);
    else this.unread--;
    this.#rows[y] = level;
  }

  #notify(cell: number, oldCost: number, decreased: boolean): void {
    this.version++;
    for (const listener of this.listeners) listener(cell, oldCost, decreased);
  }

  #maxCostUnder(cell: number, base: MovementGrid): number {
    const { fences } = this.features;
    const covered = this.footprint(cell);
    let maxCost = covered.length ? 0 : Infinity;
    for (const part of covered) {
      base.read(part);
      maxCost = Math.max(maxCost, base.costs[part]);
      for (let bits = fences?.[part] ?? 0; bits; bits &= bits - 1) {
        if (covered.includes(part + this.shape.offsets[lowestBit(bits)])) return Infinity;
      }
    }
    return maxCost;
  }

  #exitsOf(x: number, y: number): number {
    const { shape, costs } = this;
    const { fences, noEntry, noExit, corners } = this.features;
    const cell = y * shape.width + x;
    let open = 0;
    let shut = (fences?.[cell] ?? 0) | (noExit?.[cell] ?? 0);
    for (let bits = shape.directionsAt(x, y); bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const next = cell + shape.offsets[d];
      if (costs[next] < Infinity) open |= 1 << d;
      if (noEntry && noEntry[next] & (1 << (d ^ 2))) shut |= 1 << d;
    }
    if (this.#base) return open && open & this.#sharedExits(x, y, this.#base);
    // A diagonal step has two ways round, each by one straight step and then the other.
    const passable = (corners === 'squeeze' ? 0x0f : open) & ~(fences?.[cell] ?? 0);
    for (let bits = shape.hex ? 0 : open >> 4; bits; bits &= bits - 1) {
      const a = lowestBit(bits);
      const b = (a + 1) & 3;
      const byA = (passable >> a) & ~((fences?.[cell + shape.offsets[a]] ?? 0) >> b) & 1;
      const byB = (passable >> b) & ~((fences?.[cell + shape.offsets[b]] ?? 0) >> a) & 1;
      if (byA + byB < (corners === 'avoid' ? 2 : 1)) shut |= 16 << a;
    }
    return open & ~shut;
  }

  /** A large unit can step toward a side if each cell under it could. */
  #sharedExits(x: number, y: number, base: MovementGrid): number {
    const { shape } = this;
    const covered = this.footprint(y * shape.width + x);
    let exits = covered.length ? 0xff : 0;
    for (const part of covered) {
      if (!shape.hex) exits &= base.exits[part];
      for (let side = 0; shape.hex && side < 8; side++) {
        const d = shape.directionOf(part % shape.width, (part / shape.width) | 0, side);
        if (d >= 0 && !(base.exits[part] & (1 << d))) exits &= ~(1 << shape.directionOf(x, y, side));
      }
    }
    return exits;
  }
}
