// The chaser takes the cheapest route to an attack, and weighs nothing else. Ties go to the lowest cell or id.

import type { Point } from '../../../nav/grid/types.js';
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { AnyStep, AttackStep, Combatant } from '../../rules.js';
import { rangeOf, sizeOf } from '../board/combatant.js';
import { expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** The first enemy, by id, that the unit's plain attack reaches from a cell. Given `spent`, it must afford it too. */
export function firstInRange(
  snapshot: BattleSnapshot,
  unit: Combatant,
  cell: number,
  spent?: number,
  where?: (enemy: Combatant) => unknown,
): Combatant | undefined {
  const [min, max] = rangeOf(unit);
  let first: Combatant | undefined;
  for (const enemy of snapshot.enemies) {
    const gap = snapshot.gapFrom(unit, cell, enemy);
    if (gap < min || gap > max || (first && first.id < enemy.id)) continue;
    const attack = snapshot.rules.attack(snapshot.state, unit, snapshot.arena.point(cell), enemy, enemy.at, spent ?? 0);
    if (attack && (spent === undefined || attack.strikes !== 0) && (!where || where(enemy))) first = enemy;
  }
  return first;
}

/** The step that strikes an enemy: the plain attack or, if the host does not list that, the hardest blow that it does. */
export function strikeAt(
  { rules, state, arena }: BattleSnapshot,
  unit: Combatant,
  cell: number,
  spent: number,
  enemy: Combatant,
): AnyStep | undefined {
  if (!rules.actions) return { kind: 'attack', target: enemy.id } as AttackStep;
  let [best, most]: [AnyStep | undefined, number] = [undefined, 0];
  for (const { step, impacts } of rules.actions(state, unit, arena.point(cell), enemy, spent)) {
    if (step.kind === 'attack') return step;
    const damage = expectedDamage(impacts.find((impact) => impact.unit === enemy.id) ?? {});
    if (damage > most) [best, most] = [step, damage];
  }
  return best;
}

/** The cheapest free cell from which an enemy is in range, or -1. The arena's search is left holding the way there. */
function cheapestAttackCell(snapshot: BattleSnapshot, unit: Combatant): number {
  const { arena, scratch } = snapshot;
  const [min, max] = rangeOf(unit);
  const attackCells = new Set<number>();
  for (const enemy of snapshot.enemies) {
    const count = arena.around(enemy.at, sizeOf(enemy), sizeOf(unit), min, max, scratch.ring);
    for (let i = 0; i < count; i++) attackCells.add(scratch.ring[i]);
  }
  const dijkstra = arena.dijkstra.reset().addSource(arena.cell(unit.at));
  let best = -1;
  let bound = Infinity;
  // Equal costs can differ in their last bits, so the search goes on to the last cell that ties with the first.
  const isGoal = (cell: number): boolean => {
    if (dijkstra.costOf(cell) > bound) return true;
    if (!attackCells.has(cell) || snapshot.inTheWay(unit, cell) || !firstInRange(snapshot, unit, cell)) return false;
    if (best < 0) bound = dijkstra.costOf(cell) * ROUNDING;
    if (best < 0 || cell < best) best = cell;
    return false;
  };
  dijkstra.run({ stepCost: snapshot.stepsOf(unit), isGoal });
  return best;
}

/** Of all the free cells that the search reached, the one that is the fewest steps from an enemy. */
function nearestCell(snapshot: BattleSnapshot, unit: Combatant): number {
  const { dijkstra } = snapshot.arena;
  let [best, least] = [dijkstra.settled[0], Infinity];
  for (const cell of dijkstra.settled.subarray(0, dijkstra.count)) {
    if (snapshot.inTheWay(unit, cell)) continue;
    const gap = snapshot.enemies.reduce((gap, enemy) => Math.min(gap, snapshot.gapFrom(unit, cell, enemy)), Infinity);
    if (gap < least || (gap === least && gap < Infinity && cell < best)) [best, least] = [cell, gap];
  }
  return best;
}

/** The part of the route that the unit walks this turn, from its own cell, and what that costs. */
export function chase(snapshot: BattleSnapshot, unit: Combatant): { path: Point[]; cost: number } {
  const { arena } = snapshot;
  const attackCell = cheapestAttackCell(snapshot, unit);
  const route = arena.dijkstra.trail(attackCell >= 0 ? attackCell : nearestCell(snapshot, unit));
  const cellIndex = route.findIndex(
    (cell) => arena.dijkstra.costOf(cell) <= unit.move * ROUNDING && !snapshot.inTheWay(unit, cell),
  );
  return { path: arena.path(route.slice(cellIndex)), cost: arena.dijkstra.costOf(route[cellIndex]) };
}
