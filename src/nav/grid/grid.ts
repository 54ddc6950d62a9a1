import { checkChoice, checkCost, checkKeys, checkList, MAX_COST, refuse } from '../validate.js';
import { CORNERS, DX, DY, GridGeometry, SIDES } from './geometry.js';
import { MovementCache } from './movement-cache.js';
import type { GridFeatures, Links, MovementGrid } from './movement-grid.js';
import type { Corners, Cost, Grid, GridOptions, Link, Mover, Moves, OneWay, PerCell, Point, Side } from './types.js';

const OPTIONS = ['width', 'height', 'moves', 'corners', 'cost', 'classes', 'opaque', 'fences', 'oneWays', 'links'];

/** In a class's costs and in `opacity`, marks a cell that follows the ordinary cost. */
export const INHERITED = -1;

/**
 * Makes a board of square or hex cells.
 *
 * A step costs the cell that it enters. A grid has at most 4096 cells a side, and no finite cost may be above 1e290.
 * `cost`, `opaque` and `classes` are read once. On squares, fences stand only north, east, south or west.
 */
export function createGrid(options: GridOptions): Grid {
  return new CellGrid(options);
}

/** The inside of a grid that `createGrid` made. */
export function openGrid(grid: Grid): CellGrid {
  return grid instanceof CellGrid ? grid : refuse('The grid', 'from createGrid', grid);
}

function readCost(cost: unknown, x: number, y: number): number {
  if (typeof cost === 'number' && cost > 0 && cost <= MAX_COST) return cost;
  if (cost === 'wall' || cost === Infinity) return Infinity;
  return refuse(`The cost of (${x}, ${y})`, `above 0 and at most ${MAX_COST}, or Infinity for a wall`, cost);
}

const readClassCost = (cost: unknown, x: number, y: number): number =>
  cost == null ? INHERITED : readCost(cost, x, y);
const readOpacity = (opaque: unknown): number => (opaque == null ? INHERITED : opaque ? 1 : 0);

function setLink(links: Links, a: number, b: number, cost: number | undefined): void {
  links.set(a, (links.get(a) ?? new Map()).set(b, cost));
}

function dropLink(links: Links, a: number, b: number): void {
  if (links.get(a)?.delete(b) && !links.get(a)?.size) links.delete(a);
}

export class CellGrid implements Grid, GridFeatures {
  declare readonly width: number;
  declare readonly height: number;
  declare readonly moves: Moves;
  declare readonly corners: Corners;
  declare readonly classes: readonly string[];
  declare readonly shape: GridGeometry;
  barriers = 0;
  fences: Uint8Array | undefined;
  noEntry: Uint8Array | undefined;
  noExit: Uint8Array | undefined;
  readonly linksFrom: Links = new Map();
  readonly linksTo: Links = new Map();
  declare readonly costs: Float64Array;
  readonly classCosts: Map<string, Float64Array> = new Map();
  opacity: Int8Array | undefined;
  leastCost = MAX_COST;
  readonly movements = new MovementCache(this, (className) => {
    const own = this.#costsOf(className);
    return (cell) => (own[cell] === INHERITED ? this.costs[cell] : own[cell]);
  });

  constructor(options: GridOptions) {
    checkKeys('the options', options, OPTIONS);
    const { width, height, moves = 'four', corners = 'avoid', cost = () => 1, classes = {}, opaque } = options;
    this.shape = new GridGeometry(width, height, moves);
    this.width = width;
    this.height = height;
    this.moves = moves;
    this.corners = checkChoice('corners', corners, CORNERS);
    this.costs = this.#readCells('cost', cost, readCost);
    this.classes = Object.keys(classes ?? refuse('classes', 'an object', classes)).sort();
    for (const name of this.classes) this.classCosts.set(name, this.#readCells(name, classes[name], readClassCost));
    if (opaque) this.opacity = Int8Array.from(this.#readCells('opaque', opaque, readOpacity));
    for (const at of checkList('fences', options.fences ?? [])) this.setFence(at?.x, at?.y, at?.side);
    for (const at of checkList('oneWays', options.oneWays ?? [])) this.setOneWay(at?.x, at?.y, at);
    for (const link of checkList('links', options.links ?? [])) this.addLink(link);
  }

  /** The whole grid as one kind of mover finds it, for code that holds on to it. It takes in each edit at once. */
  movementFor(mover?: Mover): MovementGrid {
    const movement = this.movements.get(mover);
    this.movements.held = true;
    movement.readAll();
    return movement;
  }

  contains(x: number, y: number): boolean {
    return this.shape.contains(x, y);
  }

  costAt(x: number, y: number, className?: string): number {
    const cell = this.shape.cellAt(x, y);
    const cost = this.#costsOf(className)[cell];
    return cost === INHERITED ? this.costs[cell] : cost;
  }

  setCost(x: number, y: number, cost: Cost | null, className?: string): void {
    const cell = this.shape.cellAt(x, y);
    const costs = this.#costsOf(className);
    const value = (className === undefined ? readCost : readClassCost)(cost, x, y);
    if (costs[cell] === value) return;
    costs[cell] = value;
    if (value > 0 && value < this.leastCost) this.leastCost = value;
    this.movements.edited(cell);
  }

  isOpaque(x: number, y: number): boolean {
    return this.stopsSight(this.shape.cellAt(x, y));
  }

  stopsSight(cell: number): boolean {
    const opacity = this.opacity?.[cell] ?? INHERITED;
    return opacity === INHERITED ? this.costs[cell] === Infinity : opacity === 1;
  }

  setOpaque(x: number, y: number, opaque: boolean | null): void {
    const cell = this.shape.cellAt(x, y);
    this.opacity ??= new Int8Array(this.shape.size).fill(INHERITED);
    this.opacity[cell] = readOpacity(opaque);
  }

  setFence(x: number, y: number, side: Side, present = true): void {
    const cell = this.shape.cellAt(x, y);
    const d = this.#facing(x, y, side, this.shape.hex ? SIDES : SIDES.slice(0, 4));
    if (!this.contains(x + DX[d], y + DY[d])) return;
    const other = cell + this.shape.offsets[d];
    this.fences ??= new Uint8Array(this.shape.size);
    if (Boolean(this.fences[cell] & (1 << d)) === Boolean(present)) return;
    this.barriers += present ? 1 : -1;
    this.fences[cell] ^= 1 << d;
    this.fences[other] ^= 1 << (d ^ 2);
    this.movements.edited(cell);
  }

  setOneWay(x: number, y: number, rule: OneWay): void {
    const cell = this.shape.cellAt(x, y);
    checkKeys('a one-way rule', rule, ['enter', 'leave', 'x', 'y']);
    const [noEntry, noExit] = [rule.enter, rule.leave].map((sides) =>
      sides
        ? checkList('Sides', sides).reduce((shut, side) => shut & ~(1 << this.#facing(x, y, side, SIDES)), 0xff)
        : 0,
    );
    this.noEntry ??= new Uint8Array(this.shape.size);
    this.noExit ??= new Uint8Array(this.shape.size);
    this.barriers += Math.sign(noEntry | noExit) - Math.sign(this.noEntry[cell] | this.noExit[cell]);
    this.noEntry[cell] = noEntry;
    this.noExit[cell] = noExit;
    this.movements.edited(cell);
  }

  addLink(link: Link): void {
    checkKeys('a link', link, ['from', 'to', 'cost', 'oneWay']);
    const [from, to] = [this.shape.cellOf(link.from), this.shape.cellOf(link.to)];
    const cost = link.cost === undefined ? undefined : checkCost("A link's cost", link.cost);
    this.#relink(from, to, cost);
    if (!link.oneWay) this.#relink(to, from, cost);
  }

  removeLink(a: Point, b: Point): void {
    const [from, to] = [this.shape.cellOf(a), this.shape.cellOf(b)];
    this.#relink(from, to, Infinity);
    this.#relink(to, from, Infinity);
  }

  neighbors(cell: Point, mover?: Mover): Point[] {
    const [movement, from] = [this.movements.get(mover), this.shape.cellOf(cell)];
    const cells: number[] = [];
    movement.adjacent(from, false, cells);
    return Array.from(new Set(cells), (to) => this.shape.pointOf(to));
  }

  stepCost(from: Point, to: Point, mover?: Mover): number {
    return this.movements.get(mover).stepCost(this.shape.cellOf(from), this.shape.cellOf(to));
  }

  distance(a: Point, b: Point): number {
    return this.shape.stepsBetween(this.shape.cellOf(a), this.shape.cellOf(b));
  }

  #readCells<Value>(
    name: string,
    source: PerCell<Value>,
    read: (value: Value, x: number, y: number) => number,
  ): Float64Array {
    const { width, height, size } = this.shape;
    const isFunction = typeof source === 'function';
    if (!isFunction && source?.length !== size) refuse(name, `a function or a list of ${size} cells`, source);
    const values = new Float64Array(size);
    let least = this.leastCost;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const value = read(isFunction ? source(x, y) : source[cell], x, y);
        values[cell] = value;
        if (value < least && value > 0) least = value;
      }
    }
    if (read !== readOpacity) this.leastCost = least;
    return values;
  }

  #costsOf(className: string | undefined): Float64Array {
    if (className === undefined) return this.costs;
    return this.classCosts.get(className) ?? refuse('class', `one of [${this.classes.join(', ')}]`, className);
  }

  #facing(x: number, y: number, side: Side, allowed: readonly Side[]): number {
    const sides = allowed.filter((_, i) => this.shape.directionOf(x, y, i) >= 0);
    return this.shape.directionOf(x, y, SIDES.indexOf(checkChoice('A side', side, sides)));
  }

  #relink(from: number, to: number, cost: number | undefined): void {
    if (cost === Infinity) {
      dropLink(this.linksFrom, from, to);
      dropLink(this.linksTo, to, from);
    } else {
      setLink(this.linksFrom, from, to, cost);
      setLink(this.linksTo, to, from, cost);
    }
    this.movements.relinked(from, to);
  }
}
