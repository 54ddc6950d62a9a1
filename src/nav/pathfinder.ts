import { listField, pathToSource } from './fields/distance-field.js';
import type { Graph } from './graph/graph.js';
import { CellGrid } from './grid/grid.js';
import type { Grid, Mover } from './grid/types.js';
import { type AnyMap, MOVER_KEYS, NEAREST_KEYS, openQuery, PATH_KEYS, REACH_KEYS, spaceFor } from './search/options.js';
import { PathRequest } from './search/request.js';
import type { AnyPathOptions, GridPathfinder, Path, Pathfinder, Reach } from './search/types.js';
import { finishWork } from './structures/work.js';
import { checkAmount, checkList } from './validate.js';

/**
 * Makes a pathfinder, which picks its own algorithms and sees edits of the map at once.
 *
 * Queries round a position to its cell, so (2.4, 0.5) is cell (2, 1). Among equally cheap paths, it keeps close to a
 * straight line. A point outside the grid or an unknown option throws.
 *
 * - It uses jump point search on squares of one cost with no fences, one-way cells or links, and with four moves or
 *   corners avoided. Other grids use A*, as does a route that `blocked` or `extraCost` touches. Graphs use Dijkstra's
 *   algorithm, or A* with an `estimate` or after `prepare`.
 * - `fewestTurns`, `turnCost`, `blockedCorners` and escaping from a wall use a plainer A*, which `prepare` does not
 *   speed up. Counting turns takes up to 180 bytes for each cell searched.
 * - All pathfinders on a grid share tables of 30 to 40 bytes a cell, for each class and size. On up to 65,536 cells,
 *   the first query builds them. On a larger grid, each short query builds a little and the first long one finishes
 *   them. Until then, the choice among equal paths may differ.
 * - After an edit opens a shortcut, queries run at the unprepared speed while they repair the landmarks. Call `prepare`
 *   again after the map has changed a great deal, or after adding a nearly free link onto costly ground. On a graph,
 *   adding anything or making an edge cheaper undoes `prepare`.
 * - Edits are applied to the tables at the next query, or at once if a crowd walks on the grid. When more than about
 *   one cell in 32 has changed, the tables are rebuilt, at about the cost of a new grid.
 * - The first query for an unreachable goal floods its side of the map. Later ones fail at once, until an edit may have
 *   opened a way.
 */
export function createPathfinder(grid: Grid): GridPathfinder;
export function createPathfinder<Node>(graph: Graph<Node>): Pathfinder<Node>;
export function createPathfinder<Place>(map: AnyMap): Pathfinder<Place> {
  // This refuses what is not a map. A grid's chart is costly, so that waits to hear who is moving.
  if (!(map instanceof CellGrid)) spaceFor(map);
  return {
    findPath(from, to, options?: AnyPathOptions<Place>): Path<Place> | null {
      const query = openQuery(map, options, PATH_KEYS);
      const request = new PathRequest(query, from);
      return request.finish(request.toGoal(query.space.cellOf(to), options?.nearest, options?.coverGoal));
    },

    findNearest(from, goals, options): Path<Place> | null {
      const query = openQuery(map, options, NEAREST_KEYS);
      const { space } = query;
      const request = new PathRequest(query, from);
      return request.finish(
        typeof goals === 'function'
          ? request.scan((cell) => (goals(space.placeOf(cell)) ? 0 : Infinity), false)
          : request.toAny(checkList('goals', goals).map((goal) => space.cellOf(goal))),
      );
    },

    reach(from, budget, options): Reach<Place> {
      const { space, penalty, rules } = openQuery(map, options, REACH_KEYS);
      const dijkstra = space.pool.take().reset();
      dijkstra
        .addSource(space.cellOf(from))
        .run({ budget: checkAmount('budget', budget), penalty, stepCost: rules?.stepCost });
      const field = listField(dijkstra);
      space.pool.give(dijkstra);
      return {
        cells: field.cells.map((cell) => space.placeOf(cell)),
        costTo: (place) => field.costOf(space.cellOf(place)),
        pathTo(place): Path<Place> | null {
          const path = pathToSource(space, field, place);
          path?.cells.reverse();
          return path;
        },
      };
    },

    prepare(mover?: Mover): void {
      finishWork(openQuery(map, mover, MOVER_KEYS).space.prepare());
    },
  };
}
