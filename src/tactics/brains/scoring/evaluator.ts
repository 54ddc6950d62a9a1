// Scores every cell, action and target of one unit. Risk is the expensive part of a score and can only lower it, so it
// is computed only for candidates that could still be the best.

import { effectiveHp, effectiveHpAfterBleed } from '../board/combatant.js';
import { type Candidate, type MoveGenerator, stopAt } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { Squad } from '../squad/squad.js';
import { UnitRisk } from '../threat/unit-risk.js';
import { ActionScorer } from './action-terms.js';
import type { EffectiveWeights } from './effective-weights.js';
import { PositionScorer } from './position-terms.js';
import { ScoreBuilder, type ScoreTerm } from './weights.js';

export interface ScoredCandidate {
  readonly candidate: Candidate;
  /** It leaves out risk until `hasRisk` is set. */
  score: number;
  hasRisk: boolean;
  readonly noise: number;
  plan?: number;
}

/** What an attack on the team's agreed target is worth, in typical units. */
export const FOCUS = 0.4;
/** At this chance of death, a side goal is worth nothing. */
const TOO_DEADLY = 0.25;

export class Evaluator {
  readonly moves: MoveGenerator;
  readonly positionScorer: PositionScorer;
  readonly scored: ScoredCandidate[] = [];
  ruledOut: { readonly candidate: Candidate; readonly vetoReason: string }[] = [];
  private readonly snapshot: BattleSnapshot;
  private readonly effective: EffectiveWeights;
  private readonly unitRisk: UnitRisk;
  private readonly actionScorer: ActionScorer;
  private readonly builder = new ScoreBuilder();

  constructor(snapshot: BattleSnapshot, squad: Squad, member: number, effective: EffectiveWeights) {
    const moves = squad.members[member];
    const { weights } = effective;
    this.snapshot = snapshot;
    this.moves = moves;
    this.effective = effective;
    this.unitRisk = new UnitRisk(snapshot, squad, member, effective.isStandoff);
    this.positionScorer = new PositionScorer(snapshot, moves, this.unitRisk, squad.claims(member), effective);
    this.actionScorer = new ActionScorer(snapshot, squad, member, weights, this.unitRisk);
    this.scoreAll();
    snapshot.meter.addCells(this.scored.length);
  }

  /** The first of the best, so a tie goes to the cheaper walk and the nearer target. */
  *best(): Generator<void, ScoredCandidate> {
    let best = this.addRisk(this.scored.reduce((top, each) => (each.score > top.score ? each : top)));
    for (const each of this.scored) {
      if (each.score <= best.score) continue;
      if (this.addRisk(each).score > best.score) best = each;
      if (this.snapshot.meter.isDue()) yield;
    }
    return best;
  }

  /** Gives a planned turn the term `plan`, which puts it ahead of the `best` by what the plan `gains` over scoring. */
  favor(candidate: Candidate, best: ScoredCandidate, gains: number): ScoredCandidate {
    const isIt = ({ candidate: each }: ScoredCandidate): boolean =>
      each.cellIndex === candidate.cellIndex && each.forecast === candidate.forecast;
    let planned = this.scored.find(isIt);
    if (!planned) {
      planned = { candidate, score: 0, hasRisk: true, noise: 0 };
      for (const [, amount, weight] of this.termsOf(planned)) planned.score += amount * weight;
      this.scored.push(planned);
      this.ruledOut = this.ruledOut.filter((each) => each.candidate !== candidate);
    }
    planned.plan = best.score + gains - this.addRisk(planned).score;
    planned.score += planned.plan;
    return planned;
  }

  addRisk(scored: ScoredCandidate): ScoredCandidate {
    if (scored.hasRisk) return scored;
    this.builder.total = scored.score;
    this.weighRisk(scored.candidate, this.builder);
    scored.score = this.builder.total;
    scored.hasRisk = true;
    return scored;
  }

  /** Whether a candidate with no attack gives up an attack or an advance. Staying by a ward does not count. */
  isHoldingBack({ candidate: { cellIndex } }: ScoredCandidate): boolean {
    const { moves, positionScorer } = this;
    const way = positionScorer.errand?.costs ?? positionScorer.toGoal ?? positionScorer.approach;
    if (moves.canAttack || (positionScorer.toGoal && cellIndex === 0)) return true;
    if (!way) return false;
    const ahead = way.reduce((best, cost, i) => (moves.isFree(i) && cost < way[best] ? i : best), cellIndex);
    if (ahead === cellIndex) return false;
    return (
      this.unitRisk.at(moves.cells[ahead]).length > 0 ||
      (way[cellIndex] >= way[0] && this.effective.weights.escort === 0)
    );
  }

  /** The terms that add up to a candidate's score. */
  termsOf({ candidate, noise, plan = 0 }: ScoredCandidate): ScoreTerm[] {
    const builder = new ScoreBuilder();
    builder.entries = [];
    this.positionScorer.weigh(candidate.cellIndex, builder);
    this.weighAction(candidate, noise, builder);
    this.weighRisk(candidate, builder);
    builder.add('plan', 1, plan);
    return builder.entries;
  }

  private scoreAll(): void {
    const { moves, effective, builder } = this;
    const random = effective.noiseStream;
    const isAllowed = (candidate: Candidate): boolean =>
      moves.isFree(candidate.cellIndex) && !this.actionScorer.vetoReason(candidate);
    // No order to attack makes a leader throw the battle away.
    const isBearable = ({ cellIndex }: Candidate): boolean =>
      !moves.unit.leader ||
      this.unitRisk.deathChance(this.unitRisk.at(moves.cells[cellIndex]), effectiveHpAfterBleed(moves.unit)) === 0;
    const attackOnly =
      effective.mustAttack &&
      moves.actions.some((candidate) => candidate.blow && isAllowed(candidate) && isBearable(candidate));
    const positionScores: number[] = [];
    const consider = (candidate: Candidate): void => {
      // Noise mostly changes what a unit attacks. Plain moves get a tenth of it, so that the unit does not wander.
      const noise = random
        ? random.next() * effective.noiseScale * this.snapshot.typicalHp * (candidate.forecast ? 1 : 0.1)
        : 0;
      builder.total = positionScores[candidate.cellIndex];
      this.weighAction(candidate, noise, builder);
      this.scored.push({ candidate, score: builder.total, hasRisk: false, noise });
    };
    for (let cellIndex = 0; cellIndex < moves.cells.length; cellIndex++) {
      builder.total = 0;
      if (moves.isFree(cellIndex)) this.positionScorer.weigh(cellIndex, builder);
      positionScores.push(builder.total);
      if (moves.isFree(cellIndex) && !attackOnly && moves.harmOnWay(cellIndex) < effectiveHp(moves.unit))
        consider(stopAt(cellIndex));
    }
    for (const candidate of moves.actions) {
      if (!moves.isFree(candidate.cellIndex) || (attackOnly && !candidate.blow)) continue;
      const vetoReason = this.actionScorer.vetoReason(candidate);
      if (vetoReason) this.ruledOut.push({ candidate, vetoReason });
      else consider(candidate);
    }
  }

  private weighAction(candidate: Candidate, noise: number, builder: ScoreBuilder): void {
    const { rules, state, arena, typicalHp } = this.snapshot;
    const { unit, cells } = this.moves;
    const { cellIndex, forecast } = candidate;
    this.actionScorer.weigh(candidate, builder);
    this.positionScorer.weighErrands(cellIndex, forecast, builder);
    if (candidate.blow?.unit === this.effective.focus) builder.add('focus', FOCUS, typicalHp);
    builder.add('whim', 1, noise);
    const extra = rules.terms?.(state, unit, arena.point(cells[candidate.cellIndex]), candidate.forecast?.step);
    if (extra) for (const name of Object.keys(extra).sort()) builder.add(name, 1, extra[name]);
  }

  private weighRisk(candidate: Candidate, builder: ScoreBuilder): void {
    const { snapshot, unitRisk, actionScorer } = this;
    const { weights } = this.effective;
    const { unit, cells } = this.moves;
    if (weights.threat + weights.death + weights.escape === 0 || this.positionScorer.wins(candidate.cellIndex)) return;
    const incoming = unitRisk.at(cells[candidate.cellIndex]);
    if (incoming.length === 0) return;
    const { survivalChances, threat } = unitRisk;
    const before: [number, number][] = [];
    let battleContinues = 1;
    for (const impact of candidate.forecast?.impacts ?? []) {
      const victim = actionScorer.victimOf(candidate, impact);
      const enemy = victim ? threat.enemies.indexOf(victim) : -1;
      if (!victim || enemy < 0) continue;
      const killed = actionScorer.killChance(impact, victim);
      if (victim.leader && snapshot.enemies.every(({ team }) => team === victim.team)) battleContinues *= 1 - killed;
      before.unshift([enemy, survivalChances[enemy]]);
      survivalChances[enemy] *= 1 - (impact.stun ? (impact.chance ?? 1) : killed);
    }
    const life = Math.max(0, effectiveHpAfterBleed(unit) - this.positionScorer.harmAt(candidate.cellIndex));
    const counter = candidate.forecast?.counter;
    const counterChance = actionScorer.chanceOfCounter(candidate);
    const deathChance =
      unitRisk.deathChance(incoming, life, counter, counterChance) -
      unitRisk.deathChance([], life, counter, counterChance);
    const damage = battleContinues * Math.min(life, unitRisk.damage(incoming, !unit.leader));
    builder.add('threat', weights.threat, -damage);
    builder.add('riposte', Math.min(weights.riposte, weights.threat), Math.min(damage, unitRisk.riposte(incoming)));
    builder.add(
      'death',
      weights.death,
      -battleContinues *
        Math.max(0, deathChance) *
        (unit.leader ? 1 : unitRisk.attention(incoming)) *
        snapshot.worthOf(unit),
    );
    if (deathChance > 0) {
      const gain = Math.max(0, this.positionScorer.sideGainOf(candidate.cellIndex, candidate.forecast));
      builder.add('side goal', weights.objective, -gain * Math.min(1, deathChance / TOO_DEADLY));
    }
    if (weights.escape > 0)
      builder.add('escape', weights.escape, -unitRisk.entrapment(cells[candidate.cellIndex]) * snapshot.typicalHp);
    for (const [enemy, was] of before) survivalChances[enemy] = was;
  }
}
