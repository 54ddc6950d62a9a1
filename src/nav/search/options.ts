// What every public question starts with: its options checked, and turned into a chart, a budget and a toll.

import type { Graph, NodeGraph } from '../graph/graph.js';
import type { Penalty } from '../graph/topology.js';
import { CellGrid } from '../grid/grid.js';
import type { Grid, Mover } from '../grid/types.js';
import { checkAmount, checkCallback, checkKeys, checkList, refuse } from '../validate.js';
import { gridSpaceOf } from './grid-space.js';
import type { SearchSpace } from './space.js';
import type { Obstacles, PathOptions } from './types.js';

export type AnyMap = Grid | Graph<unknown>;

export interface Query<Place> {
  readonly space: SearchSpace<Place>;
  readonly budget: number;
  readonly penalty: Penalty | undefined;
}

export const MOVER_KEYS = ['class', 'size'];
export const REACH_KEYS = [...MOVER_KEYS, 'blocked', 'extraCost'];
export const FIELD_KEYS = [...REACH_KEYS, 'budget'];
export const PATH_KEYS = [...FIELD_KEYS, 'nearest'];

/** A graph is asked for its own chart, which keeps the code for graphs out of a game that has none. */
export function spaceFor<Place>(map: AnyMap, mover?: Mover): SearchSpace<Place> {
  const space = map instanceof CellGrid ? gridSpaceOf(map.movementFor(mover)) : (map as NodeGraph<unknown>)?.space?.();
  return (space as SearchSpace<Place>) ?? refuse('The map', 'from createGrid or createGraph', map);
}

export function openQuery<Place>(
  map: AnyMap,
  options: (PathOptions<Place> & Mover) | undefined,
  keys: readonly string[],
): Query<Place> {
  if (options === undefined) return { space: spaceFor(map), budget: Infinity, penalty: undefined };
  const isGrid = map instanceof CellGrid;
  checkKeys('the options', options, isGrid ? keys : keys.filter((key) => ![...MOVER_KEYS, 'nearest'].includes(key)));
  const space = spaceFor<Place>(map, options);
  return { space, budget: checkAmount('budget', options.budget ?? Infinity), penalty: penaltyOf(space, options) };
}

function penaltyOf<Place>(
  space: SearchSpace<Place>,
  { blocked = [], extraCost }: Obstacles<Place>,
): Penalty | undefined {
  checkCallback('extraCost', extraCost);
  const [test, listed] = typeof blocked === 'function' ? [blocked, []] : [undefined, checkList('blocked', blocked)];
  if (!test && !extraCost && !listed.length) return undefined;
  const cells = new Set(listed.map((place) => space.cellOf(place)));
  return space.overFootprint((cell) => {
    if (cells.has(cell) || test?.(space.placeOf(cell))) return Infinity;
    return extraCost ? checkAmount('An extra cost', extraCost(space.placeOf(cell))) : 0;
  });
}
