// Moving: where a unit can go, whether a path is legal, and walking it.

import { formatNumber } from '../../../core/why.js';
import type { Point } from '../../../nav/grid/types.js';
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { Path, Reach } from '../../../nav/search/types.js';
import { formatCell } from '../../arena.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { unitsSeenBy } from '../state/fog.js';
import { endure, hurt, stepDamageAt } from '../state/hazards.js';
import type { BattleState } from '../state/state.js';
import { occupant, refuse, relation } from '../state/state.js';
import { heldBy } from './zones.js';

type Routes = Map<number, { readonly cost: number; readonly parent: number }>;

/** The cheapest way to each cell that a unit can walk to. A `careful` one crosses no trap, though it may end on one. */
function routesFrom(state: BattleState, unit: Fighter, others: readonly Fighter[], careful: boolean): Routes {
  const { arena } = state.setup;
  const start = arena.cell(unit.at);
  const blockers = others.filter((other) => relation(state, unit.team, other.team) !== 'ally');
  const stepCost = (a: number, b: number): number => {
    const [from, to] = [arena.point(a), arena.point(b)];
    if (careful && a !== start && stepDamageAt(state, unit, from) > 0) return Infinity;
    if (occupant(state, blockers, unit, to) || heldBy(state, blockers, unit, from)) return Infinity;
    return state.terrain.stepCost(unit.settings, from, to);
  };
  const { dijkstra } = arena;
  dijkstra.reset().addSource(start).run({ stepCost, budget: unit.move });
  const passed = Array.from(dijkstra.settled.subarray(0, dijkstra.count));
  return new Map(passed.map((cell) => [cell, { cost: dijkstra.costOf(cell), parent: dijkstra.parentOf(cell) }]));
}

/**
 * Where a unit can end its move, among these units, which are by default those that its team sees. A path goes around
 * traps if the unit can afford that.
 */
export function reachOf(state: BattleState, unit: Fighter, others = unitsSeenBy(state, unit.team)): Reach {
  const { arena } = state.setup;
  const all = routesFrom(state, unit, others, false);
  const hasTraps = state.terrain.terrains.some(({ stepDamage }) => stepDamage > 0);
  const careful = hasTraps ? routesFrom(state, unit, others, true) : all;
  const stops = new Set([...all.keys()].filter((cell) => !occupant(state, others, unit, arena.point(cell))));
  const routesTo = (cell: number): Routes => (careful.has(cell) ? careful : all);
  const costTo = (at: Point): number => {
    const cell = arena.shape.cellOf(at);
    return stops.has(cell) ? (routesTo(cell).get(cell)?.cost as number) : Infinity;
  };
  return {
    cells: [...stops].map((cell) => arena.shape.pointOf(cell)),
    costTo,
    pathTo(at): Path | null {
      if (costTo(at) === Infinity) return null;
      const routes = routesTo(arena.cell(at));
      const trail = [];
      for (let cell = arena.cell(at); cell >= 0; cell = routes.get(cell)?.parent as number) trail.push(cell);
      return { cells: arena.path(trail), cost: costTo(at), complete: true };
    },
  };
}

/** In fog, `state` must hold only what the unit's team knows. */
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
    if (arena.gap(unit.at, unit.size, other.at, other.size) <= span) seen.push(other);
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
    const holder = heldBy(state, blockers, unit, from);
    if (holder) refuse(`${id} must stop at ${formatCell(from)}, beside ${holder.id}.`);
    const other = occupant(state, i === path.length - 1 ? seen : blockers, unit, to);
    if (other) refuse(`${other.id} is in the way at ${formatCell(to)}.`);
  }
}

/** The first unit that stops a path short, by standing on it or by its zone, and the part of the path that is left. */
function ambushOn(state: BattleState, unit: Fighter, path: readonly Point[]): [Fighter, Point[]] | undefined {
  const blockers = state.units.filter((other) => relation(state, unit.team, other.team) !== 'ally');
  for (let i = 1; i < path.length; i++) {
    const by = heldBy(state, blockers, unit, path[i - 1]) ?? occupant(state, blockers, unit, path[i]);
    if (by)
      return [by, path.slice(0, 1 + path.findLastIndex((at, j) => j < i && !occupant(state, state.units, unit, at)))];
  }
  return undefined;
}

/** Walks as much of a path as a unit can. Returns false if a hidden unit stopped it, or it fell on the way. */
export function walk(draft: Draft, unit: Fighter, planned: readonly Point[]): boolean {
  const { state } = draft;
  const [ambusher, open] = (state.fog ? ambushOn(state, unit, planned) : undefined) ?? [undefined, planned];
  const { path, damage } = endure(state, unit, open);
  if (state.fog) for (const at of path) draft.updateSightings([{ ...unit, at: { ...at } }]);
  const moved = draft.put({ ...unit, at: path[path.length - 1] });
  const ambush = ambusher && path.length === open.length && { ambushedBy: ambusher.id };
  if (ambush || path.length > 1) draft.emit({ type: 'move', unit: unit.id, path, ...ambush }, [moved], path);
  hurt(draft, unit.id, damage, 'terrain');
  draft.updateSightings();
  return !ambusher && draft.find(unit.id) !== undefined;
}
