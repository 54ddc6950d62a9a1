// A search spread over frames. It begins as `findPath` would. The tables behind that change with the map, so at the
// first edit it starts over as a plain flood, which most edits leave standing: one that makes a step dearer matters
// only if the path found takes that step, and one that eases a step only if the flood has already been there.

import type { Graph } from '../graph/graph.js';
import type { Grid, Point } from '../grid/types.js';
import { refuse } from '../validate.js';
import { easingsOf } from './cost-decreases.js';
import { ROUNDING } from './dijkstra.js';
import { type AnyMap, chartFor, openQuery, PATH_KEYS } from './options.js';
import { PLENTY, type Plan, Trip } from './request.js';
import type { AnyPathOptions, GridPathOptions, Path, PathOptions, Search } from './types.js';

/** Like a pathfinder's `findPath`, but does its work only in calls of `advance`. */
export function startSearch(grid: Grid, from: Point, to: Point, options?: GridPathOptions): Search;
export function startSearch<Node>(graph: Graph<Node>, from: Node, to: Node, options?: PathOptions<Node>): Search<Node>;
export function startSearch<Place>(
  map: AnyMap,
  from: Place,
  to: Place,
  options?: AnyPathOptions<Place>,
): Search<Place> {
  const query = openQuery(map, options, PATH_KEYS);
  const { chart } = query;
  const trip = new Trip(query, from);
  const goal = chart.cellOf(to);
  const nearest = options?.nearest;
  const log = easingsOf(chart);
  let plan: Plan<Path<Place> | null> | undefined;
  let [version, easings] = [0, 0];
  let flooding = false;
  /** Doubles each time that the flood must start over. */
  let pace = 1;
  let path: Path<Place> | null | undefined;

  function* flood(): Plan<Path<Place> | null> {
    const estimate = log.estimateTo(goal);
    if (nearest && chart.shape) return yield* trip.combToward(goal, chart.shape, estimate);
    yield* trip.closeEnclosures();
    return trip.mayReach(goal) ? yield* trip.comb((cell) => (cell === goal ? 0 : Infinity), true, estimate) : null;
  }

  const isSettled = (cell: number): boolean => (trip.flood?.costOf(cell) ?? Infinity) < Infinity;

  function isTouched(cell: number): boolean {
    const before: number[] = [];
    chart.surface.adjacent(cell, true, before);
    return isSettled(cell) || before.some(isSettled);
  }

  function startOver(): void {
    plan?.return(null);
    plan = undefined;
    if (flooding) pace *= 2;
    flooding = true;
  }

  return {
    get done(): boolean {
      return path !== undefined;
    },
    get path(): Path<Place> | null | undefined {
      return path;
    },
    cancel(): void {
      plan?.return(null);
      path ??= null;
    },
    advance(steps): boolean {
      if (typeof steps !== 'number' || !(steps >= 1)) refuse('steps', '1 or more', steps);
      if (path !== undefined) return true;
      // A graph's chart catches up with edits only when it is asked for.
      if (!chart.shape) chartFor(map);
      const disturbed = flooding
        ? (log.easedSince(easings)?.some(isTouched) ?? true)
        : version !== chart.surface.version;
      if (plan && disturbed) startOver();
      [version, easings] = [chart.surface.version, log.easings];
      trip.steps = Math.min(Math.floor(steps) * pace, PLENTY);
      // If a callback throws, the plan is lost, and the next slice begins another.
      const running = plan ?? (flooding ? flood() : trip.toGoal(goal, nearest));
      plan = undefined;
      const { done, value } = running.next();
      if (!done) plan = running;
      else if (flooding && value && value.cost > trip.expected * ROUNDING) startOver();
      else path = value;
      return path !== undefined;
    },
  };
}
