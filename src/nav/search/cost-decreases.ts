import { Compass } from '../speedups/heuristic.js';
import type { GraphChart } from './graph-space.js';
import { GridChart } from './grid-space.js';
import type { Chart } from './space.js';

/** What a paused flood needs to know of the edits that made a step possible or cheaper. */
export interface Easings {
  /** Counts those edits. */
  readonly easings: number;
  /** The cells that they touched since `easings` had this value, if that is known. */
  easedSince(easings: number): number[] | undefined;
  /** An estimate that holds for as long as `easedSince` gives a list. */
  estimateTo(goal: number): ((cell: number) => number) | undefined;
}

/** At least this many eased cells are remembered. */
const RECENT = 4096;

/** Searches look things up here, and do not watch the grid themselves, so one that is abandoned is simply collected. */
const logs = new WeakMap<object, Easings>();

export function easingsOf(chart: Chart<unknown>): Easings {
  if (!(chart instanceof GridChart)) return chart as GraphChart<unknown>;
  const log = logs.get(chart) ?? watchEasings(chart);
  logs.set(chart, log);
  return log;
}

function watchEasings({ surface: ground, cheapest }: GridChart): Easings {
  const { width } = ground.shape;
  let easings = 0;
  let recent: number[] = [];
  /** No estimate that has been handed out took cells to be dearer than this. */
  let assumed = 0;
  ground.watchers.push((cell, _, eased) => {
    if (!eased) return;
    easings++;
    if (recent.push(cell) > 2 * RECENT) recent.splice(0, RECENT);
    if (ground.costs[cell] < assumed || ground.fixtures.linksTo.has(cell)) [recent, assumed] = [[], 0];
  });
  return {
    get easings(): number {
      return easings;
    },
    easedSince(then): number[] | undefined {
      const first = recent.length - (easings - then);
      return first < 0 ? undefined : recent.slice(first);
    },
    estimateTo(goal): (cell: number) => number {
      const compass = new Compass(ground).aim(goal, cheapest.cost);
      assumed = Math.max(assumed, cheapest.cost);
      return (cell) => compass.from(cell, cell % width, (cell / width) | 0);
    },
  };
}
