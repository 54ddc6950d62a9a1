// The public questions, for any chart: checks what is asked, and turns numbered cells back into places.
import { checkAmount, checkCallback, checkKeys, checkList, refuse } from './arguments.js';
import type { Chart } from './chart.js';
import type { CellField } from './field.js';
import { Flood } from './flood.js';
import type { Mover } from './grid-types.js';
import type { Field, GridAim, Obstacles, Path, Pathfinder, PathOptions, Reach, Search } from './path-types.js';
import { sliceSearch } from './search.js';
import type { Toll } from './topology.js';
import { type Plan, Trip } from './trip.js';

const NONE = {};

export function tollOf<Place>(chart: Chart<Place>, { blocked, extraCost }: Obstacles<Place>): Toll | undefined {
  checkCallback('extraCost', extraCost);
  const test = typeof blocked === 'function' ? blocked : undefined;
  const listed = typeof blocked === 'function' || blocked === undefined ? [] : checkList('blocked', blocked);
  if (!test && !extraCost && !listed.length) return undefined;
  const cells = new Set(listed.map((place) => chart.cellOf(place)));
  return chart.widen((cell) => {
    if (cells.has(cell) || test?.(chart.placeOf(cell))) return Infinity;
    return extraCost ? checkAmount('An extra cost', extraCost(chart.placeOf(cell))) : 0;
  });
}

function withFlood<Result>(chart: Chart<unknown>, use: (flood: Flood) => Result): Result {
  const { floods } = chart;
  const flood = floods.pop() ?? new Flood(chart.surface);
  const result = use(flood.reset());
  floods.push(flood);
  return result;
}

/** From a cell to its source. */
function trailOf<Place>(chart: Chart<Place>, field: CellField, place: Place): Path<Place> | null {
  let cell = chart.cellOf(place);
  const cost = field.costOf(cell);
  if (cost === Infinity) return null;
  const cells = [chart.placeOf(cell)];
  for (let next = field.parentOf(cell); next >= 0; next = field.parentOf(cell)) {
    cell = next;
    cells.push(chart.placeOf(cell));
  }
  return { cells, cost: cost - field.costOf(cell), complete: true };
}

function fieldOf<Place>(chart: Chart<Place>, flood: Flood): Field<Place> {
  const field = chart.keep(flood);
  return {
    costAt: (place) => field.costOf(chart.cellOf(place)),
    next(place): Place | null {
      const next = field.parentOf(chart.cellOf(place));
      return next < 0 ? null : chart.placeOf(next);
    },
    pathFrom: (place) => trailOf(chart, field, place),
  };
}

/** `who` and `aim` are the options that this kind of map takes, besides those that all do. */
export function createFinder<Place>(
  chartFor: (mover: Mover) => Chart<Place>,
  who: readonly string[],
  aim: readonly string[],
): Pathfinder<Place, Mover, GridAim> {
  const reachKeys = ['blocked', 'extraCost', ...who];
  const fieldKeys = [...reachKeys, 'budget'];
  const pathKeys = [...fieldKeys, ...aim];

  function open(options: Mover, keys: readonly string[]): Chart<Place> {
    if (options !== NONE) checkKeys('the options', options, keys);
    return chartFor(options);
  }
  const budgetOf = ({ budget = Infinity }: PathOptions<Place>): number => checkAmount('budget', budget);
  const tripOf = (chart: Chart<Place>, from: Place, options: PathOptions<Place>): Trip<Place> =>
    new Trip(chart, chart.cellOf(from), budgetOf(options), tollOf(chart, options));
  const planOf = (chart: Chart<Place>, trip: Trip<Place>, to: number, nearest?: boolean): Plan<Path<Place> | null> =>
    nearest && chart.shape ? trip.toward(to, chart.shape) : trip.toCell(to);

  return {
    findPath(from, to, options = NONE): Path<Place> | null {
      const chart = open(options, pathKeys);
      const trip = tripOf(chart, from, options);
      return trip.finish(planOf(chart, trip, chart.cellOf(to), options.nearest));
    },

    findNearest(from, goals, options = NONE): Path<Place> | null {
      const chart = open(options, fieldKeys);
      const trip = tripOf(chart, from, options);
      if (typeof goals === 'function') return trip.finish(trip.comb((at) => (goals(chart.placeOf(at)) ? 0 : Infinity)));
      return trip.finish(trip.toAny(checkList('goals', goals).map((goal) => chart.cellOf(goal))));
    },

    startSearch(from, to, options = NONE): Search<Place> {
      const chart = open(options, pathKeys);
      const trip = tripOf(chart, from, options);
      const goal = chart.cellOf(to);
      const { nearest = false, class: className, size } = options;
      return sliceSearch(
        () => chartFor({ class: className, size }),
        trip,
        () => planOf(chart, trip, goal, nearest),
        () => trip.combFor(goal, nearest),
      );
    },

    reach(from, budget, options = NONE): Reach<Place> {
      const chart = open(options, reachKeys);
      const rules = { budget: checkAmount('budget', budget), toll: tollOf(chart, options) };
      const start = chart.cellOf(from);
      return withFlood(chart, (flood) => {
        flood.addSource(start).run(rules);
        const field = chart.keep(flood);
        const cells = [];
        for (let i = 0; i < flood.count; i++) cells.push(chart.placeOf(flood.settled[i]));
        return {
          cells,
          costTo: (place) => field.costOf(chart.cellOf(place)),
          pathTo(place): Path<Place> | null {
            const path = trailOf(chart, field, place);
            path?.cells.reverse();
            return path;
          },
        };
      });
    },

    field(goals, options = NONE): Field<Place> {
      const chart = open(options, fieldKeys);
      const rules = { budget: budgetOf(options), toll: tollOf(chart, options), reversed: true };
      return withFlood(chart, (flood) => {
        for (const goal of checkList('goals', goals)) flood.addSource(chart.cellOf(goal));
        flood.run(rules);
        return fieldOf(chart, flood);
      });
    },

    // Each cell is worth `daring` times its distance from the threats, and a unit heads for the cell whose worth most
    // exceeds the cost of getting there.
    fleeField(threats, options = NONE): Field<Place> {
      const chart = open(options, [...fieldKeys, 'daring']);
      const { daring = 1.2 } = options;
      if (!Number.isFinite(daring) || daring <= 1) refuse('daring', 'a number above 1', daring);
      const [budget, toll] = [budgetOf(options), tollOf(chart, options)];
      const sources = new Set(checkList('threats', threats).map((threat) => chart.cellOf(threat)));
      return withFlood(chart, (danger) => {
        for (const source of sources) danger.addSource(source);
        danger.run({ budget });
        return withFlood(chart, (flood) => {
          for (const cell of danger.settled.subarray(0, danger.count))
            flood.addSource(cell, 0 - daring * danger.costOf(cell));
          const isShunned = (cell: number): boolean => sources.has(cell) || danger.costOf(cell) === Infinity;
          flood.run({ reversed: true, toll: (cell) => (isShunned(cell) ? Infinity : (toll?.(cell) ?? 0)) });
          return fieldOf(chart, flood);
        });
      });
    },

    prepare(mover = NONE): void {
      open(mover, who).prepare();
    },
  };
}
