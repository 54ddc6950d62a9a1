// What a brain's conditions and actions are given.
import { DenizenError } from '../../core/errors.js';
import type { Point } from '../../nav/grid/types.js';
import type { AnyStep, AttackStep, Combatant, MoveStep } from '../rules.js';
import { costsToCells } from './board/approach-costs.js';
import { Options } from './board/move-generator.js';
import { type Scene, sizeOf } from './board/snapshot.js';
import { chase, firstInRange } from './library/chaser.js';
import { WEIGHTS, type Weights, weightsFault } from './scoring/weights.js';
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

/** A turn that is left to scoring. */
export interface Intent {
  readonly weights: Weights;
  readonly mustAttack: boolean;
  /** The positions that the team may look at for each of its units, or 0. */
  readonly foresight: number;
}

/** What a turn draws on from memory. */
interface Recollection {
  readonly waypoint: number;
  /** The unit has already been asked this round. */
  readonly resumed: boolean;
  /** In fog, where its team means to look for enemies. */
  readonly lead: Point | undefined;
}

export class OpenTurn implements Turn {
  readonly unit: Combatant;
  readonly scene: Scene;
  steps: AnyStep[] = [];
  intent: Intent | undefined;
  /** The index in its route of the cell that a patrol is making for. */
  waypoint: number;
  private readonly resumed: boolean;
  private readonly lead: Point | undefined;
  private listed: Options | undefined;
  /** Where the steps so far leave it, and what they cost. */
  private cell: number;
  private spent = 0;

  constructor(scene: Scene, unit: Combatant, { waypoint, resumed, lead }: Recollection) {
    this.resumed = resumed;
    this.lead = lead;
    this.scene = scene;
    this.unit = unit;
    this.waypoint = waypoint;
    this.cell = scene.arena.cell(unit.at);
  }

  get state(): unknown {
    return this.scene.state;
  }

  get round(): number {
    return this.scene.round;
  }

  get allies(): readonly Combatant[] {
    return this.scene.allies;
  }

  get enemies(): readonly Combatant[] {
    return this.scene.enemies;
  }

  get options(): Options {
    this.listed ??= new Options(this.scene, this.unit, { resumed: this.resumed });
    return this.listed;
  }

  distanceTo(other: Combatant): number {
    return this.scene.gap(this.unit, other);
  }

  canAttack(): boolean {
    return this.options.canAttack;
  }

  isThreatened(): boolean {
    const { scene, unit } = this;
    return new Threat(scene, unit, this.options.stride).on(unit, scene.arena.cell(unit.at)).length > 0;
  }

  fight(weights?: Partial<Weights>): void {
    const fault = weightsFault(weights);
    if (fault) throw new DenizenError('bad-argument', `The argument of fight ${fault}`);
    this.intend(weights);
  }

  /** `fight`, with weights that have been checked. */
  intend(weights?: Partial<Weights>, mustAttack = false, foresight = 0): void {
    this.stay();
    this.intent = { weights: weights ? { ...WEIGHTS, ...weights } : WEIGHTS, mustAttack, foresight };
  }

  stay(): void {
    this.walk([this.unit.at], 0);
  }

  walkToward(cell: Point): boolean {
    const { scene, options } = this;
    scene.arena.shape.cellOf(cell);
    const costs = costsToCells(scene, options, [cell]);
    const stop = costs.reduce((best, cost, i) => (options.isFree(i) && cost < costs[best] ? i : best), 0);
    this.walk(options.pathTo(stop), options.costs[stop]);
    return scene.arena.gap(scene.arena.point(this.cell), sizeOf(this.unit), cell, 1) === 0;
  }

  take(step: AnyStep): void {
    this.intent = undefined;
    this.steps.push(step);
  }

  /** Walks toward the next cell of its route. One that is taken or out of reach is passed over, once it is no nearer. */
  patrol(): void {
    const route = (this.unit.route ?? []).filter(({ x, y }) => this.scene.arena.shape.contains(x, y));
    this.stay();
    for (let tries = 0; tries < route.length && this.steps.length === 0; tries++) {
      const arrived = this.walkToward(route[this.waypoint % route.length]);
      if (arrived || this.steps.length === 0) this.waypoint = (this.waypoint + 1) % route.length;
    }
  }

  search(): void {
    if (this.lead) this.walkToward(this.lead);
    else this.stay();
  }

  advance(): void {
    const { path, cost } = chase(this.scene, this.unit);
    this.walk(path, cost);
  }

  /** The first enemy in range of where the steps so far leave it. */
  quarry(): Combatant | undefined {
    return firstInRange(this.scene, this.unit, this.cell, this.spent);
  }

  strike(): boolean {
    const target = this.quarry();
    this.steps = this.steps.filter(({ kind }) => kind === 'move');
    if (target) this.take({ kind: 'attack', target: target.id } as AttackStep);
    return target !== undefined;
  }

  /** Replaces whatever the turn held. */
  private walk(path: readonly Point[], cost: number): void {
    this.intent = undefined;
    this.steps = path.length > 1 ? [{ kind: 'move', path } as MoveStep] : [];
    this.cell = this.scene.arena.cell(path[path.length - 1]);
    this.spent = cost;
  }
}
