// Shoppers walk between the same few cells, and a city's districts are copies of each other. So a walk is searched for
// in the first district that has the same surroundings, and serves all the others. That holds only if the walk is too
// short to have left those surroundings; any other is searched for where it is. Which of the two applies depends on
// the walk alone, so what happens to be in the cache cannot change a run.

import type { Grid, GridPathfinder, Point } from '../../../nav/index.js';
import { createPathfinder } from '../../../nav/index.js';
import type { Districts } from './districts.js';
import { twinDistricts } from './districts.js';
import { PairTable } from './pair-table.js';

/** The cells of a walk, with the share of its time that has passed on reaching each. */
export interface Route {
  readonly cells: readonly Point[];
  readonly shares: readonly number[];
}

/** Stands in place of a cost, for a walk that twin districts cannot share. */
const UNSHARED = -1;
/** The most cells that kept routes may have in all. */
const MOST_CELLS = 200_000;

/** The costs and routes of walks on a grid. */
export class WalkCache {
  declare private readonly grid: Grid;
  declare private readonly width: number;
  declare private readonly finder: GridPathfinder;
  declare private readonly districts: Districts;
  /** By district: what to add to a cell's index to carry it into that district's twin. */
  declare private readonly shifts: Int32Array;
  declare private readonly leastStep: number;
  /** By the first cell's index, inverted if the walk is not shared, and by the way from there to the last. */
  private readonly costs = new PairTable();
  private readonly routes = new Map<number, Route>();
  private cellsKept = 0;

  /** `leastStep` is the least that a walk can cost for each row or column that it crosses. */
  constructor(grid: Grid, districts: Districts, leastStep: number) {
    const { columns, width, height } = districts;
    const cornerOf = (district: number): number =>
      width * (district % columns) + grid.width * height * Math.floor(district / columns);
    this.grid = grid;
    this.width = grid.width;
    this.finder = createPathfinder(grid);
    this.districts = districts;
    this.shifts = Int32Array.from(twinDistricts(districts), (twin, district) => cornerOf(twin) - cornerOf(district));
    this.leastStep = leastStep;
  }

  /** Infinity if there is no way. */
  cost(from: Point, to: Point): number {
    const shared = this.sharedCost(from, to);
    return shared === UNSHARED ? this.ownCost(from, to) : shared;
  }

  private ownCost(from: Point, to: Point): number {
    const cell = this.indexOf(from);
    const way = this.wayOf(from, to);
    if (Number.isNaN(this.costs.get(~cell, way))) this.costs.add(~cell, way, this.search(cell, from, to));
    return this.costs.get(~cell, way);
  }

  /** Null if there is no way, or if it costs nothing. */
  route(from: Point, to: Point): Route | null {
    const start = this.sharedCost(from, to) === UNSHARED ? this.indexOf(from) : this.twinOf(from);
    const key = start + this.width * this.grid.height * this.wayOf(from, to);
    const kept = this.routes.get(key) ?? this.keepRoute(key, ...this.movedTo(start, from, to));
    if (!kept || start === this.indexOf(from)) return kept;
    const [first] = kept.cells;
    const cells = kept.cells.map(({ x, y }) => ({ x: x + from.x - first.x, y: y + from.y - first.y }));
    return { cells, shares: kept.shares };
  }

  private sharedCost(from: Point, to: Point): number {
    const cost = this.costs.get(this.twinOf(from), this.wayOf(from, to));
    return Number.isNaN(cost) ? this.share(from, to) : cost;
  }

  private share(from: Point, to: Point): number {
    const twin = this.twinOf(from);
    const limit = this.shifts.length === 1 ? Infinity : this.leastDetour(from, to);
    const found = limit > 0 ? this.search(twin, from, to) : Infinity;
    const cost = found < limit ? found : UNSHARED;
    this.costs.add(twin, this.wayOf(from, to), cost);
    return cost;
  }

  /** The least that a walk costs if it leaves the nine districts around its start. It is 0 if it ends outside them. */
  private leastDetour(from: Point, to: Point): number {
    const { width, height } = this.districts;
    const [left, top] = [from.x - (from.x % width) - width, from.y - (from.y % height) - height];
    const stepsOut = ({ x, y }: Point): number =>
      Math.min(x - left + 1, left + 3 * width - x, y - top + 1, top + 3 * height - y);
    return stepsOut(to) > 0 ? (stepsOut(from) + stepsOut(to)) * this.leastStep : 0;
  }

  private search(start: number, from: Point, to: Point): number {
    return this.finder.findPath(...this.movedTo(start, from, to))?.cost ?? Infinity;
  }

  private keepRoute(key: number, from: Point, to: Point): Route | null {
    const path = this.finder.findPath(from, to);
    if (!path || path.cost === 0) return null;
    const { cells } = path;
    let cost = 0;
    const shares = cells.map((cell, i) => {
      if (i > 0) cost += this.grid.stepCost(cells[i - 1], cell);
      return cost / path.cost;
    });
    if (this.cellsKept > MOST_CELLS) {
      this.routes.clear();
      this.cellsKept = 0;
    }
    this.cellsKept += cells.length;
    this.routes.set(key, { cells, shares });
    return { cells, shares };
  }

  /** The two ends of the same walk, begun at another cell. */
  private movedTo(start: number, from: Point, to: Point): [Point, Point] {
    const [x, y] = [start % this.width, Math.floor(start / this.width)];
    return [
      { x, y },
      { x: x + to.x - from.x, y: y + to.y - from.y },
    ];
  }

  private indexOf({ x, y }: Point): number {
    return x + this.width * y;
  }

  private twinOf(cell: Point): number {
    if (this.shifts.length === 1) return this.indexOf(cell);
    const { columns, width, height } = this.districts;
    return this.indexOf(cell) + this.shifts[((cell.x / width) | 0) + columns * ((cell.y / height) | 0)];
  }

  private wayOf(from: Point, to: Point): number {
    return to.x - from.x + 2 * this.width * (to.y - from.y);
  }
}
