// Keeping ranks: a unit that strikes from afar stays behind those that fight hand to hand.
import type { Combatant } from '../../rules.js';
import { brainOf, rangeOf, sizeOf } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** A ranged unit minds this many of the nearest front-line allies, and measures against this many enemies. */
const MAX_FRONT = 4;
const MAX_ENEMIES = 3;

export const isRanged = (unit: Combatant): boolean => rangeOf(unit)[1] > 1;

/** For a ranged unit with a front line near it: how many steps ahead of that line a cell is. */
export function stepsAhead(snapshot: BattleSnapshot, unit: Combatant): ((cell: number) => number) | undefined {
  if (!isRanged(unit) || unit.move === 0) return undefined;
  const holdsLine = (ally: Combatant): boolean =>
    !isRanged(ally) &&
    ally.move > 0 &&
    2 * ally.hp >= unit.hp &&
    !ally.healer &&
    !ally.leader &&
    brainOf(ally) === brainOf(unit);
  const front = snapshot.nearest(unit, 'allies', MAX_FRONT, { within: 2 * unit.move, where: holdsLine });
  const enemies = front.length > 0 ? snapshot.nearest(unit, 'enemies', MAX_ENEMIES) : [];
  if (enemies.length === 0) return undefined;
  let line = Infinity;
  for (const ally of front) {
    for (const enemy of enemies) {
      const gap = snapshot.gap(ally, enemy);
      // An ally that has yet to act can be counted on to advance only if that brings it to an enemy.
      line = Math.min(line, snapshot.mayMove(ally) && gap <= ally.move ? 1 : gap);
    }
  }
  return (cell) => {
    const at = snapshot.arena.point(cell);
    let gap = Infinity;
    for (const enemy of enemies) gap = Math.min(gap, snapshot.arena.gap(at, sizeOf(unit), enemy.at, sizeOf(enemy)));
    return gap < line ? line - gap : 0;
  };
}

/** Whether a unit has an attack that does not take it ahead of its front line. */
export function canAttackInRank(snapshot: BattleSnapshot, { unit, cells, actions }: MoveGenerator): boolean {
  if (!actions.some(({ blow }) => blow)) return false;
  const ahead = stepsAhead(snapshot, unit);
  return !ahead || actions.some(({ blow, cellIndex }) => blow && (cellIndex === 0 || ahead(cells[cellIndex]) === 0));
}
