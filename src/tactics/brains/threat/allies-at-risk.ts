// Whose lives hang on an enemy's next turn.
import type { Combatant } from '../../rules.js';
import type { Options } from '../board/move-generator.js';
import { Volley } from '../board/probability.js';
import { lifeAheadOf, type Scene } from '../board/snapshot.js';
import { type Menace, Threat } from './threat.js';

const MOST_AT_STAKE = 6;
/** How much it counts to save an ordinary ally, whose attacker may have had another in mind, or a leader who can run. */
const DOUBT = 0.5;

/** For each of some enemies: how much less likely allies are to fall if it does not act, times their worth. */
export function stakesOf(
  scene: Scene,
  { unit, stride }: Options,
  enemies: readonly Combatant[],
): Map<Combatant, number> {
  const stakes = new Map<Combatant, number>();
  if (enemies.length === 0) return stakes;
  const settled = scene.nearest(unit, 'allies', MOST_AT_STAKE, {
    where: (ally) => !ally.leader && !scene.mayMove(ally),
  });
  const allies = [...scene.allies.filter(({ leader }) => leader), ...settled];
  if (allies.length === 0) return stakes;
  const threat = new Threat(scene, unit, stride);
  const suspects = enemies.map((enemy) => threat.enemies.indexOf(enemy)).filter((index) => index >= 0);
  const volley = new Volley();
  for (const ally of allies) {
    if (!suspects.some((enemy) => threat.canHit(enemy, ally))) continue;
    const perilOf = (menaces: readonly Menace[]): number => {
      volley.clear();
      for (const { blow, turns } of menaces) volley.add(blow, 1, turns);
      return volley.chanceToFell(lifeAheadOf(ally));
    };
    const menaces = threat.on(ally, scene.arena.cell(ally.at));
    const peril = perilOf(menaces);
    const worth = scene.worthOf(ally) * (ally.leader && !scene.mayMove(ally) ? 1 : DOUBT);
    for (const index of peril > 0 ? suspects : []) {
      const enemy = threat.enemies[index];
      const saved = peril - perilOf(menaces.filter((menace) => menace.enemy !== index));
      stakes.set(enemy, (stakes.get(enemy) ?? 0) + saved * worth);
    }
  }
  return stakes;
}
