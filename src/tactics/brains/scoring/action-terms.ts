// The terms that depend on a unit's action.
import type { AnyStep, Combatant, Forecast, Impact } from '../../rules.js';
import { effectiveHp, effectiveHpAfterBleed, maxHpOf } from '../board/combatant.js';
import type { Candidate, MoveGenerator } from '../board/move-generator.js';
import { killChance, maxDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { counterRiskOf } from '../squad/attack-options.js';
import type { Squad } from '../squad/squad.js';
import type { UnitRisk } from '../threat/unit-risk.js';
import { type ScoreBuilder, TURN_VALUE, type Weights } from './weights.js';

/** How much of a kill's credit is lost when the team's plan has others make it. */
const KILL_STEAL_PENALTY = 0.8;

/** Whether a forecast names anything that scoring can put a value on. */
export function isTelling({ impacts, summons, opens, takes }: Forecast): boolean {
  const does = (impact: Impact): boolean =>
    impact.chance !== 0 && Boolean(impact.damage || impact.heal || impact.stun || impact.shield || impact.lingering);
  return impacts.some(does) || Boolean(summons || opens?.length) || takes !== undefined;
}

export class ActionScorer {
  private readonly snapshot: BattleSnapshot;
  private readonly moves: MoveGenerator;
  private readonly weights: Weights;
  private readonly unitRisk: UnitRisk;
  private readonly squad: Squad;
  private readonly member: number;

  constructor(snapshot: BattleSnapshot, squad: Squad, member: number, weights: Weights, unitRisk: UnitRisk) {
    this.snapshot = snapshot;
    this.moves = squad.members[member];
    this.weights = weights;
    this.unitRisk = unitRisk;
    this.squad = squad;
    this.member = member;
  }

  /** Why an action is ruled out without being scored, or nothing if it is allowed. */
  vetoReason(candidate: Candidate): string | undefined {
    const { forecast, target, blow } = candidate;
    if (!forecast || forecast.impacts.length === 0) return undefined;
    for (const impact of forecast.impacts) {
      const victim = impact === blow ? undefined : this.victimOf(candidate, impact);
      if (victim?.leader && this.snapshot.relationTo(victim) === 'ally' && this.killChance(impact, victim) >= 0.5) {
        return `it would fell ${victim.id}, a leader`;
      }
    }
    if (blow) return undefined;
    if (isTelling(forecast) || this.isPriced(candidate)) return undefined;
    return target && this.snapshot.relationTo(target) === 'enemy' ? 'it does no damage' : 'it does no good';
  }

  victimOf({ target }: Candidate, impact: Impact): Combatant | undefined {
    return target?.id === impact.unit ? target : this.snapshot.find(impact.unit);
  }

  killChance(impact: Impact, victim: Combatant): number {
    return killChance(impact, effectiveHp(victim));
  }

  /** The chance that the target is in a state to strike back. */
  chanceOfCounter({ forecast, target }: Candidate): number {
    const impact = forecast?.counter && forecast.impacts.find(({ unit }) => unit === target?.id);
    if (!impact || !target) return forecast?.counter ? 1 : 0;
    return 1 - (impact.stun ? (impact.chance ?? 1) : this.killChance(impact, target));
  }

  weigh(candidate: Candidate, builder: ScoreBuilder): void {
    const { snapshot, weights } = this;
    const { unit } = this.moves;
    const { forecast } = candidate;
    if (!forecast) return;
    for (const impact of forecast.impacts) {
      const victim = this.victimOf(candidate, impact);
      if (victim && snapshot.relationTo(victim) === 'enemy') this.weighHarm(candidate, impact, victim, builder);
      else if (victim) this.weighHelp(candidate, impact, victim, builder);
    }
    if (forecast.counter)
      builder.add(
        'counter',
        weights.counter,
        -this.chanceOfCounter(candidate) * counterRiskOf(snapshot, unit, forecast),
      );
    if (forecast.summons) builder.add('summons', weights.effect, forecast.summons * snapshot.typicalHp);
    // There is no point in saving for a turn that the unit will not live to see.
    if (forecast.cost) builder.add('cost', weights.cost, -forecast.cost * (1 - this.unitRisk.leastDeathChance()));
  }

  /** Whether the host's own terms count an action as better than none. */
  private isPriced({ cellIndex, forecast }: Candidate): boolean {
    const { rules, state, arena } = this.snapshot;
    const { unit, cells } = this.moves;
    const priceOf = (step: AnyStep | undefined): number =>
      Object.values(rules.terms?.(state, unit, arena.point(cells[cellIndex]), step) ?? {}).reduce((a, b) => a + b, 0);
    return priceOf(forecast?.step) > priceOf(undefined);
  }

  private weighHarm(candidate: Candidate, impact: Impact, enemy: Combatant, builder: ScoreBuilder): void {
    const { snapshot, weights, squad, member } = this;
    const { chance = 1, stun = 0, lingering = 0, heal = 0, shield = 0 } = impact;
    const life = effectiveHp(enemy);
    const credit = 1 - KILL_STEAL_PENALTY * squad.plannedKillChance(member, enemy);
    const worth = snapshot.worthOf(enemy) * credit;
    const damage = chance * Math.min(life, maxDamage(impact));
    const kill = this.killChance(impact, enemy);
    builder.add('kill', weights.kill, kill * worth);
    builder.add('damage', weights.damage, damage - chance * (heal + shield));
    builder.add('value', weights.value, (damage / life) * worth);
    if (enemy.leader || enemy.healer) builder.add('prize', weights.prize, damage);
    const cell = this.moves.cells[candidate.cellIndex];
    const joint = damage > 0 && kill < 1 ? squad.jointKill(member, cell, enemy, impact) : undefined;
    const assist = joint ? (joint.chance - kill) * joint.share : 0;
    builder.add('teamwork', weights.teamwork, assist * worth + (kill + assist) * credit * squad.openingValue(enemy));
    builder.add(
      'rescue',
      weights.rescue,
      Math.max(kill + assist, stun ? chance : 0) * credit * squad.rescueValue(enemy),
    );
    if (stun === 0 && lingering === 0) return;
    // A stun is wasted on an enemy that is too far away to use its turn.
    const near = this.unitRisk.threat.enemies.indexOf(enemy);
    const engaged = near >= 0 && this.unitRisk.threat.mightHit(near, this.moves.unit, cell);
    const stopped = stun * TURN_VALUE * snapshot.typicalHp * (enemy.value ?? 1) * (engaged ? 1 : 0.3);
    builder.add('effect', weights.effect, (chance - kill) * (stopped + Math.min(life - damage, lingering)));
  }

  private weighHelp(candidate: Candidate, impact: Impact, friend: Combatant, builder: ScoreBuilder): void {
    const { snapshot, weights, unitRisk } = this;
    const { chance = 1, stun = 0, lingering = 0, shield = 0 } = impact;
    const life = effectiveHp(friend);
    const isAlly = snapshot.relationTo(friend) === 'ally';
    const lost = Math.min(life, maxDamage(impact) + Math.max(0, lingering)) + stun * TURN_VALUE * snapshot.typicalHp;
    const harm = chance * lost + this.killChance(impact, friend) * snapshot.worthOf(friend);
    builder.add('friendlyFire', weights.friendlyFire, -harm * (isAlly ? 1 : 0.5));
    const missing = maxHpOf(friend) - friend.hp;
    const heal = Math.min(missing, impact.heal ?? 0);
    if (!isAlly || (heal === 0 && shield === 0 && lingering >= 0)) return;
    const incoming =
      friend === this.moves.unit ? unitRisk.at(this.moves.cells[candidate.cellIndex]) : unitRisk.onAlly(friend);
    const expectedHarm = unitRisk.damage(incoming, false);
    const urgency = (0.5 + missing / maxHpOf(friend)) * (friend.leader ? 2 : 1) * (expectedHarm > 0 ? 1.25 : 1);
    const ahead = effectiveHpAfterBleed(friend);
    const saved = unitRisk.deathChance(incoming, ahead) - unitRisk.deathChance(incoming, ahead + heal + shield);
    const later = Math.min(shield, expectedHarm) + Math.min(Math.max(0, -lingering), missing - heal + expectedHarm);
    builder.add('heal', weights.heal, chance * heal * urgency);
    builder.add('rescue', weights.rescue, chance * saved * snapshot.worthOf(friend));
    builder.add('effect', weights.effect, chance * later);
  }
}
