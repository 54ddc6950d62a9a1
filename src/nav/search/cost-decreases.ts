import type { GraphSearchSpace } from './graph-space.js';
import { GridSearchSpace } from './grid-space.js';
import type { SearchSpace } from './space.js';

/** What a paused flood needs to know of the edits that made a step possible or cheaper. */
export interface CostDecreaseLog {
  /** Counts those edits. */
  readonly decreases: number;
  /** The cells that they touched since `decreases` had this value, if that is known. */
  decreasedSince(decreases: number): number[] | undefined;
  /** An estimate that holds for as long as `decreasedSince` gives a list. */
  estimateTo(goal: number): ((cell: number) => number) | undefined;
}

/** At least this many eased cells are remembered. */
const RECENT = 4096;

/** Searches look things up here, and do not watch the grid themselves, so one that is abandoned is simply collected. */
const logs = new WeakMap<object, CostDecreaseLog>();

export function costDecreasesOf(space: SearchSpace<unknown>): CostDecreaseLog {
  if (!(space instanceof GridSearchSpace)) return space as GraphSearchSpace<unknown>;
  const log = logs.get(space) ?? watchDecreases(space);
  logs.set(space, log);
  return log;
}

function watchDecreases(space: GridSearchSpace): CostDecreaseLog {
  const movement = space.topology;
  let decreases = 0;
  let recent: number[] = [];
  /** No estimate that has been handed out took cells to be dearer than this. */
  let assumed = 0;
  movement.listeners.push((cell, _, decreased) => {
    if (!decreased) return;
    decreases++;
    if (recent.push(cell) > 2 * RECENT) recent.splice(0, RECENT);
    if (movement.costs[cell] < assumed || movement.features.linksTo.has(cell)) [recent, assumed] = [[], 0];
  });
  return {
    get decreases(): number {
      return decreases;
    },
    decreasedSince(version): number[] | undefined {
      const first = recent.length - (decreases - version);
      return first < 0 ? undefined : recent.slice(first);
    },
    estimateTo(goal): (cell: number) => number {
      assumed = Math.max(assumed, space.leastCost);
      return space.estimateTo(goal, space.leastCost);
    },
  };
}
