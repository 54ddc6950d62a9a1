import type { Penalty, WeightedTopology } from '../graph/topology.js';
import type { GridGeometry } from '../grid/geometry.js';
import type { UnreachableCache } from '../speedups/unreachable-cache.js';
import type { Pool } from '../structures/pool.js';
import type { LayoutKeeper } from '../structures/v8-layouts.js';
import type { Work } from '../structures/work.js';
import type { Dijkstra } from './dijkstra.js';
import type { GridSearchSpace } from './grid-space.js';
import type { Path } from './types.js';

/** A search from one cell to another that can pause. It holds borrowed memory until `end`. */
export interface PointSearch<Place> {
  /** Settles up to `steps` cells. Returns the steps left over, which are some once it has finished. */
  advance(steps: number): number;
  /** The path, if it has found one. */
  end(): Path<Place> | null;
}

/** A grid for one kind of mover, or a graph, with all that has been learned of it. Its pathfinders share it. */
export interface SearchSpace<Place> extends LayoutKeeper {
  readonly topology: WeightedTopology;
  /** Only a grid has one. */
  readonly shape?: GridGeometry;
  /** The space itself, if it is a grid's. */
  readonly grid?: GridSearchSpace;
  readonly unreachable: UnreachableCache;
  readonly pool: Pool<Dijkstra>;
  /** Whether a search with no toll is so much faster that it is worth trying first. */
  readonly canUseJps: boolean;
  cellOf(place: Place): number;
  placeOf(cell: number): Place;
  isWall(cell: number): boolean;
  startSearch(from: number, to: number, budget: number, penalty: Penalty | undefined): PointSearch<Place>;
  /** The path through these cells, or a straighter one, priced as the map is now. */
  pathAlong(cells: number[], penalty: Penalty | undefined): Path<Place>;
  prepare(): Work;
}
