// The value of stopping an enemy, measured by the allies that it could kill on its next turn.
import type { Combatant } from '../../rules.js';
import { effectiveHpAfterBleed } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import { DamageRolls } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { type IncomingAttack, Threat } from './threat.js';

const MAX_ALLIES = 6;
/**
 * The share of credit for saving an ally that may be safe anyway: its attacker may pick another, or it can still move.
 */
const UNCERTAIN_RESCUE_SHARE = 0.5;

/** For each of some enemies: how much less likely allies are to fall if it does not act, times their worth. */
export function alliesAtRisk(
  snapshot: BattleSnapshot,
  { unit, minStepCost }: MoveGenerator,
  enemies: readonly Combatant[],
): Map<Combatant, number> {
  const rescueValues = new Map<Combatant, number>();
  if (enemies.length === 0) return rescueValues;
  const stationary = snapshot.nearest(unit, 'allies', MAX_ALLIES, {
    where: (ally) => !ally.leader && !snapshot.mayMove(ally),
  });
  const allies = [...snapshot.allies.filter(({ leader }) => leader), ...stationary];
  if (allies.length === 0) return rescueValues;
  const threat = new Threat(snapshot, unit, minStepCost);
  const enemyIndexes = enemies.map((enemy) => threat.enemies.indexOf(enemy)).filter((index) => index >= 0);
  for (const ally of allies) {
    if (!enemyIndexes.some((enemy) => threat.canHit(enemy, ally))) continue;
    const deathChanceOf = (incoming: readonly IncomingAttack[]): number => {
      const rolls = new DamageRolls();
      for (const { blow, turns } of incoming) rolls.add(blow, 1, turns);
      return rolls.killChance(effectiveHpAfterBleed(ally));
    };
    const incoming = threat.on(ally, snapshot.arena.cell(ally.at));
    const deathChance = deathChanceOf(incoming);
    const worth = snapshot.worthOf(ally) * (ally.leader && !snapshot.mayMove(ally) ? 1 : UNCERTAIN_RESCUE_SHARE);
    for (const index of deathChance > 0 ? enemyIndexes : []) {
      const enemy = threat.enemies[index];
      const saved = deathChance - deathChanceOf(incoming.filter((attack) => attack.enemy !== index));
      rescueValues.set(enemy, (rescueValues.get(enemy) ?? 0) + saved * worth);
    }
  }
  return rescueValues;
}
