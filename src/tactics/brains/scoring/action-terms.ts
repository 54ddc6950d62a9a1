// The terms that depend on a unit's action.
import type { Combatant, Impact } from '../../rules.js';
import type { Choice, Options } from '../board/move-generator.js';
import { chanceToFell, mostDamage } from '../board/probability.js';
import { lifeAheadOf, lifeOf, maxHpOf, type Scene } from '../board/snapshot.js';
import { riskOf } from '../squad/attack-options.js';
import type { Squad } from '../squad/squad.js';
import type { Danger } from '../threat/unit-risk.js';
import { type Tally, TURN, type Weights } from './weights.js';

/** How much of a kill's credit is lost when the team's plan has others make it. */
const POACHING = 0.8;

export class Deed {
  private readonly scene: Scene;
  private readonly options: Options;
  private readonly weights: Weights;
  private readonly danger: Danger;
  private readonly squad: Squad;
  private readonly member: number;

  constructor(scene: Scene, squad: Squad, member: number, weights: Weights, danger: Danger) {
    this.scene = scene;
    this.options = squad.members[member];
    this.weights = weights;
    this.danger = danger;
    this.squad = squad;
    this.member = member;
  }

  /** Why an action is not worth weighing, if it is not. */
  flaw(choice: Choice): string | undefined {
    const { forecast, target, blow } = choice;
    if (!forecast || forecast.impacts.length === 0) return undefined;
    for (const impact of forecast.impacts) {
      const victim = impact === blow ? undefined : this.victimOf(choice, impact);
      if (victim?.leader && this.scene.stanceTo(victim) === 'ally' && this.chanceToFell(impact, victim) >= 0.5) {
        return `it would fell ${victim.id}, a leader`;
      }
    }
    if (blow) return undefined;
    const does = (impact: Impact): boolean =>
      impact.chance !== 0 && Boolean(impact.damage || impact.heal || impact.stun || impact.shield || impact.lingering);
    if (forecast.impacts.some(does)) return undefined;
    return target && this.scene.stanceTo(target) === 'enemy' ? 'it does no damage' : 'it does no good';
  }

  victimOf({ target }: Choice, impact: Impact): Combatant | undefined {
    return target?.id === impact.unit ? target : this.scene.find(impact.unit);
  }

  chanceToFell(impact: Impact, victim: Combatant): number {
    return chanceToFell(impact, lifeOf(victim));
  }

  /** The chance that the target is in a state to strike back. */
  chanceOfCounter({ forecast, target }: Choice): number {
    const impact = forecast?.counter && forecast.impacts.find(({ unit }) => unit === target?.id);
    if (!impact || !target) return forecast?.counter ? 1 : 0;
    return 1 - (impact.stun ? (impact.chance ?? 1) : this.chanceToFell(impact, target));
  }

  weigh(choice: Choice, tally: Tally): void {
    const { scene, weights } = this;
    const { unit } = this.options;
    const { forecast } = choice;
    if (!forecast) return;
    for (const impact of forecast.impacts) {
      const victim = this.victimOf(choice, impact);
      if (victim && scene.stanceTo(victim) === 'enemy') this.weighHarm(choice, impact, victim, tally);
      else if (victim) this.weighHelp(choice, impact, victim, tally);
    }
    if (forecast.counter)
      tally.add('counter', weights.counter, -this.chanceOfCounter(choice) * riskOf(scene, unit, forecast));
    // There is no point in saving for a turn that the unit will not live to see.
    if (forecast.cost) tally.add('cost', weights.cost, -forecast.cost * (1 - this.danger.leastPeril()));
  }

  private weighHarm(choice: Choice, impact: Impact, enemy: Combatant, tally: Tally): void {
    const { scene, weights, squad, member } = this;
    const { chance = 1, stun = 0, lingering = 0, heal = 0, shield = 0 } = impact;
    const life = lifeOf(enemy);
    const credit = 1 - POACHING * squad.doom(member, enemy);
    const worth = scene.worthOf(enemy) * credit;
    const damage = chance * Math.min(life, mostDamage(impact));
    const kill = this.chanceToFell(impact, enemy);
    tally.add('kill', weights.kill, kill * worth);
    tally.add('damage', weights.damage, damage - chance * (heal + shield));
    tally.add('value', weights.value, (damage / life) * worth);
    if (enemy.leader || enemy.healer) tally.add('prize', weights.prize, damage);
    const cell = this.options.cells[choice.stop];
    const joint = damage > 0 && kill < 1 ? squad.jointKill(member, cell, enemy, impact) : undefined;
    const assist = joint ? (joint.chance - kill) * joint.share : 0;
    tally.add('teamwork', weights.teamwork, assist * worth + (kill + assist) * credit * squad.breach(enemy));
    tally.add('rescue', weights.rescue, Math.max(kill + assist, stun ? chance : 0) * credit * squad.stakeIn(enemy));
    if (stun === 0 && lingering === 0) return;
    // A stun is wasted on an enemy that is too far away to use its turn.
    const near = this.danger.threat.enemies.indexOf(enemy);
    const engaged = near >= 0 && this.danger.threat.mightHit(near, this.options.unit, cell);
    const stopped = stun * TURN * scene.scale * (enemy.value ?? 1) * (engaged ? 1 : 0.3);
    tally.add('effect', weights.effect, (chance - kill) * (stopped + Math.min(life - damage, lingering)));
  }

  private weighHelp(choice: Choice, impact: Impact, friend: Combatant, tally: Tally): void {
    const { scene, weights, danger } = this;
    const { chance = 1, stun = 0, lingering = 0, shield = 0 } = impact;
    const life = lifeOf(friend);
    const isAlly = scene.stanceTo(friend) === 'ally';
    const lost = Math.min(life, mostDamage(impact) + Math.max(0, lingering)) + stun * TURN * scene.scale;
    const harm = chance * lost + this.chanceToFell(impact, friend) * scene.worthOf(friend);
    tally.add('friendlyFire', weights.friendlyFire, -harm * (isAlly ? 1 : 0.5));
    const missing = maxHpOf(friend) - friend.hp;
    const heal = Math.min(missing, impact.heal ?? 0);
    if (!isAlly || (heal === 0 && shield === 0 && lingering >= 0)) return;
    const menaces = friend === this.options.unit ? danger.at(this.options.cells[choice.stop]) : danger.onAlly(friend);
    const blows = danger.damage(menaces, false);
    const urgency = (0.5 + missing / maxHpOf(friend)) * (friend.leader ? 2 : 1) * (blows > 0 ? 1.25 : 1);
    const ahead = lifeAheadOf(friend);
    const saved = danger.peril(menaces, ahead) - danger.peril(menaces, ahead + heal + shield);
    const later = Math.min(shield, blows) + Math.min(Math.max(0, -lingering), missing - heal + blows);
    tally.add('heal', weights.heal, chance * heal * urgency);
    tally.add('rescue', weights.rescue, chance * saved * scene.worthOf(friend));
    tally.add('effect', weights.effect, chance * later);
  }
}
