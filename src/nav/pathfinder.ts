import { checkAmount } from './arguments.js';
import { Flood } from './flood.js';
import { type Graph, NodeGraph } from './graph.js';
import { openGrid } from './grid.js';
import type { Grid, Mover, Point } from './grid-types.js';
import type { Field, GridAim, Path, Pathfinder, PathOptions, Reach } from './path-types.js';
import type { Topology } from './topology.js';

export type GridPathfinder = Pathfinder<Point, Mover, GridAim>;

/** Makes a pathfinder. Keep it: it holds the memory that its searches reuse. */
export function createPathfinder(grid: Grid): GridPathfinder;
export function createPathfinder<Node>(graph: Graph<Node>): Pathfinder<Node>;
export function createPathfinder(map: Grid | Graph<unknown>): unknown {
  if (map instanceof NodeGraph) {
    const stepCost = (from: number, to: number): number => map.leadsTo[from].get(to) ?? Infinity;
    const ground = (): Surface => ({ size: map.size, adjacent: map.adjacent.bind(map), stepCost });
    return plainFinder(
      ground,
      (node) => map.numberOf(node),
      (cell) => map.nodes[cell],
      () => 0,
    );
  }
  const grid = openGrid(map as Grid);
  const { shape } = grid;
  const gap = (a: Point, b: Point): number => shape.gap(a.x, a.y, b.x, b.y);
  return plainFinder(
    (mover) => grid.groundFor(mover),
    (at) => shape.cellOf(at),
    (cell) => shape.pointOf(cell),
    gap,
  );
}

type Surface = Topology & { stepCost(from: number, to: number): number };

function plainFinder<Place>(
  groundFor: (mover: Mover) => Surface,
  cellOf: (place: Place) => number,
  placeOf: (cell: number) => Place,
  gap: (a: Place, b: Place) => number,
): Pick<Pathfinder<Place, Mover, GridAim>, 'findPath' | 'reach' | 'field' | 'prepare'> {
  let last: Flood | undefined;
  function spread(
    sources: Iterable<Place>,
    options: PathOptions<Place> & Mover,
    reversed: boolean,
    goal = -1,
  ): Reach<Place> {
    const ground = groundFor(options);
    const flood = last?.topology === ground ? last.reset() : new Flood(ground);
    last = flood;
    for (const source of sources) flood.addSource(cellOf(source));
    const budget = checkAmount('budget', options.budget ?? Infinity);
    flood.run({ stepCost: (a, b) => ground.stepCost(a, b), budget, reversed, isGoal: (cell) => cell === goal });
    const cells = [...flood.settled.subarray(0, flood.count)];
    const found = new Map(cells.map((cell) => [cell, [flood.costOf(cell), flood.parentOf(cell)]]));
    const costTo = (place: Place): number => found.get(cellOf(place))?.[0] ?? Infinity;
    function pathTo(place: Place): Path<Place> | null {
      if (costTo(place) === Infinity) return null;
      const trail = [];
      for (let at = cellOf(place); at >= 0; at = found.get(at)?.[1] ?? -1) trail.push(placeOf(at));
      return { cells: reversed ? trail : trail.reverse(), cost: costTo(place), complete: true };
    }
    return { cells: cells.map(placeOf), costTo, pathTo };
  }
  return {
    findPath(from, to, options = {}): Path<Place> | null {
      const { cells, pathTo } = spread([from], options, false, cellOf(to));
      const path = pathTo(to);
      if (path || !options.nearest) return path;
      const nearest = pathTo(cells.reduce((best, cell) => (gap(cell, to) < gap(best, to) ? cell : best)));
      return nearest && { ...nearest, complete: false };
    },
    reach: (from, budget, options) => spread([from], { ...options, budget }, false),
    field(goals, options = {}): Field<Place> {
      const { costTo, pathTo } = spread(goals, options, true);
      return { costAt: costTo, pathFrom: pathTo, next: (cell) => pathTo(cell)?.cells[1] ?? null };
    },
    prepare(): void {},
  };
}
