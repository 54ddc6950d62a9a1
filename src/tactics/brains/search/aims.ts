// The aims of a climb that is after one thing only. A plan's full value makes a poor guide to a win, since a line that
// is one blow short of it, and loses a unit on the way, is worth less than doing nothing.
import type { Combatant } from '../../rules.js';
import { effectiveHp } from '../board/combatant.js';
import type { Aim } from './climber.js';
import type { Position } from './position.js';
import { tallyOf } from './tally.js';

/** How much harm to other enemies counts, since it may open the way. */
const ASIDE = 0.03;

/** How near a line comes to felling some enemies: 2 for each that falls, and up to 1 for each that is hurt. */
export function progressOn(line: Position, targets: readonly Combatant[], aside = ASIDE): number {
  let sum = 0;
  for (const { unit, isEnemy, damage, deathChance } of tallyOf(line).tolls.values()) {
    const share = Math.min(1, damage / effectiveHp(unit));
    const isTarget = targets.some(({ id }) => id === unit.id);
    if (isTarget) sum += (targets.length > 1 ? (share * (1 + share)) / 2 : share) + deathChance;
    else if (isEnemy) sum += aside * (share + deathChance);
    else if (unit.leader) sum -= deathChance * 2 * targets.length;
  }
  return sum;
}

/** `consider` is shown every line that the climb meets. */
export function aimToFell(
  targets: readonly Combatant[],
  consider?: (line: Position) => Generator<void, unknown>,
  aside = ASIDE,
): Aim {
  return {
    *scoreOf(line): Generator<void, number> {
      if (consider) yield* consider(line);
      // No harm to others adds up to the targets' fall.
      const score = progressOn(line, targets, aside);
      return targets.every(({ id }) => !line.snapshot.find(id)) ? score : Math.min(score, 2 * targets.length - aside);
    },
    slack: 0.35,
    enough: 2 * targets.length,
    appealOf: (enemy) => (targets.some(({ id }) => id === enemy.id) ? 4 : aside > ASIDE ? 2 : 0.5),
  };
}
