// Picks the fastest search that is right for a ground as it is now, and keeps the tables that those searches use.

import type { Penalty } from '../graph/topology.js';
import type { GridGeometry } from '../grid/geometry.js';
import { MinCostTracker } from '../grid/min-cost.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Point } from '../grid/types.js';
import { Straightener } from '../smoothing/straighten.js';
import { createJumpTable, type JumpTable } from '../speedups/jump-table.js';
import { Landmarks } from '../speedups/landmarks.js';
import { UnreachableCache } from '../speedups/unreachable-cache.js';
import { Pool } from '../structures/pool.js';
import { keepLayoutAlive, type LayoutKeeper } from '../structures/v8-layouts.js';
import { GridAStar } from './astar-jps.js';
import { Dijkstra } from './dijkstra.js';
import type { PointSearch, SearchSpace } from './space.js';
import type { Path } from './types.js';

/** The steps of mending that the landmarks get before a search: enough for a few small edits. */
const REPAIR_STEPS = 128;
const LANDMARKS = 8;
/** A search that jumps gains nothing from more, and its table needs the memory. */
const LANDMARKS_WITH_JUMPS = 6;

/** A chart watches its ground for good, so there is only ever one, however many pathfinders come and go. */
const spaces = new WeakMap<MovementGrid, GridSearchSpace>();

export function gridSpaceOf(movement: MovementGrid): SearchSpace<Point> {
  let space = spaces.get(movement);
  if (!space) {
    space = new GridSearchSpace(movement);
    spaces.set(movement, space);
  }
  return space;
}

export class GridSearchSpace implements SearchSpace<Point> {
  readonly topology: MovementGrid;
  readonly shape: GridGeometry;
  readonly unreachable: UnreachableCache;
  readonly pool = new Pool(() => new Dijkstra(this.topology));
  readonly minCost: MinCostTracker;
  readonly #astars = new Pool(() => new GridAStar(this.topology));
  #jumps: JumpTable | undefined;
  #landmarks: Landmarks | undefined;
  #preparedAt = -1;
  readonly #straightenerKeeper: LayoutKeeper = {};

  constructor(movement: MovementGrid) {
    this.topology = movement;
    this.shape = movement.shape;
    this.unreachable = new UnreachableCache(movement);
    this.minCost = new MinCostTracker(movement);
    movement.listeners.push((cell, _, decreased) => {
      if (decreased || movement.features.linksTo.has(cell)) this.#landmarks?.noteEdit(cell);
      if (decreased) this.unreachable.noteDecrease(cell);
    });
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
    return this.topology.costs[cell] === Infinity;
  }

  overFootprint(penalty: Penalty): Penalty {
    if (this.topology.unitSize === 1) return penalty;
    return (cell) => this.topology.footprint(cell).reduce((maxCost, part) => Math.max(maxCost, penalty(part)), 0);
  }

  startSearch(from: number, to: number, budget: number, penalty: Penalty | undefined): PointSearch<Point> {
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

  prepare(): void {
    if (this.#preparedAt === this.topology.version) return;
    const count = this.#jumpTable() ? LANDMARKS_WITH_JUMPS : LANDMARKS;
    this.#landmarks = new Landmarks(this.topology, this.minCost.cost, count);
    this.#preparedAt = this.topology.version;
  }

  #jumpTable(): JumpTable | undefined {
    if (!this.canUseJps) return undefined;
    this.#jumps ??= createJumpTable(this.topology);
    return this.#jumps;
  }
}
