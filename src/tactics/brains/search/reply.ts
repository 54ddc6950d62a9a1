// The enemy's best try at a leader, by the same search from the other side. Threat counts each enemy's own blow, and
// misses what they can do together: fell a blocker and walk through, catch the leader in a blast, or push it off a cliff.
import type { Random } from '../../../core/random.js';
import type { Combatant } from '../../rules.js';
import { blowOn } from '../board/approach-costs.js';
import { effectiveHpAfterBleed } from '../board/combatant.js';
import { maxDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { PlannedTurn } from '../memory/memory.js';
import { attackRadiusOf } from '../threat/threat.js';
import { aimToFell } from './aims.js';
import { Climber } from './climber.js';
import { Position } from './position.js';
import { fallChance } from './tally.js';

const MAX_ATTACKERS = 5;
/** With more allies than this yet to act, the enemy's turn is too far off to foresee. */
const MAX_WAITING = 8;
/** The work allowed for each attacker. */
const WORK_EACH = 14;
const THOROUGH_CLIMBS = 3;
/** How much harm to the leader's allies counts, in a climb that is keen on it. */
const KEEN = 0.25;

/** The most that a side could deal to a unit, if nothing stood in the way of those `within` their reach of it. */
export function mostDamageTo(
  snapshot: BattleSnapshot,
  victim: Combatant,
  side: readonly Combatant[],
  within = 0,
): number {
  let sum = 0;
  for (const unit of side) {
    const reach = attackRadiusOf(snapshot, unit, 1) + (unit.area ?? 0) + within;
    if (snapshot.gap(unit, victim) <= reach) sum += maxDamage(blowOn(snapshot, unit, victim) ?? {});
  }
  return sum;
}

export class ReplySearch {
  private readonly random: Random;
  private readonly effort: number;
  /** A game with setups may fell a leader with less damage than its hit points. */
  private readonly hasSetups: boolean;
  /** The last reply that worked, which often works again. */
  private refutation: PlannedTurn[] = [];

  constructor(random: Random, effort: number, hasSetups: boolean) {
    this.random = random;
    this.effort = effort;
    this.hasSetups = hasSetups;
  }

  /** The chance that the best reply found fells a leader. A `thorough` search is for the line that is to be played. */
  *chanceOn(position: Position, leader: Combatant, thorough: boolean): Generator<void, number> {
    const snapshot = position.focus();
    const most = mostDamageTo(snapshot, leader, snapshot.enemies);
    const isEnough = most >= effectiveHpAfterBleed(leader);
    if (!isEnough && (thorough || !this.hasSetups)) return 0;
    const root = this.enemyTurn(position, leader);
    if (!root) return 0;
    const { meter, members } = root.tree;
    for (let climbs = 0; climbs < (thorough ? THOROUGH_CLIMBS * this.effort : 1); climbs++) {
      // Every other climb is keen on kills, since a reply that threat has missed mostly begins with one.
      const aim = aimToFell([leader], undefined, thorough && climbs % 2 === 0 ? KEEN : undefined);
      const climber = new Climber(root, aim, this.random);
      const until = meter.work + WORK_EACH * members.size * (thorough ? 1.5 : 1);
      const { line } = yield* climber.climb(climber.play(thorough ? [] : this.refutation), until);
      const chance = fallChance(line, leader.id);
      if (chance === 0) continue;
      this.refutation = line.line.map(({ turn }) => turn as PlannedTurn);
      return chance;
    }
    return 0;
  }

  /** The position once the allies that are left have waited, if enemies near the leader are then ready. */
  private enemyTurn({ snapshot, tree }: Position, leader: Combatant): Position | undefined {
    const { rules, scratch, meter } = tree;
    const isAlly = (id: string): boolean => snapshot.allies.some((ally) => ally.id === id);
    let { state, ready } = snapshot;
    if (ready.filter(isAlly).length > MAX_WAITING) return undefined;
    for (let waited = 0; waited < MAX_WAITING && isAlly(ready[0]); waited++) {
      const unit = rules.units(state).find(({ id }) => id === ready[0]) as Combatant;
      state = rules.outcome?.(state, unit, []);
      ready = rules.turn(state).ready;
    }
    const isNear = (enemy: Combatant): boolean =>
      ready.includes(enemy.id) && snapshot.gap(enemy, leader) <= 2 * attackRadiusOf(snapshot, enemy, 1);
    const attackers = snapshot.nearest(leader, 'enemies', MAX_ATTACKERS, { where: isNear });
    if (attackers.length === 0) return undefined;
    const members = new Map(attackers.map(({ id }) => [id, { mustAttack: false }]));
    return new Position({ rules, scratch, meter, members, team: attackers[0].team }, state);
  }
}
