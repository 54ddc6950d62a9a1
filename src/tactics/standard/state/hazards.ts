// Terrain that hurts or heals, and harm that comes from no strike.

import type { Point } from '../../../nav/grid/types.js';
import { removeIfDefeated, wake } from './changes.js';
import type { Draft } from './draft.js';
import type { Fighter } from './fighter.js';
import type { BattleState } from './state.js';
import { withStatuses } from './stats.js';

/** The most that any cell under a unit has of one kind of harm or healing. */
function mostUnder(state: BattleState, unit: Fighter, at: Point, key: 'damage' | 'heal' | 'stepDamage'): number {
  const { arena } = state.setup;
  const { movement = '' } = unit.settings;
  const amountAt = (cell: Point): number => {
    const terrain = state.terrain.terrainAt(cell);
    return terrain[key] > 0 && !terrain.spares.includes(movement) ? terrain[key] : 0;
  };
  if (unit.size === 1) return amountAt(at);
  return Math.max(0, ...arena.footprint(arena.cell(at), unit.size).map((cell) => amountAt(arena.point(cell))));
}

/** The damage that a unit takes for entering a cell, before shields. */
export function stepDamageAt(state: BattleState, unit: Fighter, at: Point): number {
  return mostUnder(state, unit, at, 'stepDamage');
}

/** The hit points that a unit loses if its phase ends with it at a cell. Below 0 if it gains some. */
export function harmAt(state: BattleState, unit: Fighter, at: Point): number {
  const harm = mostUnder(state, unit, at, 'damage') - mostUnder(state, unit, at, 'heal');
  return Math.max(harm, unit.hp - unit.maxHp);
}

/** Takes damage from shields, oldest first, and drops those that break. */
export function absorb(draft: Draft, unit: Fighter, damage: number): Fighter {
  let left = damage;
  const statuses = unit.statuses.flatMap((status) => {
    const taken = Math.min(left, status.shield);
    left -= taken;
    if (taken === 0 || taken < status.shield) return [{ ...status, shield: status.shield - taken }];
    draft.emit({ type: 'effect', unit: unit.id, effect: status.name, change: 'lost' }, [unit]);
    return [];
  });
  return withStatuses(unit, statuses);
}

/** Deals damage that shields absorb, and that defense and cover do not lessen. */
export function hurt(draft: Draft, id: string, dealt: number, cause: 'terrain' | 'collision'): void {
  const unit = draft.find(id);
  if (!unit || dealt === 0) return;
  const absorbed = Math.min(dealt, unit.shield);
  const hp = Math.max(0, unit.hp - (dealt - absorbed));
  draft.emit({ type: 'health', unit: id, amount: hp - unit.hp, hp, cause, ...(absorbed > 0 && { absorbed }) }, [unit]);
  const struck = draft.put({ ...(absorbed > 0 ? absorb(draft, unit, absorbed) : unit), hp });
  if (struck.asleep) wake(draft, struck.settings.group as string);
  removeIfDefeated(draft, struck);
}

/** As much of a path as a unit lives to cover, and the damage that it takes on the way. */
export function endure(state: BattleState, unit: Fighter, path: readonly Point[]): { path: Point[]; damage: number } {
  let damage = 0;
  let end = 1;
  for (; end < path.length && damage < unit.hp + unit.shield; end++) damage += stepDamageAt(state, unit, path[end]);
  return { path: path.slice(0, end).map(({ x, y }) => ({ x, y })), damage };
}
