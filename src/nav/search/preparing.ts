import type { Graph } from '../graph/graph.js';
import type { Grid, Mover } from '../grid/types.js';
import { advanceWork } from '../structures/work.js';
import { checkSteps } from '../validate.js';
import { type AnyMap, MOVER_KEYS, openQuery, spaceFor } from './options.js';
import type { Preparation } from './types.js';

/** Like a pathfinder's `prepare`, but does its work only in calls of `advance`. */
export function startPreparing(grid: Grid, mover?: Mover): Preparation;
export function startPreparing<Node>(graph: Graph<Node>): Preparation;
export function startPreparing(map: AnyMap, mover?: Mover): Preparation {
  let { space } = openQuery(map, mover, MOVER_KEYS);
  const kind = { ...mover };
  let work = space.prepare();
  /** Doubles each time that a batch of edits drops the tables, so that it always ends. */
  let sliceScale = 1;
  let done = false;
  return {
    get done(): boolean {
      return done;
    },
    advance(steps): boolean {
      checkSteps(steps);
      if (done) return true;
      const current = spaceFor(map, kind);
      if (current !== space) [space, work, sliceScale] = [current, current.prepare(), 2 * sliceScale];
      done = advanceWork(work, steps * sliceScale) > 0;
      return done;
    },
  };
}
