// A battle as one team sees it at one moment. A snapshot borrows the planner's scratch memory, and throws if it is
// asked about cells after a later snapshot has taken that memory.
import { DenizenError } from '../../../core/errors.js';
import type { Arena } from '../../arena.js';
import type { AnyStep, Combatant, Goal, Rules } from '../../rules.js';
import { WorkMeter } from '../time-slicing.js';
import { maxHpOf, sizeOf } from './combatant.js';
import { ALLY, ENEMY, NEUTRAL, type NearestFilter, NearestUnits } from './nearest-units.js';
import type { Scratch } from './scratch.js';

/** Brains pass a host's state, units and steps back to it unread, so they need not know their types. */
export type AnyRules = Rules<unknown, Combatant, AnyStep>;

/** The harm of entering cells, which `outcome` has shown and `stepHarm` did not tell. */
export type Traps = ReadonlyMap<number, number>;

const NO_GOALS: readonly Goal[] = [];
const NO_TRAPS: Traps = new Map();

/** What a leader is worth, in typical units. */
const LEADER_WORTH = 12;

function refuseStaleSnapshot(): never {
  throw new DenizenError(
    'bad-argument',
    'This turn is out of date: the brains have looked at another position since. Use a Turn only during the condition or action that receives it.',
  );
}

export class BattleSnapshot {
  readonly rules: AnyRules;
  /** In fog it is what the team knows, so that no answer of the rules can depend on an unseen unit. */
  readonly state: unknown;
  /** The state that the host gave. Brains ask it only which cells are in sight. */
  readonly given: unknown;
  readonly arena: Arena;
  readonly team: string;
  readonly round: number;
  readonly units: readonly Combatant[];
  readonly allies: Combatant[] = [];
  readonly enemies: Combatant[] = [];
  readonly goals: readonly Goal[];
  /** The hit points of a typical unit. Terms other than damage are scaled by it, so weights fit any game's numbers. */
  readonly typicalHp: number;
  /** The movement budget of a typical unit. */
  readonly typicalMove: number;
  readonly ready: readonly string[];
  readonly meter: WorkMeter;
  private readonly traps: Traps;
  private readySet: Set<string> | undefined;
  private borrowed: Scratch;
  private base = 0;
  private readonly relations = new Map<string, 'ally' | 'enemy' | 'neutral'>();
  private readonly nearestUnits: NearestUnits;

  constructor(
    rules: AnyRules,
    given: unknown,
    scratch: Scratch,
    team: string,
    traps = NO_TRAPS,
    meter = new WorkMeter(),
  ) {
    const state = rules.known ? rules.known(given, team) : given;
    const { round, ready } = rules.turn(state);
    const { arena } = scratch;
    this.rules = rules;
    this.state = state;
    this.given = given;
    this.traps = traps;
    this.meter = meter;
    this.borrowed = scratch;
    this.arena = arena;
    this.team = team;
    this.round = round;
    this.ready = ready;
    this.units = rules.units(state, team);
    this.goals = rules.goals?.(state, team) ?? NO_GOALS;
    this.resume();
    let roots = 0;
    let moves = 0;
    let lastTeam = team;
    let relation = 'ally';
    const sides: number[] = [];
    for (let i = 0; i < this.units.length; i++) {
      const unit = this.units[i];
      if (unit.team !== lastTeam) {
        lastTeam = unit.team;
        relation = this.relationTo(unit);
      }
      if (relation === 'ally') this.allies.push(unit);
      else if (relation === 'enemy') this.enemies.push(unit);
      sides.push(relation === 'ally' ? ALLY : relation === 'enemy' ? ENEMY : NEUTRAL);
      roots += Math.sqrt(maxHpOf(unit));
      moves += unit.move;
    }
    this.nearestUnits = new NearestUnits(arena, this.units, sides);
    // A mean of square roots, so that one giant does not set the scale.
    const root = roots / (this.units.length || 1);
    this.typicalHp = root * root;
    this.typicalMove = moves / (this.units.length || 1);
  }

  /** Takes scratch memory of the same board, or takes back its own, so that it can answer about cells again. */
  resume(scratch = this.borrowed): this {
    if (this.base > 0 && scratch === this.borrowed && scratch.base === this.base) return this;
    const { units, arena } = this;
    const { occupants } = scratch;
    this.borrowed = scratch;
    this.base = scratch.claim(units.length);
    for (let i = 0; i < units.length; i++) {
      const cell = arena.cell(units[i].at);
      if (sizeOf(units[i]) === 1) occupants[cell] = this.base + i;
      else for (const part of arena.footprint(cell, sizeOf(units[i]))) occupants[part] = this.base + i;
    }
    return this;
  }

  /** Throws if a later snapshot has taken the scratch memory, since it would now describe another position. */
  get scratch(): Scratch {
    if (this.borrowed.base !== this.base) refuseStaleSnapshot();
    return this.borrowed;
  }

  /** Whether there are enemies in sight, and none of them can move. */
  get isSiege(): boolean {
    return this.enemies.length > 0 && this.enemies.every(({ move }) => move === 0);
  }

  relation(team: string, other: string): 'ally' | 'enemy' | 'neutral' {
    return team === other ? 'ally' : (this.rules.relation?.(this.state, team, other) ?? 'enemy');
  }

  relationTo({ team }: Combatant): 'ally' | 'enemy' | 'neutral' {
    if (team === this.team) return 'ally';
    let relation = this.relations.get(team);
    if (relation === undefined) {
      relation = this.relation(this.team, team);
      this.relations.set(team, relation);
    }
    return relation;
  }

  find(id: string): Combatant | undefined {
    return this.units.find((unit) => unit.id === id);
  }

  isReady(unit: Combatant): boolean {
    this.readySet ??= new Set(this.ready);
    return this.readySet.has(unit.id);
  }

  /** Whether a unit may yet leave its cell before the enemy's turn. */
  mayMove(unit: Combatant): boolean {
    return unit.move > 0 && unit.team === this.team && this.isReady(unit);
  }

  occupantOf(cell: number): Combatant | undefined {
    const index = this.scratch.occupants[cell] - this.base;
    return index < 0 ? undefined : this.units[index];
  }

  /** Another unit that would share a cell with this one if it stood at `cell`, among those that pass a test. */
  inTheWay(unit: Combatant, cell: number, counts?: (other: Combatant) => boolean): Combatant | undefined {
    if (sizeOf(unit) === 1) {
      const other = this.occupantOf(cell);
      return other !== undefined && other !== unit && (!counts || counts(other)) ? other : undefined;
    }
    for (const part of this.arena.footprint(cell, sizeOf(unit))) {
      const other = this.occupantOf(part);
      if (other !== undefined && other !== unit && (!counts || counts(other))) return other;
    }
    return undefined;
  }

  /** A unit's step costs between numbered cells. Units other than allies block it, unless `stands` rejects them. */
  stepsOf(unit: Combatant, stands?: (other: Combatant) => boolean): (from: number, to: number) => number {
    const { rules, state, arena } = this;
    const blocks = (other: Combatant): boolean =>
      this.relation(unit.team, other.team) !== 'ally' && (!stands || stands(other));
    return (from, to) =>
      this.inTheWay(unit, to, blocks) ? Infinity : rules.stepCost(state, unit, arena.point(from), arena.point(to));
  }

  /** The hit points that a unit loses by each step, or nothing in a game where no step hurts. */
  harmsOf(unit: Combatant): ((from: number, to: number) => number) | undefined {
    const { rules, state, arena, traps } = this;
    if (!rules.stepHarm && traps.size === 0) return undefined;
    return (from, to) =>
      (rules.stepHarm?.(state, unit, arena.point(from), arena.point(to)) ?? 0) + (traps.get(to) ?? 0);
  }

  gap(a: Combatant, b: Combatant): number {
    return this.arena.gap(a.at, sizeOf(a), b.at, sizeOf(b));
  }

  /** The gap if `unit` stood at a cell. */
  gapFrom(unit: Combatant, cell: number, other: Combatant): number {
    return this.arena.gap(this.arena.point(cell), sizeOf(unit), other.at, sizeOf(other));
  }

  /** Whether two units would share a cell, standing at these. */
  overlap(one: Combatant, cell: number, other: Combatant, otherCell: number): boolean {
    if (sizeOf(one) === 1 && sizeOf(other) === 1) return cell === otherCell;
    const { arena } = this;
    return arena.gap(arena.point(cell), sizeOf(one), arena.point(otherCell), sizeOf(other)) === 0;
  }

  /** Up to `most` units of one side, nearest first and then in id order. */
  nearest(unit: Combatant, among: 'units' | 'allies' | 'enemies', most: number, filter?: NearestFilter): Combatant[] {
    const sides = among === 'allies' ? ALLY : among === 'enemies' ? ENEMY : ALLY | ENEMY | NEUTRAL;
    return this.nearestUnits.nearest(unit, sides, most, filter);
  }

  /** What it is worth to kill a unit, or to lose one, in hit points. */
  worthOf(unit: Combatant): number {
    return this.typicalHp * (unit.value ?? 1) * (unit.leader ? LEADER_WORTH : 1);
  }
}
