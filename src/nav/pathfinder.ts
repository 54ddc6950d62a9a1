import { listField, pathToSource } from './fields/distance-field.js';
import type { Graph } from './graph/graph.js';
import { CellGrid } from './grid/grid.js';
import type { Grid, Mover } from './grid/types.js';
import { type AnyMap, MOVER_KEYS, NEAREST_KEYS, openQuery, PATH_KEYS, REACH_KEYS, spaceFor } from './search/options.js';
import { PathRequest } from './search/request.js';
import type { AnyPathOptions, GridPathfinder, Path, Pathfinder, Reach } from './search/types.js';
import { finishWork } from './structures/work.js';
import { checkAmount, checkList } from './validate.js';

/** Makes a pathfinder, which picks its own algorithms and sees edits of the map at once. */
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
