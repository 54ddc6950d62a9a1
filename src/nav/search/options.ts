// What every public question starts with: its options checked, and turned into a chart, a budget and a toll.

import type { Graph, NodeGraph } from '../graph/graph.js';
import type { Penalty } from '../graph/topology.js';
import { CellGrid } from '../grid/grid.js';
import type { Grid, Mover } from '../grid/types.js';
import { checkAmount, checkCallback, checkCost, checkKeys, checkList, refuse } from '../validate.js';
import { gridSpaceOf } from './grid-space.js';
import type { SearchSpace } from './space.js';
import { type StepRules, stepRulesOf } from './step-rules.js';
import type { AnyPathOptions, Obstacles } from './types.js';

export type AnyMap = Grid | Graph<unknown>;

export interface Query<Place> {
  readonly space: SearchSpace<Place>;
  readonly budget: number;
  readonly penalty: Penalty | undefined;
  readonly rules?: StepRules | undefined;
}

export const MOVER_KEYS = ['class', 'size', 'width', 'height'];
export const REACH_KEYS = [...MOVER_KEYS, 'blocked', 'extraCost', 'blockedCorners'];
export const FIELD_KEYS = [...REACH_KEYS, 'budget'];
export const NEAREST_KEYS = [...FIELD_KEYS, 'turnCost', 'fewestTurns', 'escapeCost'];
export const PATH_KEYS = [...NEAREST_KEYS, 'nearest', 'coverGoal'];
const GRAPH_KEYS = ['blocked', 'extraCost', 'budget', 'daring'];

/** A graph is asked for its own chart, which keeps the code for graphs out of a game that has none. */
export function spaceFor<Place>(map: AnyMap, mover?: Mover): SearchSpace<Place> {
  const space =
    map instanceof CellGrid ? gridSpaceOf(map.movements.get(mover)) : (map as NodeGraph<unknown>)?.space?.();
  return (space as SearchSpace<Place>) ?? refuse('The map', 'from createGrid or createGraph', map);
}

export function openQuery<Place>(
  map: AnyMap,
  options: AnyPathOptions<Place> | undefined,
  keys: readonly string[],
): Query<Place> {
  const isGrid = map instanceof CellGrid;
  if (options !== undefined)
    checkKeys('the options', options, isGrid ? keys : keys.filter((key) => GRAPH_KEYS.includes(key)));
  const space = spaceFor<Place>(map, options);
  const budget = checkAmount('budget', options?.budget ?? Infinity);
  const penalty = options && penaltyOf(space, options);
  return { space, budget, penalty, rules: options && space.grid && stepRulesOf(space.grid.topology, penalty, options) };
}

function penaltyOf<Place>(
  space: SearchSpace<Place>,
  { blocked = [], extraCost }: Obstacles<Place>,
): Penalty | undefined {
  checkCallback('extraCost', extraCost);
  const [test, listed] = typeof blocked === 'function' ? [blocked, []] : [undefined, checkList('blocked', blocked)];
  if (!test && !extraCost && !listed.length) return undefined;
  const cells = new Set(listed.map((place) => space.cellOf(place)));
  const penalty: Penalty = (cell) => {
    if (cells.has(cell) || test?.(space.placeOf(cell))) return Infinity;
    return extraCost ? checkCost('An extra cost', extraCost(space.placeOf(cell))) : 0;
  };
  const movement = space.grid?.topology;
  if (!movement || movement.unitSize === 1) return penalty;
  return (cell) => movement.footprint(cell).reduce((most, part) => Math.max(most, penalty(part)), 0);
}
