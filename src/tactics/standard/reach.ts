import type { Point } from '../../nav/grid/types.js';
import type { Dijkstra } from '../../nav/search/dijkstra.js';
import type { Path, Reach } from '../../nav/search/types.js';
import type { Fighter } from './fighter.js';
import { unitsSeenBy } from './fog.js';
import { occupant } from './legal.js';
import { relation, type State } from './state.js';

function floodFrom(state: State, unit: Fighter, others: readonly Fighter[]): Dijkstra {
  const { arena } = state.stage;
  const blockers = others.filter((other) => relation(state, unit.team, other.team) !== 'ally');
  const stepCost = (from: number, to: number): number =>
    occupant(state, blockers, unit, arena.point(to))
      ? Infinity
      : state.land.stepCost(unit.settings, arena.point(from), arena.point(to));
  arena.flood.reset().addSource(arena.cell(unit.at)).run({ stepCost, budget: unit.move });
  return arena.flood;
}

/** Where a unit can end its move, among these units, which are by default those that its team sees. */
export function reachOf(state: State, unit: Fighter, others = unitsSeenBy(state, unit.team)): Reach {
  const { arena } = state.stage;
  const flood = floodFrom(state, unit, others);
  const passed = Array.from(flood.settled.subarray(0, flood.count));
  const parents = new Map(passed.map((cell) => [cell, flood.parentOf(cell)]));
  const stops = passed.filter((cell) => !occupant(state, others, unit, arena.point(cell)));
  const costs = new Map(stops.map((cell) => [cell, flood.costOf(cell)]));
  const costTo = (at: Point): number => costs.get(arena.shape.cellOf(at)) ?? Infinity;
  return {
    cells: stops.map((cell) => arena.shape.pointOf(cell)),
    costTo,
    pathTo(at): Path | null {
      if (costTo(at) === Infinity) return null;
      const trail = [];
      for (let cell = arena.cell(at); cell >= 0; cell = parents.get(cell) as number) trail.push(cell);
      return { cells: arena.path(trail), cost: costTo(at), complete: true };
    },
  };
}
