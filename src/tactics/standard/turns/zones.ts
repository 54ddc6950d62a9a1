// Zones of control: a unit that steps beside an enemy can go no further in that move. It may leave a zone that it starts in.

import type { Point } from '../../../nav/grid/types.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { relation } from '../state/state.js';
import { statsOf } from '../state/stats.js';

function exertsZone(state: BattleState, other: Fighter, unit: Fighter): boolean {
  return !other.stunned && !other.asleep && relation(state, unit.team, other.team) === 'enemy';
}

function isOwnCell(unit: Fighter, at: Point): boolean {
  return at.x === unit.at.x && at.y === unit.at.y;
}

/** The enemy among these whose zone keeps a unit from stepping on from a cell. */
export function heldBy(state: BattleState, among: readonly Fighter[], unit: Fighter, at: Point): Fighter | undefined {
  const { arena, world } = state.setup;
  if (!world.zoneOfControl || isOwnCell(unit, at)) return undefined;
  return among.find((other) => arena.gap(at, unit.size, other.at, other.size) === 1 && exertsZone(state, other, unit));
}

/** For each finished state, the cells in zones, by the team and size of the unit that they hold. */
const zones = new WeakMap<BattleState, Map<string, Set<number>>>();

function zonesOn(state: BattleState, unit: Fighter): Set<number> {
  const byKind = zones.get(state) ?? new Map<string, Set<number>>();
  const key = unit.size === 1 ? unit.team : `${unit.team}.${unit.size}`;
  let cells = byKind.get(key);
  if (!cells) {
    cells = new Set();
    for (const other of state.units) {
      // A unit that has yet to move may well leave, so brains must not count on its zone.
      if (!exertsZone(state, other, unit) || (other.move > 0 && state.ready.includes(other.id))) continue;
      const ring: number[] = [];
      state.setup.arena.around(other.at, other.size, unit.size, 1, 1, ring);
      for (const cell of ring) cells.add(cell);
    }
    zones.set(state, byKind.set(key, cells));
  }
  return cells;
}

/** A step's cost for brains. One out of a zone costs more than a whole move, so that a route counts the turn that it loses. */
export function stepCostInZones(state: BattleState, unit: Fighter, from: Point, to: Point): number {
  const isHeld = zonesOn(state, unit).has(state.setup.arena.cell(from)) && !isOwnCell(unit, from);
  return state.terrain.stepCost(unit.settings, from, to) + (isHeld ? statsOf(unit).move + 1 : 0);
}
