// The terms that depend only on where a unit ends its move.
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant, Forecast, SideGoal } from '../../rules.js';
import { blowOn, costsToAttack, costsToCells, costsToJoin, stepsToward, type Walker } from '../board/approach-costs.js';
import { effectiveHp, maxHpOf, rangeOf, sizeOf } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { EnemyLead } from '../memory/memory.js';
import type { UnitRisk } from '../threat/unit-risk.js';
import { BodyBlocking } from './blocking.js';
import { corneringCells } from './cornering.js';
import type { EffectiveWeights } from './effective-weights.js';
import { escortLanes } from './escort-lanes.js';
import { stepsAhead } from './formation.js';
import { type Errand, errandOf, sideGoalsOf } from './side-goals.js';
import { DEFAULT_WEIGHTS, type ScoreBuilder, type Weights } from './weights.js';

/** What winning or losing by an objective is worth, in typical units. */
export const VICTORY_VALUE = 40;
/** What a turn's walk toward an objective is worth, in typical units. */
export const PROGRESS_VALUE = 0.25;
/** The least that a turn's walk toward a side goal is worth, in typical units. */
const ERRAND_PACE = 0.3;
/** What it is worth to open a door on the unit's way, in typical units: the turn that its route allowed for that. */
const DOOR = 0.3;
/** The chance that an enemy is still where it was last seen, and would see the unit. */
const STILL_THERE = 0.7;
/** Harm from the ground is certain, so no brain's temper discounts it. */
const TERRAIN_WEIGHT = 1;
/** What a death that the unit walks into costs, as a multiple of its worth. It is more than any ordinary kill gains. */
const FATAL = 6;
/** The assumed cost, in turns, of fighting through an enemy that blocks the way. */
const BLOCKED_TURNS = 3;
/** How many turns' walk a defender strays from what it holds. */
const LEASH_TURNS = 1.5;
/** In fog, how many steps a unit keeps within of its companions. */
const COMPANION_RANGE = 3;
/** Only this many of the nearest enemies are asked whether the unit can hurt them at all. */
const MAX_HARM_CHECKS = 8;

/** The unit that a bodyguard stays by. */
export function wardOf(snapshot: BattleSnapshot, unit: Combatant): Combatant | undefined {
  const nearest = (where: (ally: Combatant) => boolean | undefined): Combatant | undefined =>
    snapshot.nearest(unit, 'allies', 1, { where })[0];
  return nearest(({ id }) => id === unit.ward) ?? nearest(({ leader }) => leader) ?? nearest(({ healer }) => healer);
}

export class PositionScorer {
  /** For each of the unit's cells, the cost still to walk to its destination. */
  readonly approach: readonly number[] | undefined;
  readonly toGoal: readonly number[] | undefined;
  /** The side goal that the unit walks to, in place of its destination. */
  readonly errand: Errand | undefined;
  private readonly sideGoals: readonly SideGoal[];
  /** The costs to wherever the unit is heading, for any cells. */
  private readonly wayOf: (walker: Walker) => readonly number[] | undefined;
  private readonly walker: Walker;
  private readonly snapshot: BattleSnapshot;
  private readonly moves: MoveGenerator;
  private readonly weights: Weights;
  private readonly unitRisk: UnitRisk;
  /** For each of the unit's cells, what squadmates lose if the unit ends its move there. */
  private readonly claims: readonly number[] | undefined;
  /** The goal cells that an escorted ally must reach. */
  private readonly escorted: readonly Point[];
  /** The cells that must stay free for that ally to advance. */
  private readonly lanes: readonly number[];
  private readonly cornering: ReadonlyMap<number, number> | undefined;
  private readonly stepsAhead: ((cell: number) => number) | undefined;
  private readonly lurkers: readonly EnemyLead[];
  private readonly toHuntTarget: readonly number[] | undefined;
  private readonly toWard: readonly number[] | undefined;
  private readonly fromEnemies: readonly number[] | undefined;
  private readonly screens: ReadonlyMap<number, number>;
  private readonly holds: ReadonlyMap<number, number>;
  /** In fog, the second nearest ally, so that a pair does not stray together. */
  private readonly companion: Combatant | undefined;
  private readonly goal: readonly Point[];

  constructor(
    snapshot: BattleSnapshot,
    moves: MoveGenerator,
    unitRisk: UnitRisk,
    claims: readonly number[] | undefined,
    { weights, searchTarget, patient, corners, lurkers }: EffectiveWeights,
  ) {
    const { unit, cells } = moves;
    const { enemies } = unitRisk.threat;
    this.snapshot = snapshot;
    this.moves = moves;
    this.weights = weights;
    this.unitRisk = unitRisk;
    this.goal = snapshot.goals.flatMap((goal) =>
      goal.kind === 'reach' && (goal.unit ?? unit.id) === unit.id ? goal.cells : [],
    );
    const escorted = snapshot.goals.flatMap((goal) =>
      goal.kind === 'reach' && this.goal.length === 0 ? goal.cells : [],
    );
    this.escorted = escorted;
    this.lanes = escortLanes(snapshot, unit);
    this.claims = claims;
    this.lurkers = lurkers;
    const held = snapshot.goals.flatMap((goal) => (goal.kind === 'hold' ? goal.cells : []));
    const ward = weights.escort > 0 || unit.ward !== undefined ? wardOf(snapshot, unit) : undefined;
    const doors = snapshot.rules.doors?.(snapshot.state, unit).map((at) => snapshot.arena.cell(at));
    this.walker = { unit, cells, resumed: moves.resumed, doors };
    this.sideGoals = weights.objective > 0 ? sideGoalsOf(snapshot, unit) : [];
    const errand = patient && this.sideGoals.length > 0 ? errandOf(snapshot, this.walker) : undefined;
    this.errand = errand;
    this.wayOf = (walker) => {
      if (errand) return costsToCells(snapshot, walker, errand.goal.cells);
      if (this.goal.length > 0) return this.goalCosts(walker, patient);
      if (weights.approach === 0) return undefined;
      if (held.length === 0 || !patient)
        return this.approachCosts(walker, escorted.length > 0 ? escorted : searchTarget ? [searchTarget] : []);
      const [home, ahead] = [costsToCells(snapshot, walker, held), this.approachCosts(walker, held)];
      return home.map((cost, i) => (ahead?.[i] ?? 0) + 2 * Math.max(0, cost - LEASH_TURNS * unit.move));
    };
    if (!errand && this.goal.length > 0) this.toGoal = this.wayOf(this.walker);
    else if (!errand) this.approach = this.wayOf(this.walker);
    if (corners && this.approach && !moves.canAttack) this.cornering = corneringCells(snapshot, moves);
    this.stepsAhead = weights.threat > 0 ? stepsAhead(snapshot, unit) : undefined;
    if (weights.hunt > 0) this.toHuntTarget = this.huntCosts();
    if (weights.escort > 0 && ward) this.toWard = costsToJoin(snapshot, moves, [ward]);
    if (weights.distance > 0 && enemies.length > 0) this.fromEnemies = stepsToward(snapshot, unit, cells, enemies, 0);
    if (snapshot.rules.sees) {
      const movers = snapshot.nearest(unit, 'allies', 2, {
        within: 2 * COMPANION_RANGE,
        where: ({ move }) => move > 0,
      });
      this.companion = movers.at(-1);
    }
    const blocking = new BodyBlocking(snapshot, moves, unitRisk);
    this.screens = weights.screen > 0 ? blocking.ofAllies(ward) : new Map();
    this.holds = blocking.ofCells(held);
  }

  /** Whether ending a move here wins the battle. */
  wins(cellIndex: number): boolean {
    return this.covers(cellIndex, this.goal);
  }

  /** The hit points that the unit loses on the way to a cell, and by staying there. Below 0 if it gains some. */
  harmAt(cellIndex: number): number {
    const { rules, state, arena } = this.snapshot;
    const { unit, cells } = this.moves;
    if (!rules.cellHarm) return this.moves.harmOnWay(cellIndex);
    const harm = this.moves.harmOnWay(cellIndex) + rules.cellHarm(state, unit, arena.point(cells[cellIndex]));
    return Math.max(harm, unit.hp - maxHpOf(unit));
  }

  /** What a turn gains by taking side goals or nearing one, in hit points before the `objective` weight. */
  sideGainOf(cellIndex: number, forecast: Forecast | undefined): number {
    const { errand, snapshot } = this;
    let gain = 0;
    for (const { id, cells, value, needsAction } of this.sideGoals)
      if (needsAction ? forecast?.takes === id : this.covers(cellIndex, cells)) gain += value;
    if (errand) {
      const turns = (errand.costs[0] - errand.costs[cellIndex]) / this.moves.unit.move;
      gain += turns * Math.max(ERRAND_PACE, errand.perTurn / 2);
    }
    return gain * snapshot.typicalHp;
  }

  weighErrands(cellIndex: number, forecast: Forecast | undefined, builder: ScoreBuilder): void {
    builder.add('side goal', this.weights.objective, this.sideGainOf(cellIndex, forecast));
    if (forecast?.opens && this.needs(cellIndex, forecast.opens)) builder.add('door', DOOR, this.snapshot.typicalHp);
  }

  /** Whether the unit's best way on from a cell leads through one of these doors. */
  private needs(cellIndex: number, doors: readonly Point[]): boolean {
    const { unit, cells } = this.moves;
    const ends = [cells[cellIndex], ...doors.map((at) => this.snapshot.arena.cell(at))];
    const costs = this.wayOf({ ...this.walker, cells: ends });
    return costs?.some((cost) => cost + unit.move < costs[0]) ?? false;
  }

  /** Distances count from the unit's own cell, so that staying put scores about 0. */
  weigh(cellIndex: number, builder: ScoreBuilder): void {
    const { snapshot, weights, approach, toGoal, toHuntTarget, toWard, fromEnemies } = this;
    const { unit, cells, costs } = this.moves;
    const cell = cells[cellIndex];
    // A unit with little of its turn left must not think that each step is a whole turn's progress.
    const perCost = unit.move > 0 ? snapshot.typicalHp / Math.max(unit.move, snapshot.typicalMove) : 0;
    if (approach) builder.add('approach', weights.approach, (approach[0] - approach[cellIndex]) * perCost);
    if (this.cornering)
      builder.add('corner', weights.approach, (this.cornering.get(cellIndex) ?? 0) * snapshot.typicalHp);
    if (this.stepsAhead)
      builder.add('formation', weights.formation ?? DEFAULT_WEIGHTS.formation, -this.stepsAhead(cell) * perCost);
    if (this.lurkers.length > 0 && !this.wins(cellIndex)) this.weighUnseen(cell, builder);
    if (toHuntTarget) builder.add('hunt', weights.hunt, (toHuntTarget[0] - toHuntTarget[cellIndex]) * perCost);
    if (toWard) builder.add('escort', weights.escort, (toWard[0] - toWard[cellIndex]) * perCost);
    if (fromEnemies) builder.add('distance', weights.distance, (fromEnemies[cellIndex] - fromEnemies[0]) * perCost);
    const harm = this.harmAt(cellIndex);
    builder.add('terrain', TERRAIN_WEIGHT, -harm - (harm >= effectiveHp(unit) ? FATAL * snapshot.worthOf(unit) : 0));
    if (this.goal.length > 0 || this.holds.size > 0) {
      const progress = toGoal ? PROGRESS_VALUE * (toGoal[0] - toGoal[cellIndex]) * perCost : 0;
      const decisive = this.wins(cellIndex) ? 1 : (this.holds.get(cell) ?? 0) / 4;
      builder.add('objective', weights.objective, progress + decisive * VICTORY_VALUE * snapshot.typicalHp);
    }
    if (this.companion)
      builder.add(
        'company',
        weights.company,
        -Math.max(0, snapshot.gapFrom(unit, cell, this.companion) - COMPANION_RANGE) * perCost,
      );
    builder.add('cover', weights.cover, snapshot.rules.cover?.(snapshot.state, unit, snapshot.arena.point(cell)) ?? 0);
    const claim = this.covers(cellIndex, this.escorted)
      ? VICTORY_VALUE * snapshot.typicalHp
      : (this.claims?.[cellIndex] ?? 0);
    const delay = this.lanes.includes(cell) ? BLOCKED_TURNS * PROGRESS_VALUE * snapshot.typicalHp : 0;
    builder.add('crowding', weights.crowding, -claim - delay);
    if (this.screens.size > 0) builder.add('screen', weights.screen, this.screens.get(cell) ?? 0);
    builder.add('spread', weights.spread, -this.unitRisk.splash(cell));
    builder.add('effort', weights.effort, -costs[cellIndex] * perCost);
  }

  /** The threat of enemies that have gone out of sight, as if they stood where they were last seen. */
  private weighUnseen(cell: number, builder: ScoreBuilder): void {
    const { snapshot, weights } = this;
    const { arena } = snapshot;
    const { unit } = this.moves;
    let sum = 0;
    for (const { at, reach, damage } of this.lurkers)
      if (arena.gap(arena.point(cell), sizeOf(unit), at, 1) <= reach) sum += damage;
    const life = effectiveHp(unit);
    const loss = weights.threat * Math.min(life, sum) + (sum >= life ? weights.death * snapshot.worthOf(unit) : 0);
    builder.add('unseen', STILL_THERE, -loss);
  }

  private covers(cellIndex: number, places: readonly Point[]): boolean {
    const { arena } = this.snapshot;
    const { unit, cells } = this.moves;
    return (
      places.length > 0 && places.some((at) => arena.gap(arena.point(cells[cellIndex]), sizeOf(unit), at, 1) === 0)
    );
  }

  /** Costs to the nearest attack. A healer heads for its allies instead, if some are wounded or it can hurt nobody. */
  private approachCosts(walker: Walker, otherwise: readonly Point[]): number[] | undefined {
    const { snapshot, moves } = this;
    const { unit, cells } = walker;
    const near = this.unitRisk.threat.enemies.slice(0, MAX_HARM_CHECKS);
    // If the unit can attack now, the route hardly matters, so plain distance replaces a search.
    if (moves.canAttack) return stepsToward(snapshot, unit, cells, near.slice(0, 3), rangeOf(unit)[1]);
    const immune = near.filter((enemy) => !blowOn(snapshot, unit, enemy));
    const fighters = unit.healer ? snapshot.allies.filter((ally) => !ally.healer) : [];
    const wounded = fighters.filter((ally) => ally.hp < maxHpOf(ally));
    if (wounded.length > 0) return costsToJoin(snapshot, walker, wounded);
    if (fighters.length > 0 && immune.length === near.length) return costsToJoin(snapshot, walker, fighters);
    const targets = immune.length > 0 ? snapshot.enemies.filter((enemy) => !immune.includes(enemy)) : snapshot.enemies;
    if (targets.length > 0) return costsToAttack(snapshot, walker, targets, immune);
    return otherwise.length > 0 ? costsToCells(snapshot, walker, otherwise) : undefined;
  }

  /** A patient leader does not walk into fog ahead of its escort, unless that wins. */
  private goalCosts(walker: Walker, patient: boolean): number[] {
    const { snapshot } = this;
    const { unit, cells } = walker;
    const escort = unit.leader && patient && snapshot.rules.sees ? snapshot.allies.filter((ally) => ally !== unit) : [];
    const party = { ...walker, cells: [...cells, ...escort.map(({ at }) => snapshot.arena.cell(at))] };
    const costs = costsToCells(snapshot, party, this.goal, BLOCKED_TURNS * unit.move);
    const line =
      escort.length > 0
        ? Math.max(
            ...costs
              .splice(cells.length)
              .sort((a, b) => a - b)
              .slice(0, 2),
          ) + 1
        : 0;
    return costs.map((cost) => Math.abs(cost - Math.min(line, costs[0])));
  }

  private huntCosts(): number[] | undefined {
    const { snapshot, moves } = this;
    const appeal = (enemy: Combatant): number => (snapshot.worthOf(enemy) * (enemy.healer ? 3 : 1)) / enemy.hp;
    const [huntTarget] = this.unitRisk.threat.enemies
      .filter((enemy) => blowOn(snapshot, moves.unit, enemy))
      .sort((a, b) => appeal(b) - appeal(a));
    const others = this.unitRisk.threat.enemies.filter((enemy) => enemy !== huntTarget);
    return huntTarget && costsToAttack(snapshot, moves, [huntTarget], others);
  }
}
