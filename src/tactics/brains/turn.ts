// What a brain's conditions and actions are given.
import { DenizenError } from '../../core/errors.js';
import type { Point } from '../../nav/grid/types.js';
import type { AnyStep, AttackStep, Combatant, MoveStep } from '../rules.js';
import { costsToCells } from './board/approach-costs.js';
import { sizeOf } from './board/combatant.js';
import { MoveGenerator } from './board/move-generator.js';
import type { BattleSnapshot } from './board/snapshot.js';
import { chase, firstInRange, strikeAt } from './library/chaser.js';
import { DEFAULT_WEIGHTS, type Weights, weightsProblem } from './scoring/weights.js';
import { Threat } from './threat/threat.js';

/**
 * One unit's turn, in the making. It is the agent of a brain's mind, and is valid only during the call. Conditions and
 * actions may be asked for a turn that is never taken, so they must change nothing but this.
 */
export interface Turn<Unit extends Combatant = Combatant, Step extends AnyStep = AnyStep, State = unknown> {
  readonly unit: Unit;
  /** The state that the rules were given. Under the standard rules it is not for reading. */
  readonly state: State;
  readonly round: number;
  /** The unit is among them. */
  readonly allies: readonly Unit[];
  /** Those that its team can see. */
  readonly enemies: readonly Unit[];
  /** Steps on an empty board. */
  distanceTo(other: Unit): number;
  /** Whether it can hurt an enemy this turn, moving first if need be. */
  canAttack(): boolean;
  /** Whether an enemy could attack it where it stands. */
  isThreatened(): boolean;
  /** Leaves the turn to scoring, with a tactician's weights or these in their place. */
  fight(weights?: Partial<Weights>): void;
  /** Walks as far as it can toward a cell. Returns whether it gets there. */
  walkToward(cell: Point): boolean;
  /** Adds a step of the caller's own making. */
  take(step: MoveStep | AttackStep | Step): void;
}

/** How to score a turn, when the brain gives no steps of its own. */
export interface ScoringIntent {
  readonly weights: Weights;
  readonly mustAttack: boolean;
  /** The positions that the team may look at for each of its units, or 0. */
  readonly lookahead: number;
}

/** The parts of the brains' memory that a turn reads. */
interface TurnMemory {
  readonly waypoint: number;
  /** The unit has already been asked this round. */
  readonly resumed: boolean;
  /** In fog, where its team means to look for enemies. */
  readonly searchTarget: Point | undefined;
}

export class TurnContext implements Turn {
  readonly unit: Combatant;
  readonly snapshot: BattleSnapshot;
  steps: AnyStep[] = [];
  intent: ScoringIntent | undefined;
  /** The index in its route of the cell that a patrol is making for. */
  waypoint: number;
  private readonly resumed: boolean;
  private readonly searchTarget: Point | undefined;
  private generated: MoveGenerator | undefined;
  /** Where the steps so far leave it, and what they cost. */
  private cell: number;
  private spent = 0;

  constructor(snapshot: BattleSnapshot, unit: Combatant, { waypoint, resumed, searchTarget }: TurnMemory) {
    this.resumed = resumed;
    this.searchTarget = searchTarget;
    this.snapshot = snapshot;
    this.unit = unit;
    this.waypoint = waypoint;
    this.cell = snapshot.arena.cell(unit.at);
  }

  get state(): unknown {
    return this.snapshot.given;
  }

  get round(): number {
    return this.snapshot.round;
  }

  get allies(): readonly Combatant[] {
    return this.snapshot.allies;
  }

  get enemies(): readonly Combatant[] {
    return this.snapshot.enemies;
  }

  get moves(): MoveGenerator {
    this.generated ??= new MoveGenerator(this.snapshot, this.unit, { resumed: this.resumed });
    return this.generated;
  }

  distanceTo(other: Combatant): number {
    return this.snapshot.gap(this.unit, other);
  }

  canAttack(): boolean {
    return this.moves.canAttack;
  }

  isThreatened(): boolean {
    const { snapshot, unit } = this;
    return new Threat(snapshot, unit, this.moves.minStepCost).on(unit, snapshot.arena.cell(unit.at)).length > 0;
  }

  fight(weights?: Partial<Weights>): void {
    const problem = weightsProblem(weights);
    if (problem) throw new DenizenError('bad-argument', `The argument of fight ${problem}`);
    this.scoreWith(weights);
  }

  /** `fight`, with weights that have been checked. */
  scoreWith(weights?: Partial<Weights>, mustAttack = false, lookahead = 0): void {
    this.stay();
    this.intent = { weights: weights ? { ...DEFAULT_WEIGHTS, ...weights } : DEFAULT_WEIGHTS, mustAttack, lookahead };
  }

  stay(): void {
    this.walk([this.unit.at], 0);
  }

  walkToward(cell: Point): boolean {
    const { snapshot, moves } = this;
    snapshot.arena.shape.cellOf(cell);
    const costs = costsToCells(snapshot, moves, [cell]);
    const cellIndex = costs.reduce((best, cost, i) => (moves.isFree(i) && cost < costs[best] ? i : best), 0);
    this.walk(moves.pathTo(cellIndex), moves.costs[cellIndex]);
    return snapshot.arena.gap(snapshot.arena.point(this.cell), sizeOf(this.unit), cell, 1) === 0;
  }

  take(step: AnyStep): void {
    this.intent = undefined;
    this.steps.push(step);
  }

  /** Walks toward the next cell of its route. It skips a cell that is taken or blocked, once it can get no nearer. */
  patrol(): void {
    const route = (this.unit.route ?? []).filter(({ x, y }) => this.snapshot.arena.shape.contains(x, y));
    this.stay();
    for (let tries = 0; tries < route.length && this.steps.length === 0; tries++) {
      const arrived = this.walkToward(route[this.waypoint % route.length]);
      if (arrived || this.steps.length === 0) this.waypoint = (this.waypoint + 1) % route.length;
    }
  }

  search(): void {
    if (this.searchTarget) this.walkToward(this.searchTarget);
    else this.stay();
  }

  advance(): void {
    const { path, cost } = chase(this.snapshot, this.unit);
    this.walk(path, cost);
  }

  /** The first enemy in range of where the steps so far leave it. */
  firstTarget(): Combatant | undefined {
    return firstInRange(this.snapshot, this.unit, this.cell, this.spent);
  }

  strike(): boolean {
    const { snapshot, unit, cell, spent } = this;
    const stepAt = (enemy: Combatant): AnyStep | undefined => strikeAt(snapshot, unit, cell, spent, enemy);
    const target = firstInRange(snapshot, unit, cell, spent, stepAt);
    this.steps = this.steps.filter(({ kind }) => kind === 'move');
    if (target) this.take(stepAt(target) as AnyStep);
    return target !== undefined;
  }

  /** Replaces whatever the turn held. */
  private walk(path: readonly Point[], cost: number): void {
    this.intent = undefined;
    this.steps = path.length > 1 ? [{ kind: 'move', path } as MoveStep] : [];
    this.cell = this.snapshot.arena.cell(path[path.length - 1]);
    this.spent = cost;
  }
}
