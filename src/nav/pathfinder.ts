import { listField, trailOf } from './fields/distance-field.js';
import type { Graph } from './graph/graph.js';
import { CellGrid } from './grid/grid.js';
import type { Grid, Mover } from './grid/types.js';
import { type AnyMap, chartFor, FIELD_KEYS, MOVER_KEYS, openQuery, PATH_KEYS, REACH_KEYS } from './search/options.js';
import { Trip } from './search/request.js';
import type { AnyPathOptions, GridPathfinder, Path, Pathfinder, Reach } from './search/types.js';
import { checkAmount, checkList } from './validate.js';

/** Makes a pathfinder, which picks its own algorithms and sees edits of the map at once. */
export function createPathfinder(grid: Grid): GridPathfinder;
export function createPathfinder<Node>(graph: Graph<Node>): Pathfinder<Node>;
export function createPathfinder<Place>(map: AnyMap): Pathfinder<Place> {
  // This refuses what is not a map. A grid's chart is costly, so that waits to hear who is moving.
  if (!(map instanceof CellGrid)) chartFor(map);
  return {
    findPath(from, to, options?: AnyPathOptions<Place>): Path<Place> | null {
      const query = openQuery(map, options, PATH_KEYS);
      const trip = new Trip(query, from);
      return trip.finish(trip.toGoal(query.chart.cellOf(to), options?.nearest));
    },

    findNearest(from, goals, options): Path<Place> | null {
      const query = openQuery(map, options, FIELD_KEYS);
      const { chart } = query;
      const trip = new Trip(query, from);
      return trip.finish(
        typeof goals === 'function'
          ? trip.comb((cell) => (goals(chart.placeOf(cell)) ? 0 : Infinity), false)
          : trip.toAny(checkList('goals', goals).map((goal) => chart.cellOf(goal))),
      );
    },

    reach(from, budget, options): Reach<Place> {
      const { chart, toll } = openQuery(map, options, REACH_KEYS);
      const flood = chart.floods.take().reset();
      flood.addSource(chart.cellOf(from)).run({ budget: checkAmount('budget', budget), toll });
      const field = listField(flood);
      chart.floods.give(flood);
      return {
        cells: field.cells.map((cell) => chart.placeOf(cell)),
        costTo: (place) => field.costOf(chart.cellOf(place)),
        pathTo(place): Path<Place> | null {
          const path = trailOf(chart, field, place);
          path?.cells.reverse();
          return path;
        },
      };
    },

    prepare(mover?: Mover): void {
      openQuery(map, mover, MOVER_KEYS).chart.prepare();
    },
  };
}
