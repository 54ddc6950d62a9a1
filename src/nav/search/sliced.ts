// A search spread over frames. It begins as `findPath` would. The tables behind that change with the map, so at the
// first edit it starts over as a plain flood, which most edits leave standing: one that makes a step dearer matters
// only if the path found takes that step, and one that eases a step only if the flood has already been there. With
// step rules, or after a batch of edits that drops the tables, it starts over at any edit.

import type { Graph } from '../graph/graph.js';
import type { Grid, Point } from '../grid/types.js';
import { checkList, checkSteps } from '../validate.js';
import { costDecreasesOf } from './cost-decreases.js';
import { ROUNDING } from './dijkstra.js';
import { type AnyMap, openQuery, PATH_KEYS, spaceFor } from './options.js';
import { gapTo, PathRequest, type Resumable, UNLIMITED_STEPS } from './request.js';
import type { AnyPathOptions, GridPathOptions, Path, PathOptions, Search } from './types.js';

/** The search may have to be opened again, and the caller may have reused its objects by then. */
function copyOptions<Place>(options: AnyPathOptions<Place> | undefined): AnyPathOptions<Place> | undefined {
  if (typeof options !== 'object' || !options) return options;
  const { blocked = [] } = options;
  return { ...options, blocked: typeof blocked === 'function' ? blocked : checkList('blocked', blocked) };
}

/**
 * Like a pathfinder's `findPath`, but does its work only in calls of `advance`.
 *
 * The path is a cheapest one on the map as it is when the search ends, so an edit may restart the search. A `blocked`
 * list is copied at the start, and functions should give the same answers until the end. A search holds about 16 bytes
 * a cell, so run only a few at a time on a large map.
 */
export function startSearch(grid: Grid, from: Point, to: Point, options?: GridPathOptions): Search;
export function startSearch<Node>(graph: Graph<Node>, from: Node, to: Node, options?: PathOptions<Node>): Search<Node>;
export function startSearch<Place>(
  map: AnyMap,
  from: Place,
  to: Place,
  options?: AnyPathOptions<Place>,
): Search<Place> {
  const settings = copyOptions(options);
  let query = openQuery(map, settings, PATH_KEYS);
  let { space } = query;
  let request = new PathRequest(query, from);
  let log = costDecreasesOf(space);
  const [start, goal] = [space.placeOf(space.cellOf(from)), space.cellOf(to)];
  const { nearest, coverGoal, blocked } = settings ?? {};
  if (Array.isArray(blocked))
    for (const [i, place] of blocked.entries()) blocked[i] = space.placeOf(space.cellOf(place));
  let task: Resumable<Path<Place> | null> | undefined;
  let [version, decreases] = [0, 0];
  let usesDijkstra = false;
  /** Doubles each time that the flood must start over. */
  let sliceScale = 1;
  let path: Path<Place> | null | undefined;

  function* runDijkstra(): Resumable<Path<Place> | null> {
    const [{ grid }, { rules }] = [space, query];
    // The estimate leads to one cell, and does not allow for a cheap way through walls.
    const estimate = coverGoal || (rules && rules.escapeCost < Infinity) ? undefined : log.estimateTo(goal);
    if (grid && (nearest || coverGoal)) {
      const gap = gapTo(goal, grid, coverGoal);
      return yield* request.scan(nearest ? gap : (cell) => (gap(cell) ? Infinity : 0), false, estimate);
    }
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
      checkSteps(steps);
      if (path !== undefined) return true;
      // A space catches up with edits only when it is asked for.
      const isReplaced = spaceFor(map, settings) !== space;
      if (isReplaced) {
        query = openQuery(map, settings, PATH_KEYS);
        space = query.space;
        [request, log] = [new PathRequest(query, start), costDecreasesOf(space)];
      }
      const disturbed =
        isReplaced ||
        (usesDijkstra && !query.rules
          ? (log.decreasedSince(decreases)?.some(isTouched) ?? true)
          : version !== space.topology.version);
      if (task && disturbed) startOver();
      [version, decreases] = [space.topology.version, log.decreases];
      request.steps = Math.min(Math.floor(steps) * sliceScale, UNLIMITED_STEPS);
      // If a callback throws, the plan is lost, and the next slice begins another.
      const running = task ?? (usesDijkstra ? runDijkstra() : request.toGoal(goal, nearest, coverGoal));
      task = undefined;
      const { done, value } = running.next();
      if (!done) task = running;
      else if (usesDijkstra && value && value.cost > request.expected * ROUNDING) startOver();
      else path = value;
      return path !== undefined;
    },
  };
}
