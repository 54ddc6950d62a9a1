// Picks the fastest search that is right for a ground as it is now, and keeps the tables that those searches use. On a
// large grid, short searches do without the tables at first, and each makes a little more of them.

import type { Penalty } from '../graph/topology.js';
import type { GridGeometry } from '../grid/geometry.js';
import { MinCostTracker } from '../grid/min-cost.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Point } from '../grid/types.js';
import { Straightener } from '../smoothing/straighten.js';
import { Heuristic } from '../speedups/heuristic.js';
import { buildJumpTable, type JumpTable } from '../speedups/jump-table.js';
import { Landmarks } from '../speedups/landmarks.js';
import { UnreachableCache } from '../speedups/unreachable-cache.js';
import { Pool } from '../structures/pool.js';
import { keepLayoutAlive, type LayoutKeeper } from '../structures/v8-layouts.js';
import { advanceWork, fillInChunks, finishWork, type Work } from '../structures/work.js';
import { GridAStar } from './astar-jps.js';
import { Dijkstra } from './dijkstra.js';
import type { PointSearch, SearchSpace } from './space.js';
import { HEADINGS } from './step-rules.js';
import type { Path } from './types.js';

/** The steps of mending that the landmarks get before a search: enough for a few small edits. */
const REPAIR_STEPS = 128;
/** How many entries of the tables are made in place of one step of a search. */
const ENTRIES_PER_STEP = 256;
const LANDMARKS = 8;
/** A search that jumps gains nothing from more, and its table needs the memory. */
const LANDMARKS_WITH_JUMPS = 6;

/** A chart watches its ground for good, so there is only ever one, however many pathfinders come and go. */
const spaces = new WeakMap<MovementGrid, GridSearchSpace>();

export function gridSpaceOf(movement: MovementGrid): GridSearchSpace {
  let space = spaces.get(movement);
  if (!space) {
    space = new GridSearchSpace(movement, movement.prepared);
    spaces.set(movement, space);
  }
  return space;
}

export class GridSearchSpace implements SearchSpace<Point> {
  readonly grid = this;
  /** Whether the tables are still to be made, and would take more than a frame. */
  isCold: boolean;
  declare readonly topology: MovementGrid;
  declare readonly shape: GridGeometry;
  declare readonly unreachable: UnreachableCache;
  readonly pool = new Pool(() => new Dijkstra(this.topology));
  /** For searches that count turns. They bring their own steps. */
  readonly turnPool = new Pool(() => new Dijkstra({ size: HEADINGS * this.shape.size, adjacent: () => 0 }));
  declare readonly minCost: MinCostTracker;
  readonly #astars = new Pool(() => new GridAStar(this.topology, new Float64Array(this.shape.size).fill(Infinity)));
  #jumps: JumpTable | undefined;
  #landmarks: Landmarks | undefined;
  #preparedAt = -1;
  #built = false;
  readonly #building: Work;
  readonly #straightenerKeeper: LayoutKeeper = {};

  /** If it is to be `prepared`, its searches place the landmarks a little at a time. */
  constructor(movement: MovementGrid, prepared?: boolean) {
    this.isCold = movement.unread > 0;
    this.#building = this.#buildTables(prepared);
    this.topology = movement;
    this.shape = movement.shape;
    this.unreachable = new UnreachableCache(movement);
    this.minCost = new MinCostTracker(movement);
    movement.listeners.push((cell, _, decreased) => {
      if (decreased || movement.features.linksTo.has(cell)) this.#landmarks?.noteEdit(cell);
      if (decreased) this.unreachable.noteDecrease(cell);
    });
  }

  /** No open cell costs less. */
  get leastCost(): number {
    return this.isCold ? this.topology.features.leastCost : this.minCost.cost;
  }

  /** Goes on making the tables. Returns the steps left over, which are some once it has finished. */
  build(steps: number): number {
    return Math.ceil(advanceWork(this.#building, steps * ENTRIES_PER_STEP) / ENTRIES_PER_STEP);
  }

  /** An estimate that needs no tables, if no cell costs less than `least`. */
  estimateTo(goal: number, least: number): (cell: number) => number {
    const { width } = this.shape;
    const heuristic = new Heuristic(this.topology).setGoal(goal, least);
    return (cell) => heuristic.estimate(cell, cell % width, (cell / width) | 0);
  }

  get canUseJps(): boolean {
    const { shape, corners, barriers, linksFrom } = this.topology.features;
    const square = shape.moves === 'four' || (shape.moves === 'eight' && corners === 'avoid');
    return square && !barriers && !linksFrom.size && this.minCost.uniform;
  }

  cellOf(place: Point): number {
    return this.shape.cellNear(place);
  }

  placeOf(cell: number): Point {
    return this.shape.pointOf(cell);
  }

  isWall(cell: number): boolean {
    this.topology.read(cell);
    return this.topology.costs[cell] === Infinity;
  }

  startSearch(from: number, to: number, budget: number, penalty: Penalty | undefined): PointSearch<Point> {
    if (!this.#built) finishWork(this.#building);
    const landmarks = this.#landmarks;
    if (landmarks && !landmarks.usable) landmarks.repair(REPAIR_STEPS);
    const usable = landmarks?.usable ? landmarks : undefined;
    const jumps = penalty || this.isWall(from) ? undefined : this.#jumpTable();
    const astar = this.#astars.take();
    astar.begin(from, to, budget, penalty, this.minCost.cost, usable, jumps);
    return {
      advance: (steps) => {
        const left = astar.advance(steps);
        // Mending takes about as long as the search that went without it, so it never shows as a stall.
        if (!usable) landmarks?.repair(steps - left);
        return left;
      },
      end: () => {
        const path = astar.arrived ? this.pathAlong(astar.waypoints(), penalty, jumps !== undefined) : null;
        this.#astars.give(astar);
        return path;
      },
    };
  }

  pathAlong(cells: number[], penalty: Penalty | undefined, jumped = false): Path {
    const straightener = new Straightener(this.topology, penalty, jumped);
    keepLayoutAlive(this.#straightenerKeeper, straightener);
    return straightener.pathAlong(cells);
  }

  *prepare(): Work {
    yield* this.#building;
    this.topology.prepared = true;
    if (this.#preparedAt !== this.topology.version) this.#startLandmarks();
    yield* (this.#landmarks as Landmarks).placing;
  }

  *#buildTables(prepared: boolean | undefined): Work {
    const movement = this.topology;
    const { size, width } = this.shape;
    for (let cell = 0; cell < size; cell += width) {
      movement.read(cell);
      this.minCost.countUpTo(cell + width);
      yield 2 * width;
    }
    const costs = new Float64Array(size);
    yield* fillInChunks(costs, Infinity);
    this.#astars.give(new GridAStar(movement, costs));
    if (this.canUseJps) this.#jumps = yield* buildJumpTable(movement);
    this.isCold = false;
    this.#built = true;
    if (prepared) this.#startLandmarks();
  }

  #startLandmarks(): void {
    const count = this.#jumpTable() ? LANDMARKS_WITH_JUMPS : LANDMARKS;
    this.#landmarks = new Landmarks(this.topology, this.minCost.cost, count);
    this.#preparedAt = this.topology.version;
  }

  #jumpTable(): JumpTable | undefined {
    if (!this.canUseJps) return undefined;
    this.#jumps ??= finishWork(buildJumpTable(this.topology));
    return this.#jumps;
  }
}
