// Chooses the allies that plan together with the unit that is up next.
import type { Combatant } from '../../rules.js';
import { rangeOf } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { attackRadiusOf } from '../threat/threat.js';

const MAX_SQUAD_SIZE = 6;
/** A squad is chosen from this many of the unit's nearest allies. */
const NEIGHBORHOOD = 16;

/** The nearest ready teammates that pass `canPlan` and could reach one of the unit's targets, or heal the unit. */
export function nearbySquadmates(
  snapshot: BattleSnapshot,
  { unit, minStepCost }: MoveGenerator,
  canPlan: (mate: Combatant) => boolean,
): Combatant[] {
  const reachOf = (each: Combatant): number => attackRadiusOf(snapshot, each, minStepCost);
  const targets = snapshot.nearest(unit, 'enemies', MAX_SQUAD_SIZE, { within: reachOf(unit) + 1 });
  if (targets.length === 0) return [];
  const isNear = (mate: Combatant): boolean =>
    targets.some((target) => snapshot.gap(mate, target) <= Math.max(reachOf(mate), rangeOf(unit)[1])) ||
    (mate.healer === true && snapshot.gap(mate, unit) <= reachOf(mate));
  return snapshot
    .nearest(unit, 'allies', NEIGHBORHOOD)
    .filter((mate) => mate.team === snapshot.team && isNear(mate) && snapshot.isReady(mate) && canPlan(mate))
    .slice(0, MAX_SQUAD_SIZE - 1);
}
