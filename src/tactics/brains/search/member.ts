// What a search needs to know of one unit's own brain: its weights, and what it makes of each cell.
import type { Combatant } from '../../rules.js';
import { keyOf, type MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { EffectiveWeights } from '../scoring/effective-weights.js';
import { PositionScorer } from '../scoring/position-terms.js';
import { ScoreBuilder, type Weights } from '../scoring/weights.js';
import { Squad } from '../squad/squad.js';
import { UnitRisk } from '../threat/unit-risk.js';

export class Member {
  readonly unit: Combatant;
  readonly weights: Weights;
  readonly mustAttack: boolean;
  readonly focus: string | null;
  readonly isStandoff: boolean;
  /** How much it cares to save a scarce action, from 0 to 1. There is no point in that for a unit about to fall. */
  readonly thrift: number;
  private readonly snapshot: BattleSnapshot;
  private readonly cellScores = new Map<number, number>();
  private readonly reached: readonly number[];
  /** By action, what opening a door or taking a side goal is worth. */
  private readonly errands = new Map<string, number>();

  constructor(snapshot: BattleSnapshot, moves: MoveGenerator, effective: EffectiveWeights) {
    this.unit = moves.unit;
    this.weights = effective.weights;
    this.mustAttack = effective.mustAttack;
    this.focus = effective.focus;
    this.isStandoff = effective.isStandoff;
    this.snapshot = snapshot;
    this.reached = moves.cells;
    // The search sees for itself whom a unit screens or crowds, so those estimates are left out.
    const weights = { ...effective.weights, screen: 0 };
    const unitRisk = new UnitRisk(snapshot, new Squad(snapshot, [moves]), 0);
    const scorer = new PositionScorer(snapshot, moves, unitRisk, undefined, { ...effective, weights });
    this.thrift = moves.actions.some(({ forecast }) => forecast?.cost) ? 1 - unitRisk.leastDeathChance() : 1;
    const builder = new ScoreBuilder();
    for (const [cellIndex, cell] of moves.cells.entries()) {
      builder.total = 0;
      scorer.weigh(cellIndex, builder);
      scorer.weighErrands(cellIndex, undefined, builder);
      if (weights.escape > 0) builder.add('escape', weights.escape, -unitRisk.entrapment(cell) * snapshot.typicalHp);
      this.cellScores.set(cell, builder.total);
    }
    for (const { cellIndex, forecast } of moves.actions) {
      if (!forecast || (!forecast.opens && forecast.takes === undefined)) continue;
      builder.total = -weights.objective * scorer.sideGainOf(cellIndex, undefined);
      scorer.weighErrands(cellIndex, forecast, builder);
      this.errands.set(keyOf(forecast.step), builder.total);
    }
  }

  /** In hit points. A cell that was out of reach at first counts as the nearest that was not, short of a victory. */
  scoreAt(cell: number): number {
    let score = this.cellScores.get(cell);
    if (score === undefined) {
      const { arena, typicalHp } = this.snapshot;
      const gapTo = (other: number): number => arena.gap(arena.point(cell), 1, arena.point(other), 1);
      const nearest = this.reached.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
      score = Math.min(typicalHp, this.cellScores.get(nearest) ?? 0);
      this.cellScores.set(cell, score);
    }
    return score;
  }

  errandValue(action: string): number {
    return this.errands.get(action) ?? 0;
  }
}
