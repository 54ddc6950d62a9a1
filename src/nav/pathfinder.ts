import { refuse } from './arguments.js';
import { createFinder } from './finder.js';
import { type Graph, NodeGraph } from './graph.js';
import { GraphChart } from './graph-chart.js';
import { CellGrid } from './grid.js';
import { chartOf } from './grid-chart.js';
import type { Grid, Mover, Point } from './grid-types.js';
import type { GridAim, Pathfinder } from './path-types.js';

export type GridPathfinder = Pathfinder<Point, Mover, GridAim>;

/** Makes a pathfinder, which picks its own algorithms and sees edits of the map at once. */
export function createPathfinder(grid: Grid): GridPathfinder;
export function createPathfinder<Node>(graph: Graph<Node>): Pathfinder<Node>;
export function createPathfinder(map: Grid | Graph<unknown>): unknown {
  if (map instanceof CellGrid)
    return createFinder((mover) => chartOf(map.groundFor(mover)), ['class', 'size'], ['nearest']);
  if (!(map instanceof NodeGraph)) refuse('The map', 'from createGrid or createGraph', map);
  const chart = new GraphChart(map);
  return createFinder(() => chart.renew(), [], []);
}
