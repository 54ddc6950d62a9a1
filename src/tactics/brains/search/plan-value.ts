// The value of a whole line, in hit points. It has the terms of a single turn's score, with each unit's own weights. It
// leaves out those that only guess at what allies will do, such as `teamwork` and `rescue`, since a line shows that.
import type { Combatant } from '../../rules.js';
import { blowOn } from '../board/approach-costs.js';
import { effectiveHp, maxHpOf, sizeOf } from '../board/combatant.js';
import { expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { isTelling } from '../scoring/action-terms.js';
import { FOCUS } from '../scoring/evaluator.js';
import { VICTORY_VALUE } from '../scoring/position-terms.js';
import { DEFAULT_WEIGHTS, ScoreBuilder, type ScoreTerm, TURN_VALUE, type Weights } from '../scoring/weights.js';
import { exposureOf, type OpeningThreat } from './exposure.js';
import type { Member } from './member.js';
import type { PlayedTurn, Position, UnitToll } from './position.js';
import type { ReplySearch } from './reply.js';
import { fallChance, tallyOf } from './tally.js';

/** What it costs to lose a unit in the team's own phase, as a multiple of its worth. */
const OWN_DEATH = 2.5;
/** The least weight of that loss, however little caution a team has left. */
const LEAST_CARE = 0.3;
/** How much of a lasting change in a unit's blows counts, for the next turn that it may get to strike one. */
const LASTING = 0.3;
/** The risk to this many allies besides the members is weighed. */
const MAX_BYSTANDERS = 4;

export class PlanValue {
  readonly leaders: readonly Combatant[];
  private readonly start: BattleSnapshot;
  private readonly members: ReadonlyMap<string, Member>;
  private readonly opening: OpeningThreat;
  private readonly replies: ReplySearch;
  private readonly isFoggy: boolean;
  /** The ids of the allies whose risk counts. */
  private readonly guarded: string[];
  private readonly gains = new Map<Position, number>();
  private readonly risks = new Map<Position, readonly ScoreTerm[]>();
  private readonly refuted = new Map<Position, number>();

  constructor(
    start: BattleSnapshot,
    members: ReadonlyMap<string, Member>,
    opening: OpeningThreat,
    replies: ReplySearch,
    isFoggy: boolean,
  ) {
    const [{ unit }] = members.values();
    const isStill = (ally: Combatant): boolean => !members.has(ally.id) && !start.mayMove(ally);
    this.start = start;
    this.members = members;
    this.opening = opening;
    this.replies = replies;
    this.isFoggy = isFoggy;
    this.leaders = start.allies.filter((ally) => ally.leader && (members.has(ally.id) || isStill(ally)));
    const bystanders = start.nearest(unit, 'allies', MAX_BYSTANDERS, { where: isStill });
    this.guarded = [...members.keys(), ...[...this.leaders, ...bystanders].map(({ id }) => id)];
  }

  /** A line's value, or any number under `floor` if it is less than that. Risk is costly, and can only lower it. */
  of(line: Position, floor: number): number {
    let value = this.gains.get(line);
    if (value === undefined) {
      const builder = new ScoreBuilder();
      this.weighGains(line, builder);
      value = builder.total;
      this.gains.set(line, value);
    }
    if (value < floor) return value;
    for (const [, amount, weight] of this.risksOf(line)) value += amount * weight;
    return value;
  }

  /** What the enemy's best reply takes off a line's value, beyond the threat already counted. 0 or less. */
  *afterReply(line: Position, thorough = false): Generator<void, number> {
    let loss = this.refuted.get(line);
    if (loss !== undefined && (loss < 0 || !thorough)) return loss;
    loss = 0;
    const goesOn = 1 - this.winChance(line);
    const ids = goesOn > 0 ? this.leaders.map(({ id }) => id) : [];
    for (const { unit, deathChance } of exposureOf(line, ids, this.opening)) {
      const chance = deathChance < 1 ? yield* this.replies.chanceOn(line, unit, thorough) : 0;
      loss -= goesOn * Math.max(0, chance - deathChance) * this.weightsOf(unit.id).death * this.worthOf(unit);
    }
    this.refuted.set(line, loss);
    return loss;
  }

  /** What is known so far of the reply to a line. */
  knownReply(line: Position): number {
    return this.refuted.get(line) ?? 0;
  }

  termsOf(line: Position): ScoreTerm[] {
    const builder = new ScoreBuilder();
    builder.entries = [];
    this.weighGains(line, builder);
    builder.add('reply', 1, this.knownReply(line));
    const sums = new Map<string, number>();
    for (const [name, amount, weight] of [...builder.entries, ...this.risksOf(line)])
      sums.set(name, (sums.get(name) ?? 0) + amount * weight);
    return [...sums].map(([name, sum]) => [name, sum, 1]);
  }

  /** The chance that the line wins the battle. In fog, nobody can know that the last enemy has fallen. */
  winChance(line: Position): number {
    const { ready, allies, enemies, goals, arena } = line.snapshot;
    if (ready.length > 0) return 0;
    const { tolls, killsChance, setupChance } = tallyOf(line);
    const fallen = [...tolls.values()].filter(({ isGone }) => isGone);
    if (allies.length === 0 || fallen.some(({ unit, isEnemy }) => unit.leader && !isEnemy)) return 0;
    const leader = fallen.find(({ unit }) => unit.leader);
    if (leader) return fallChance(line, leader.unit.id);
    const hasArrived = goals.some(
      (goal) =>
        goal.kind === 'reach' &&
        allies.some(
          (ally) =>
            (goal.unit ?? ally.id) === ally.id &&
            goal.cells.some((at) => arena.gap(ally.at, sizeOf(ally), at, 1) === 0),
        ),
    );
    if (hasArrived) return killsChance * setupChance;
    if (enemies.length > 0 || this.isFoggy) return 0;
    return fallen.reduce((chance, { unit, isEnemy }) => chance * (isEnemy ? fallChance(line, unit.id) : 1), 1);
  }

  private weightsOf(id: string): Weights {
    return this.members.get(id)?.weights ?? DEFAULT_WEIGHTS;
  }

  /** To lose a leader is to lose the battle. */
  private worthOf(ally: Combatant): number {
    return ally.leader ? VICTORY_VALUE * this.start.typicalHp : this.start.worthOf(ally);
  }

  private weighGains(end: Position, builder: ScoreBuilder): void {
    const { start } = this;
    const { line } = end;
    builder.add('victory', 2 * VICTORY_VALUE, this.winChance(end) * start.typicalHp);
    for (const toll of tallyOf(end).tolls.values()) this.weighToll(toll, builder);
    for (const { parent, turn } of line) this.weighTurn(end, parent as Position, turn as PlayedTurn, builder);
    for (const [id, member] of this.members) {
      const at = end.snapshot.find(id)?.at;
      const cell = at ? start.arena.cell(at) : line.findLast(({ turn }) => turn?.unit === id)?.turn?.cell;
      if (cell !== undefined) builder.add('position', 1, member.scoreAt(cell));
    }
  }

  private weighToll({ unit, isEnemy, by, damage, healed, deathChance }: UnitToll, builder: ScoreBuilder): void {
    const weights = this.weightsOf(by);
    if (isEnemy) {
      const worth = this.start.worthOf(unit);
      builder.add('kill', weights.kill, deathChance * worth);
      builder.add('damage', weights.damage, damage - healed);
      builder.add('value', weights.value, (damage / effectiveHp(unit)) * worth);
      if (unit.leader || unit.healer) builder.add('prize', weights.prize, damage);
      return;
    }
    const share = this.start.relationTo(unit) === 'ally' ? 1 : 0.5;
    const [name, weight] = by === unit.id ? ['counter', weights.counter] : ['friendlyFire', weights.friendlyFire];
    builder.add(name, weight, -damage * share);
    const care = unit.leader ? 1 : Math.max(LEAST_CARE, Math.min(1, weight));
    builder.add('losses', care, -deathChance * OWN_DEATH * this.worthOf(unit) * share);
    const urgency = (1.5 - unit.hp / maxHpOf(unit)) * (unit.leader ? 2 : 1);
    if (share === 1) builder.add('heal', weights.heal, healed * urgency);
  }

  /** What a turn does that the units' hit points do not show. */
  private weighTurn(end: Position, { snapshot }: Position, turn: PlayedTurn, builder: ScoreBuilder): void {
    const { rules, state, arena } = snapshot;
    const { typicalHp } = this.start;
    const { forecast, target, blow } = turn.candidate;
    const member = this.members.get(turn.unit) as Member;
    const { weights } = member;
    const extra = rules.terms?.(state, turn.actor, arena.point(turn.cell), forecast?.step);
    if (extra) for (const name of Object.keys(extra).sort()) builder.add(name, 1, extra[name]);
    if (!forecast || turn.action === null) return;
    builder.add('errand', 1, member.errandValue(turn.action));
    builder.add('cost', weights.cost, -(forecast.cost ?? 0) * member.thrift);
    builder.add('summons', weights.effect, (forecast.summons ?? 0) * typicalHp);
    if (blow?.unit === member.focus) builder.add('focus', FOCUS, typicalHp);
    // An action that turns out to do nothing must not tie with waiting.
    builder.add('effort', weights.effort, -typicalHp);
    for (const { unit, chance = 1, stun = 0, lingering = 0 } of forecast.impacts) {
      const other = stun || lingering ? end.snapshot.find(unit) : undefined;
      if (!other) continue;
      const later = Math.max(other.hp - maxHpOf(other), Math.min(other.hp, lingering));
      const harm = chance * (stun * TURN_VALUE * typicalHp * (other.value ?? 1) + later);
      builder.add('effect', weights.effect, snapshot.relationTo(other) === 'enemy' ? harm : -harm);
    }
    if (!isTelling(forecast))
      builder.add('effect', weights.effect, LASTING * this.lastingEdge(end, (target ?? turn.actor).id));
  }

  /** How much harder the team's blows have become between a unit and its nearest foe, as from a buff that lasts. */
  private lastingEdge(end: Position, id: string): number {
    const { root } = end;
    const unit = end.snapshot.find(id);
    if (!unit) return 0;
    const isOurs = end.snapshot.relationTo(unit) === 'ally';
    const [foe] = end.snapshot.nearest(unit, isOurs ? 'enemies' : 'allies', 1);
    if (!foe || end.snapshot.gap(unit, foe) > 2 * (unit.move + foe.move)) return 0;
    const [striker, struck] = isOurs ? [unit, foe] : [foe, unit];
    const [was, against] = [root.snapshot.find(striker.id), root.snapshot.find(struck.id)];
    if (!was || !against) return 0;
    const now = expectedDamage(blowOn(end.focus(), striker, struck) ?? {});
    return now - expectedDamage(blowOn(root.focus(), was, against) ?? {});
  }

  private risksOf(line: Position): readonly ScoreTerm[] {
    const known = this.risks.get(line);
    if (known) return known;
    const builder = new ScoreBuilder();
    builder.entries = [];
    const goesOn = 1 - this.winChance(line);
    const isStandoff =
      this.members.get(this.guarded[0])?.isStandoff && !line.line.some(({ turn }) => turn?.candidate.blow);
    for (const each of goesOn > 0 ? exposureOf(line, this.guarded, this.opening, isStandoff) : []) {
      const { unit, damage, riposte, deathChance, attention } = each;
      const weights = this.members.get(unit.id)?.weights ?? this.weightsOf(this.guarded[0]);
      builder.add('threat', weights.threat, -goesOn * damage);
      builder.add('riposte', Math.min(weights.riposte, weights.threat), goesOn * riposte);
      const weight = unit.leader ? this.weightsOf(unit.id).death : weights.death;
      builder.add('death', weight, -goesOn * deathChance * attention * this.worthOf(unit));
    }
    this.risks.set(line, builder.entries);
    return builder.entries;
  }
}
