// What each member of a squad could contribute to its plan.
import type { Combatant, Forecast, Impact } from '../../rules.js';
import { effectiveHp } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import { expectedDamage, killChance } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** How much worse it is to hurt a friend than it is good to hurt an enemy. */
const FRIENDLY_FIRE = 2;
/** Dying to a counterattack is worse than dying in the enemy's phase, which at least uses up an enemy's turn. */
const COUNTER_DEATH_PENALTY = 1.5;

/** One attack by one member, and the cells that it can be made from. */
export interface AttackOption {
  readonly member: number;
  readonly target: Combatant;
  readonly blows: readonly { readonly enemy: Combatant; readonly blow: Impact }[];
  /** Expected, over all the enemies that it strikes. */
  readonly damage: number;
  /** What it uses up, and the harm to friends who cannot step aside, in hit points. */
  readonly waste: number;
  /** It would strike a squadmate, who must step aside first. */
  readonly hitsSquadmate: boolean;
  /** An enemy that must fall first, to open the way. */
  readonly after: Combatant | undefined;
  /** The free ones first. */
  readonly cells: number[];
  /** The least that the counterattack would cost, in hit points. */
  counterRisk: number;
}

/** What a counterattack is expected to cost a unit, in hit points. */
export function counterRiskOf(snapshot: BattleSnapshot, unit: Combatant, { counter }: Forecast): number {
  if (!counter) return 0;
  const life = effectiveHp(unit);
  return (
    Math.min(life, expectedDamage(counter)) + killChance(counter, life) * COUNTER_DEATH_PENALTY * snapshot.worthOf(unit)
  );
}

/** For each target, the member's attack with the least waste, and also its strongest if that differs. */
export function attackOptionsOf(
  snapshot: BattleSnapshot,
  mates: readonly Combatant[],
  member: number,
  moves: MoveGenerator,
): AttackOption[] {
  const { unit, cells, without } = moves;
  const stays = (other: Combatant): boolean => other !== without && !mates.includes(other);
  const byTarget = new Map<Combatant, AttackOption[]>();
  for (const { cellIndex, target, forecast, blow } of moves.actions) {
    if (!target || !forecast || snapshot.relationTo(target) !== 'enemy' || (!blow && forecast.impacts.length < 2))
      continue;
    if (!moves.isFree(cellIndex) && snapshot.inTheWay(unit, cells[cellIndex], stays)) continue;
    const blows = [];
    let [damage, waste, hitsSquadmate] = [0, forecast.cost ?? 0, false];
    for (const impact of forecast.impacts) {
      const victim = impact === blow ? target : snapshot.find(impact.unit);
      const expected = expectedDamage(impact);
      if (!victim || victim === without || expected === 0) continue;
      if (snapshot.relationTo(victim) === 'enemy') {
        blows.push({ enemy: victim, blow: impact });
        damage += expected;
      } else if (victim !== unit && snapshot.mayMove(victim) && mates.includes(victim)) hitsSquadmate = true;
      else waste += FRIENDLY_FIRE * (expected + killChance(impact, effectiveHp(victim)) * snapshot.worthOf(victim));
    }
    if (damage === 0) continue;
    const attacks = byTarget.get(target) ?? [];
    byTarget.set(target, attacks);
    const counterRisk = counterRiskOf(snapshot, unit, forecast);
    const same = attacks.find((option) => option.damage === damage && option.waste === waste);
    if (!same) {
      attacks.push({
        member,
        target,
        blows,
        damage,
        waste,
        hitsSquadmate,
        after: without,
        cells: [cells[cellIndex]],
        counterRisk,
      });
      continue;
    }
    if (moves.isFree(cellIndex)) same.cells.unshift(cells[cellIndex]);
    else same.cells.push(cells[cellIndex]);
    same.counterRisk = Math.min(same.counterRisk, counterRisk);
  }
  const kept: AttackOption[] = [];
  for (const attacks of byTarget.values()) {
    const [cheapest] = attacks.sort((a, b) => a.waste - b.waste || b.damage - a.damage);
    const strongest = attacks.reduce((best, option) => (option.damage > best.damage ? option : best));
    kept.push(cheapest);
    if (strongest !== cheapest) kept.push(strongest);
  }
  return kept;
}
