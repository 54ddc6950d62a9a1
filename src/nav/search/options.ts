// What every public question starts with: its options checked, and turned into a chart, a budget and a toll.

import type { Graph, NodeGraph } from '../graph/graph.js';
import type { Toll } from '../graph/topology.js';
import { CellGrid } from '../grid/grid.js';
import type { Grid, Mover } from '../grid/types.js';
import { checkAmount, checkCallback, checkKeys, checkList, refuse } from '../validate.js';
import { chartOf } from './grid-space.js';
import type { Chart } from './space.js';
import type { Obstacles, PathOptions } from './types.js';

export type AnyMap = Grid | Graph<unknown>;

export interface Query<Place> {
  readonly chart: Chart<Place>;
  readonly budget: number;
  readonly toll: Toll | undefined;
}

export const MOVER_KEYS = ['class', 'size'];
export const REACH_KEYS = [...MOVER_KEYS, 'blocked', 'extraCost'];
export const FIELD_KEYS = [...REACH_KEYS, 'budget'];
export const PATH_KEYS = [...FIELD_KEYS, 'nearest'];

/** A graph is asked for its own chart, which keeps the code for graphs out of a game that has none. */
export function chartFor<Place>(map: AnyMap, mover?: Mover): Chart<Place> {
  const chart = map instanceof CellGrid ? chartOf(map.groundFor(mover)) : (map as NodeGraph<unknown>)?.chart?.();
  return (chart as Chart<Place>) ?? refuse('The map', 'from createGrid or createGraph', map);
}

export function openQuery<Place>(
  map: AnyMap,
  options: (PathOptions<Place> & Mover) | undefined,
  keys: readonly string[],
): Query<Place> {
  if (options === undefined) return { chart: chartFor(map), budget: Infinity, toll: undefined };
  const isGrid = map instanceof CellGrid;
  checkKeys('the options', options, isGrid ? keys : keys.filter((key) => ![...MOVER_KEYS, 'nearest'].includes(key)));
  const chart = chartFor<Place>(map, options);
  return { chart, budget: checkAmount('budget', options.budget ?? Infinity), toll: tollOf(chart, options) };
}

function tollOf<Place>(chart: Chart<Place>, { blocked = [], extraCost }: Obstacles<Place>): Toll | undefined {
  checkCallback('extraCost', extraCost);
  const [test, listed] = typeof blocked === 'function' ? [blocked, []] : [undefined, checkList('blocked', blocked)];
  if (!test && !extraCost && !listed.length) return undefined;
  const cells = new Set(listed.map((place) => chart.cellOf(place)));
  return chart.widen((cell) => {
    if (cells.has(cell) || test?.(chart.placeOf(cell))) return Infinity;
    return extraCost ? checkAmount('An extra cost', extraCost(chart.placeOf(cell))) : 0;
  });
}
