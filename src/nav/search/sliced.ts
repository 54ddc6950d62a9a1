// A search spread over frames. It begins as `findPath` would. The tables behind that change with the map, so at the
// first edit it starts over as a plain flood, which most edits leave standing: one that makes a step dearer matters
// only if the path found takes that step, and one that eases a step only if the flood has already been there.

import type { Graph } from '../graph/graph.js';
import type { Grid, Point } from '../grid/types.js';
import { refuse } from '../validate.js';
import { costDecreasesOf } from './cost-decreases.js';
import { ROUNDING } from './dijkstra.js';
import { type AnyMap, openQuery, PATH_KEYS, spaceFor } from './options.js';
import { PathRequest, type Resumable, UNLIMITED_STEPS } from './request.js';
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
  const { space } = query;
  const request = new PathRequest(query, from);
  const goal = space.cellOf(to);
  const nearest = options?.nearest;
  const log = costDecreasesOf(space);
  let task: Resumable<Path<Place> | null> | undefined;
  let [version, decreases] = [0, 0];
  let usesDijkstra = false;
  /** Doubles each time that the flood must start over. */
  let sliceScale = 1;
  let path: Path<Place> | null | undefined;

  function* runDijkstra(): Resumable<Path<Place> | null> {
    const estimate = log.estimateTo(goal);
    if (nearest && space.shape) return yield* request.scanToward(goal, space.shape, estimate);
    yield* request.updateUnreachable();
    return request.mayReach(goal)
      ? yield* request.scan((cell) => (cell === goal ? 0 : Infinity), true, estimate)
      : null;
  }

  const isSettled = (cell: number): boolean => (request.dijkstra?.costOf(cell) ?? Infinity) < Infinity;

  function isTouched(cell: number): boolean {
    const before: number[] = [];
    space.topology.adjacent(cell, true, before);
    return isSettled(cell) || before.some(isSettled);
  }

  function startOver(): void {
    task?.return(null);
    task = undefined;
    if (usesDijkstra) sliceScale *= 2;
    usesDijkstra = true;
  }

  return {
    get done(): boolean {
      return path !== undefined;
    },
    get path(): Path<Place> | null | undefined {
      return path;
    },
    cancel(): void {
      task?.return(null);
      path ??= null;
    },
    advance(steps): boolean {
      if (typeof steps !== 'number' || !(steps >= 1)) refuse('steps', '1 or more', steps);
      if (path !== undefined) return true;
      // A graph's chart catches up with edits only when it is asked for.
      if (!space.shape) spaceFor(map);
      const disturbed = usesDijkstra
        ? (log.decreasedSince(decreases)?.some(isTouched) ?? true)
        : version !== space.topology.version;
      if (task && disturbed) startOver();
      [version, decreases] = [space.topology.version, log.decreases];
      request.steps = Math.min(Math.floor(steps) * sliceScale, UNLIMITED_STEPS);
      // If a callback throws, the plan is lost, and the next slice begins another.
      const running = task ?? (usesDijkstra ? runDijkstra() : request.toGoal(goal, nearest));
      task = undefined;
      const { done, value } = running.next();
      if (!done) task = running;
      else if (usesDijkstra && value && value.cost > request.expected * ROUNDING) startOver();
      else path = value;
      return path !== undefined;
    },
  };
}
