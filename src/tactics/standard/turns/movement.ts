// Moving: where a unit can go, whether a path is legal, and walking it.

import { formatNumber } from '../../../core/why.js';
import type { Point } from '../../../nav/grid/types.js';
import { type Dijkstra, ROUNDING } from '../../../nav/search/dijkstra.js';
import type { Path, Reach } from '../../../nav/search/types.js';
import { formatCell } from '../../arena.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { seesUnit, unitsSeenBy } from '../state/fog.js';
import type { BattleState } from '../state/state.js';
import { occupant, refuse, relation } from '../state/state.js';

function searchFrom(state: BattleState, unit: Fighter, others: readonly Fighter[]): Dijkstra {
  const { arena } = state.setup;
  const blockers = others.filter((other) => relation(state, unit.team, other.team) !== 'ally');
  const stepCost = (from: number, to: number): number =>
    occupant(state, blockers, unit, arena.point(to))
      ? Infinity
      : state.terrain.stepCost(unit.settings, arena.point(from), arena.point(to));
  arena.dijkstra.reset().addSource(arena.cell(unit.at)).run({ stepCost, budget: unit.move });
  return arena.dijkstra;
}

/** Where a unit can end its move, among these units, which are by default those that its team sees. */
export function reachOf(state: BattleState, unit: Fighter, others = unitsSeenBy(state, unit.team)): Reach {
  const { arena } = state.setup;
  const dijkstra = searchFrom(state, unit, others);
  const passed = Array.from(dijkstra.settled.subarray(0, dijkstra.count));
  const parents = new Map(passed.map((cell) => [cell, dijkstra.parentOf(cell)]));
  const stops = passed.filter((cell) => !occupant(state, others, unit, arena.point(cell)));
  const costs = new Map(stops.map((cell) => [cell, dijkstra.costOf(cell)]));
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

export function checkMove(state: BattleState, unit: Fighter, path: readonly Point[]): void {
  const { id, team, settings } = unit;
  if (unit.moved) refuse(`${id} has already moved this turn.`);
  if (path[0]?.x !== unit.at.x || path[0].y !== unit.at.y) {
    refuse(`A path for ${id} must begin at its cell, ${formatCell(unit.at)}.`);
  }
  for (const at of path) if (!state.terrain.grid.contains(at.x, at.y)) refuse(`${formatCell(at)} is off the board.`);
  const { arena } = state.setup;
  const span =
    path.reduce((most, at) => Math.max(most, arena.gap(unit.at, unit.size, at, unit.size)), 0) + 2 * unit.size;
  const seen: Fighter[] = [];
  for (const other of state.units) {
    if (arena.gap(unit.at, unit.size, other.at, other.size) <= span && seesUnit(state, team, other)) seen.push(other);
  }
  const blockers = seen.filter((other) => relation(state, team, other.team) !== 'ally');
  let cost = 0;
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    cost += state.terrain.stepCost(settings, from, to);
    if (cost === Infinity) refuse(`${id} cannot step from ${formatCell(from)} to ${formatCell(to)}.`);
    if (cost > unit.move * ROUNDING) {
      refuse(`${id} can spend ${unit.move} on a move, and the way to ${formatCell(to)} costs ${formatNumber(cost)}.`);
    }
    const other = occupant(state, i === path.length - 1 ? seen : blockers, unit, to);
    if (other) refuse(`${other.id} is in the way at ${formatCell(to)}.`);
  }
}

/** Walks as much of a path as a unit can. Returns false if a hidden unit blocked it. */
export function walk(draft: Draft, unit: Fighter, planned: readonly Point[]): boolean {
  const { state } = draft;
  let end = planned.length - 1;
  let ambusher: Fighter | undefined;
  if (state.fog) {
    const blockers = state.units.filter((other) => relation(state, unit.team, other.team) !== 'ally');
    const blocked = planned.findIndex((at) => occupant(state, blockers, unit, at));
    if (blocked > 0) {
      ambusher = occupant(state, blockers, unit, planned[blocked]);
      end = planned.findLastIndex((at, i) => i < blocked && !occupant(state, state.units, unit, at));
    }
  }
  const path = planned.slice(0, end + 1).map(({ x, y }) => ({ x, y }));
  if (state.fog) for (const at of path) draft.updateSightings([{ ...unit, at: { ...at } }]);
  const moved = draft.put({ ...unit, at: path[end] });
  if (ambusher) draft.emit({ type: 'move', unit: unit.id, path, ambushedBy: ambusher.id }, [moved], path);
  else if (end > 0) draft.emit({ type: 'move', unit: unit.id, path }, [moved], path);
  draft.updateSightings();
  return !ambusher;
}
