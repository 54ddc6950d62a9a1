// Picks the fastest search that is right for a ground as it is now, and keeps the tables that those searches use.

import type { Toll } from '../graph/topology.js';
import type { GridGeometry } from '../grid/geometry.js';
import { Cheapest } from '../grid/min-cost.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Point } from '../grid/types.js';
import { Straightener } from '../smoothing/straighten.js';
import { type Jumps, watchJumps } from '../speedups/jump-table.js';
import { Landmarks } from '../speedups/landmarks.js';
import { Enclosures } from '../speedups/unreachable-cache.js';
import { Pool } from '../structures/pool.js';
import { Scout } from './astar-jps.js';
import { Dijkstra } from './dijkstra.js';
import type { Chart, Leg } from './space.js';
import type { Path } from './types.js';

/** The steps of mending that the landmarks get before a search: enough for a few small edits. */
const FIRST_AID = 128;
const LANDMARKS = 8;
/** A search that jumps gains nothing from more, and its table needs the memory. */
const LANDMARKS_WITH_JUMPS = 6;

/** A chart watches its ground for good, so there is only ever one, however many pathfinders come and go. */
const charts = new WeakMap<MovementGrid, GridChart>();

export function chartOf(ground: MovementGrid): Chart<Point> {
  let chart = charts.get(ground);
  if (!chart) {
    chart = new GridChart(ground);
    charts.set(ground, chart);
  }
  return chart;
}

export class GridChart implements Chart<Point> {
  readonly surface: MovementGrid;
  readonly shape: GridGeometry;
  readonly enclosures: Enclosures;
  readonly floods = new Pool(() => new Dijkstra(this.surface));
  readonly cheapest: Cheapest;
  readonly #scouts = new Pool(() => new Scout(this.surface));
  #jumps: Jumps | undefined;
  #landmarks: Landmarks | undefined;
  #preparedAt = -1;
  /** Kept for the same reason as `lastTrip`, along with the points of its path. */
  #lastStraightener: Straightener | undefined;

  constructor(ground: MovementGrid) {
    this.surface = ground;
    this.shape = ground.shape;
    this.enclosures = new Enclosures(ground);
    this.cheapest = new Cheapest(ground);
    ground.watchers.push((cell, _, eased) => {
      if (eased || ground.fixtures.linksTo.has(cell)) this.#landmarks?.noteEdit(cell);
      if (eased) this.enclosures.ease(cell);
    });
  }

  get swift(): boolean {
    const { shape, corners, barriers, linksFrom } = this.surface.fixtures;
    const square = shape.moves === 'four' || (shape.moves === 'eight' && corners === 'avoid');
    return square && !barriers && !linksFrom.size && this.cheapest.uniform;
  }

  cellOf(place: Point): number {
    return this.shape.cellOf(place);
  }

  placeOf(cell: number): Point {
    return this.shape.pointOf(cell);
  }

  isWall(cell: number): boolean {
    return this.surface.costs[cell] === Infinity;
  }

  widen(toll: Toll): Toll {
    if (this.surface.unitSize === 1) return toll;
    return (cell) => this.surface.footprint(cell).reduce((dearest, part) => Math.max(dearest, toll(part)), 0);
  }

  startLeg(from: number, to: number, budget: number, toll: Toll | undefined): Leg<Point> {
    const landmarks = this.#landmarks;
    if (landmarks && !landmarks.usable) landmarks.mend(FIRST_AID);
    const guide = landmarks?.usable ? landmarks : undefined;
    const jumps = toll || this.isWall(from) ? undefined : this.#jumpsIfSwift();
    const scout = this.#scouts.take();
    scout.begin(from, to, budget, toll, this.cheapest.cost, guide, jumps);
    return {
      advance: (steps) => {
        const left = scout.advance(steps);
        // Mending takes about as long as the search that went without it, so it never shows as a stall.
        if (!guide) landmarks?.mend(steps - left);
        return left;
      },
      end: () => {
        const path = scout.arrived ? this.pathAlong(scout.waypoints(), toll, jumps !== undefined) : null;
        this.#scouts.give(scout);
        return path;
      },
    };
  }

  pathAlong(cells: number[], toll: Toll | undefined, jumped = false): Path {
    this.#lastStraightener = new Straightener(this.surface, toll, jumped);
    return this.#lastStraightener.pathAlong(cells);
  }

  prepare(): void {
    if (this.#preparedAt === this.surface.version) return;
    const count = this.#jumpsIfSwift() ? LANDMARKS_WITH_JUMPS : LANDMARKS;
    this.#landmarks = new Landmarks(this.surface, this.cheapest.cost, count);
    this.#preparedAt = this.surface.version;
  }

  #jumpsIfSwift(): Jumps | undefined {
    if (!this.swift) return undefined;
    this.#jumps ??= watchJumps(this.surface);
    return this.#jumps;
  }
}
