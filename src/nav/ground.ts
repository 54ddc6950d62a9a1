// A grid as one kind of mover finds it. All the rules of movement (walls, corners, fences, one-way cells, a large
// unit's footprint) are folded into one cost and one byte of legal directions a cell, so no search knows of them.
import type { Corners } from './grid-types.js';
import { DX, lowestBit, type Shape } from './shape.js';
import type { Topology } from './topology.js';

/** Links by one end and then the other. A cost of `undefined` stands for that of the cell entered. */
export type Links = Map<number, Map<number, number | undefined>>;

/** What a grid holds for every mover alike. The byte arrays have a bit for each direction, and are made on first use. */
export interface Fixtures {
  readonly shape: Shape;
  readonly corners: Corners;
  fences?: Uint8Array;
  noEntry?: Uint8Array;
  noExit?: Uint8Array;
  readonly linksFrom: Links;
  readonly linksTo: Links;
}

/** Told of each cell whose cost or steps an edit has changed, once the whole edit is in place. */
export type Watcher = (cell: number, oldCost: number, oldExits: number) => void;

export class Ground implements Topology {
  readonly fixtures: Fixtures;
  readonly shape: Shape;
  readonly size: number;
  readonly costs: Float64Array;
  /** A bit for each direction in which a step is legal. A wall has exits too, since a search may start on one. */
  readonly exits: Uint8Array;
  readonly watchers: Watcher[] = [];
  /** Counts edits. */
  version = 0;
  readonly unitSize: number;
  /** For a large unit, the ground of a one-cell unit of its class. */
  private readonly fine: Ground | undefined;
  private readonly costOf: (cell: number) => number;

  constructor(fixtures: Fixtures, source: Ground | ((cell: number) => number), unitSize = 1) {
    this.fixtures = fixtures;
    this.shape = fixtures.shape;
    this.size = this.shape.size;
    this.unitSize = unitSize;
    this.fine = source instanceof Ground ? source : undefined;
    this.costOf = source instanceof Ground ? (cell) => this.dearestUnder(cell, source) : source;
    this.costs = new Float64Array(this.size);
    this.exits = new Uint8Array(this.size);
    for (let cell = 0; cell < this.size; cell++) this.costs[cell] = this.costOf(cell);
    for (let cell = 0; cell < this.size; cell++) this.exits[cell] = this.exitsOf(cell);
  }

  /** Takes in an edit of one cell, or of its sides. */
  refresh(edited: number): void {
    const { width, height } = this.shape;
    const { x, y } = this.shape.pointOf(edited);
    const range = this.unitSize + 1;
    const before: [number, number, number][] = [];
    for (let row = Math.max(0, y - range); row <= Math.min(height - 1, y + range); row++) {
      for (let column = Math.max(0, x - range); column <= Math.min(width - 1, x + range); column++) {
        const cell = row * width + column;
        before.push([cell, this.costs[cell], this.exits[cell]]);
        this.costs[cell] = this.costOf(cell);
      }
    }
    for (const [cell] of before) this.exits[cell] = this.exitsOf(cell);
    for (const [cell, cost, exits] of before) {
      if (cost === this.costs[cell] && exits === this.exits[cell]) continue;
      this.version++;
      for (const watcher of this.watchers) watcher(cell, cost, exits);
    }
  }

  /** The cells that the unit covers when it stands at `cell`, or none if it would overhang the board. */
  footprint(cell: number): number[] {
    const { shape, unitSize } = this;
    const { x, y } = shape.pointOf(cell);
    const back = shape.hex ? unitSize - 1 : 0;
    const cells: number[] = [];
    for (let row = y - back; row < y + unitSize; row++) {
      for (let column = x - back; column < x + unitSize; column++) {
        if (shape.hex && shape.steps(x, y, column, row) > back) continue;
        if (!shape.contains(column, row)) return [];
        cells.push(row * shape.width + column);
      }
    }
    return cells;
  }

  adjacent(cell: number, reversed: boolean, out: number[]): number {
    const { shape, exits } = this;
    let count = 0;
    let bits = reversed ? shape.directionsAt(cell % shape.width, (cell / shape.width) | 0) : exits[cell];
    for (; bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const other = cell + shape.offsets[d];
      if (!reversed || exits[other] & (1 << (d ^ 2))) out[count++] = other;
    }
    const links = reversed ? this.fixtures.linksTo : this.fixtures.linksFrom;
    if (links.size) for (const other of links.get(cell)?.keys() ?? []) out[count++] = other;
    return count;
  }

  /** The cheaper of a step and a link between two cells, or `Infinity`. */
  stepCost(from: number, to: number): number {
    const { offsets, diagonal } = this.shape;
    let cost = Infinity;
    for (let bits = this.exits[from]; bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      if (from + offsets[d] !== to) continue;
      cost = d < 4 ? this.costs[to] : diagonal * this.costs[to];
      break;
    }
    const { linksFrom } = this.fixtures;
    const links = linksFrom.size ? linksFrom.get(from) : undefined;
    return links?.has(to) && this.costs[to] < Infinity ? Math.min(cost, links.get(to) ?? this.costs[to]) : cost;
  }

  private dearestUnder(cell: number, fine: Ground): number {
    const { fences } = this.fixtures;
    const covered = this.footprint(cell);
    let dearest = covered.length ? 0 : Infinity;
    for (const part of covered) {
      dearest = Math.max(dearest, fine.costs[part]);
      for (let bits = fences?.[part] ?? 0; bits; bits &= bits - 1) {
        if (covered.includes(part + this.shape.offsets[lowestBit(bits)])) return Infinity;
      }
    }
    return dearest;
  }

  private exitsOf(cell: number): number {
    const { shape, costs } = this;
    const { fences, noEntry, noExit } = this.fixtures;
    let exits = 0;
    for (let bits = shape.directionsAt(cell % shape.width, (cell / shape.width) | 0); bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const next = cell + shape.offsets[d];
      if (costs[next] === Infinity) continue;
      if (this.fine) {
        if (this.carries(cell, d, this.fine)) exits |= 1 << d;
        continue;
      }
      if (fences && fences[cell] & (1 << d)) continue;
      if (noEntry && noExit && (noExit[cell] & (1 << d) || noEntry[next] & (1 << (d ^ 2)))) continue;
      if (d < 4 || shape.hex || this.roundsCorner(cell, d)) exits |= 1 << d;
    }
    return exits;
  }

  /** A diagonal step has two ways round, by one straight step and then the other. */
  private roundsCorner(cell: number, d: number): boolean {
    const first = this.isWayRound(cell, d & 3, (d + 1) & 3);
    const second = this.isWayRound(cell, (d + 1) & 3, d & 3);
    return this.fixtures.corners === 'avoid' ? first && second : first || second;
  }

  private isWayRound(cell: number, first: number, second: number): boolean {
    const { fences, corners } = this.fixtures;
    const between = cell + this.shape.offsets[first];
    if (fences && (fences[cell] & (1 << first) || fences[between] & (1 << second))) return false;
    return corners === 'squeeze' || this.costs[between] < Infinity;
  }

  /** A large unit can step if each cell under it could step toward the same side. */
  private carries(cell: number, d: number, fine: Ground): boolean {
    const { shape } = this;
    const { x, y } = shape.pointOf(cell);
    const side = DX.findIndex((_, side) => shape.directionOf(x, y, side) === d);
    const covered = this.footprint(cell);
    return (
      covered.length > 0 &&
      covered.every((part) => {
        return fine.exits[part] & (1 << shape.directionOf(part % shape.width, (part / shape.width) | 0, side));
      })
    );
  }
}
