// Counterattacks, and the exchanges of strikes from which brains work out threat.

import type { Point } from '../../../nav/grid/types.js';
import type { Blow, Exchange } from '../../rules.js';
import { blowOf, strike } from '../effects/damage.js';
import type { StrikeStats } from '../state/ability.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { whyNotReady } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import { canTouch } from './shapes.js';
import { reaches } from './targeting.js';

/** What a target at `at` does back to an attacker at `from`, if it survives. */
export function counterOf(
  state: BattleState,
  target: Fighter,
  at: Point,
  unit: Fighter,
  from: Point,
): Blow | undefined {
  if (target.stunned || !reaches(state, target, at, unit, from)) return undefined;
  return blowOf(state, statsOf(target), at, unit, from);
}

/** Lets a target strike back if it can, as both units stand after the attack. */
export function counterattack(draft: Draft, targetId: string, attackerId: string): void {
  const [target, attacker] = [draft.find(targetId), draft.find(attackerId)];
  if (target && attacker && counterOf(draft.state, target, target.at, attacker, attacker.at)) {
    strike(draft, target, statsOf(target), attacker, 'counter');
  }
}

/** A strike and its counter, or nothing if it is out of range. By default it is the unit's plain attack. */
export function exchangeOf(
  state: BattleState,
  unit: Fighter,
  from: Point,
  target: Fighter,
  at: Point,
  stats: StrikeStats = statsOf(unit),
  range?: readonly number[],
): Exchange | undefined {
  if (!reaches(state, unit, from, target, at, range)) return undefined;
  const { damage, chance } = blowOf(state, stats, from, target, at);
  return { damage, chance, counter: counterOf(state, target, at, unit, from) };
}

/** The plain attack or the ready ability that is likely to hurt most. */
export function threatOf(
  state: BattleState,
  unit: Fighter,
  from: Point,
  target: Fighter,
  at: Point,
): Exchange | undefined {
  let worst = exchangeOf(state, unit, from, target, at);
  for (const skill of unit.skills) {
    if (whyNotReady(unit, skill)) continue;
    const { ability } = skill;
    for (const effect of ability.effects) {
      if (!effect.strike) continue;
      const next = !ability.shape
        ? exchangeOf(state, unit, from, target, at, effect.strike(unit), ability.range)
        : canTouch({ state, unit, from, ability }, at, target.size) &&
          blowOf(state, effect.strike(unit), from, target, at);
      if (next && (!worst || next.damage * (next.chance ?? 1) > worst.damage * (worst.chance ?? 1))) worst = next;
    }
  }
  return worst;
}
