// A search spread over frames. It begins as `findPath` would. The tables behind that change with the map, so at the
// first edit it starts over as a plain flood, which most edits leave standing: one that makes a step dearer matters only
// if the path found takes that step, and one that eases a step only if the flood has already been there.
import { refuse } from './arguments.js';
import type { Chart } from './chart.js';
import type { Path, Search } from './path-types.js';
import { PLENTY, type Plan, type Trip } from './trip.js';

export function sliceSearch<Place>(
  currentChart: () => Chart<Place>,
  trip: Trip<Place>,
  swiftly: () => Plan<Path<Place> | null>,
  steadily: () => Plan<Path<Place> | null>,
): Search<Place> {
  let plan: Plan<Path<Place> | null> | undefined;
  let [version, easings] = [0, 0];
  let steady = false;
  /** Doubles each time that the flood must start over. */
  let pace = 1;
  let path: Path<Place> | null | undefined;

  function isDisturbed(chart: Chart<Place>): boolean {
    if (!steady) return version !== chart.surface.version;
    const eased = chart.easedSince(easings);
    const isSettled = (cell: number): boolean => (trip.flood?.costOf(cell) ?? Infinity) < Infinity;
    const isTouched = (cell: number): boolean => {
      const before: number[] = [];
      chart.surface.adjacent(cell, true, before);
      return isSettled(cell) || before.some(isSettled);
    };
    return !eased || eased.some(isTouched);
  }

  function startOver(): void {
    plan?.return(null);
    plan = undefined;
    if (steady) pace *= 2;
    steady = true;
  }

  return {
    get done(): boolean {
      return path !== undefined;
    },
    get path(): Path<Place> | null | undefined {
      return path;
    },
    advance(steps): boolean {
      if (typeof steps !== 'number' || !(steps >= 1)) refuse('steps', '1 or more', steps);
      if (path !== undefined) return true;
      const chart = currentChart();
      if (plan && isDisturbed(chart)) startOver();
      [version, easings] = [chart.surface.version, chart.easings];
      trip.steps = Math.min(Math.floor(steps) * pace, PLENTY);
      trip.outdated = false;
      // If a callback throws, the plan is lost, and the next slice begins another.
      const running = plan ?? (steady ? steadily() : swiftly());
      plan = undefined;
      const { done, value } = running.next();
      if (!done) plan = running;
      else if (trip.outdated) startOver();
      else path = value;
      return path !== undefined;
    },
  };
}
