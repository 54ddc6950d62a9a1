// All that brains know of a battle. A host implements five members; the rest are for games that need them.
import type { Moves, Point } from '../nav/grid/types.js';

/** Walks a path, which begins at the unit's own cell. */
export interface MoveStep {
  readonly kind: 'move';
  readonly path: readonly Point[];
}

export interface AttackStep {
  readonly kind: 'attack';
  readonly target: string;
}

/** What every step has. A host's own kinds add whatever they need, as plain data. */
export interface AnyStep {
  readonly kind: string;
}

/** The shape of a board. A `Grid` from `denizen/nav` will do. Walls are a matter for `stepCost`. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** Default `'four'`. With `'links'` the board is a general graph: only links join cells, and range counts links. */
  readonly moves?: Moves | 'links' | undefined;
  /** Steps between cells that need not touch, such as stairs, or a graph's edges. */
  readonly links?: readonly { readonly from: Point; readonly to: Point; readonly oneWay?: boolean }[] | undefined;
}

/** What brains need to know of a unit. Your own objects will do, if they have these fields. */
export interface Combatant {
  readonly id: string;
  readonly team: string;
  readonly at: Point;
  readonly hp: number;
  /** Default `hp`. */
  readonly maxHp?: number | undefined;
  /** Damage that it will absorb before it loses any hit points. */
  readonly shield?: number | undefined;
  /** Hit points that it will lose before its enemies act, as to poison. */
  readonly bleed?: number | undefined;
  /** Its movement budget: what is left if its turn has come, and otherwise what it will have on its next. */
  readonly move: number;
  /** The least and most steps away that any of its actions can reach, as `[min, max]`. Default `[1, 1]`. */
  readonly range?: readonly number[] | undefined;
  /** The name of its brain. Default `'tactician'`. */
  readonly brain?: string | undefined;
  /** It covers this many cells a side, from `at`. Default 1. */
  readonly size?: number | undefined;
  /** The radius of its widest attack, which its enemies spread out against. */
  readonly area?: number | undefined;
  /** Its team cannot afford to lose it. */
  readonly leader?: boolean | undefined;
  /** Its allies screen it, and its enemies seek it out. */
  readonly healer?: boolean | undefined;
  /** What it is worth, where an ordinary unit is 1. */
  readonly value?: number | undefined;
  /** The cells that a `patrol` visits in turn. */
  readonly route?: readonly Point[] | undefined;
  /** The id of the unit that a `bodyguard` protects. Default: the nearest leader, else the nearest healer. */
  readonly ward?: string | undefined;
  /** From 0 to 1, in place of the commander's own. */
  readonly difficulty?: number | undefined;
}

/** Some strikes at one unit. */
export interface Blow {
  /** Hit points lost to each strike that hits. */
  readonly damage: number;
  /** That a strike hits, from 0 to 1. Default 1. */
  readonly chance?: number | undefined;
  /** Each is rolled for separately. Default 1. It is 0 for a target in range that the unit cannot now afford to hit. */
  readonly strikes?: number | undefined;
}

/** An attack, and what the target does back if it survives. */
export interface Exchange extends Blow {
  readonly counter?: Blow | undefined;
}

/** What an action does to one unit. `chance` applies to all of it. */
export interface Impact extends Partial<Blow> {
  readonly unit: string;
  readonly heal?: number | undefined;
  /** Turns that it will lose. */
  readonly stun?: number | undefined;
  /** Damage that it will be spared. */
  readonly shield?: number | undefined;
  /** Damage still to come, as from poison. Below 0 for healing still to come. */
  readonly lingering?: number | undefined;
}

/** A legal action, and what it is likely to do. */
export interface Forecast<Step extends AnyStep = AnyStep> {
  readonly step: Step;
  readonly impacts: readonly Impact[];
  /** What the target does back if it survives. */
  readonly counter?: Blow | undefined;
  /** What it uses up, in hit points: how much better than a free action it has to be. */
  readonly cost?: number | undefined;
  /** What the units that it brings onto the board are worth together, where an ordinary unit is 1. */
  readonly summons?: number | undefined;
  /** The doors that it opens. */
  readonly opens?: readonly Point[] | undefined;
  /** The `id` of the side goal that it takes. */
  readonly takes?: string | undefined;
}

/** Something worth a detour but not a life, such as a chest or a village. */
export interface SideGoal {
  /** Its name in reasons, such as `'chest'`. No two of a team's side goals share one. */
  readonly id: string;
  /** The cells to take it from. */
  readonly cells: readonly Point[];
  /** What it is worth, where an ordinary unit is 1. */
  readonly value: number;
  /** The ids of the units that can take it. Default: any of the team's. */
  readonly units?: readonly string[] | undefined;
  /** It is taken by an action whose forecast `takes` it. By default, ending a move on one of its cells is enough. */
  readonly needsAction?: boolean | undefined;
}

/** Something that a team must do, or stop, besides a rout. */
export type Goal =
  /** Wins once one of the team's units, or the one named, stands on one of the cells. */
  | { readonly kind: 'reach'; readonly cells: readonly Point[]; readonly unit?: string }
  /** Loses unless it has won by the end of a round, so its caution runs out with the time. */
  | { readonly kind: 'hurry'; readonly by: number }
  /** Loses if an enemy stands on one of the cells. */
  | { readonly kind: 'hold'; readonly cells: readonly Point[] }
  /** Time is on the team's side, so it need not force a fight. */
  | { readonly kind: 'outlast' };

/**
 * A game's rules, as brains see them. No member may change `state`. `from` and `at` are where units would stand, which
 * is seldom where they do, and `spent` is the movement that it would cost to get to `from`.
 */
export interface Rules<State, Unit extends Combatant = Combatant, Step extends AnyStep = AttackStep> {
  board(state: State): Board;
  /** The round, counted from 1, and the ids of the units that may act now, in any order. None once it is over. */
  turn(state: State): { readonly round: number; readonly ready: readonly string[] };
  /** The units on the board that a team can see, its own among them. */
  units(state: State, team?: string): readonly Unit[];
  /** `Infinity` for a step that is not allowed. Brains see to it that units do not walk through enemies. */
  stepCost(state: State, unit: Unit, from: Point, to: Point): number;
  /** The plain attack on a target within `range`, or nothing if it cannot be made from there. */
  attack(state: State, unit: Unit, from: Point, target: Unit, at: Point, spent: number): Exchange | null | undefined;

  /**
   * Every legal action on a target within `range`, which may be a friend, or on the unit itself. Default: the plain
   * attack, on enemies.
   */
  actions?(state: State, unit: Unit, from: Point, target: Unit, spent: number): readonly Forecast<Step>[];
  /**
   * Every legal action that is aimed at a cell or in a direction, such as a blast, a summons or opening a door. Leave
   * out those that would change nothing. A unit's `range` should cover the farthest unit that one can hurt.
   */
  cellActions?(state: State, unit: Unit, from: Point, spent: number): readonly Forecast<Step>[];
  /** The worst that a unit could do to a target on its next turn. Default: `attack`. */
  threat?(state: State, unit: Unit, from: Point, target: Unit, at: Point, spent: number): Exchange | null | undefined;
  /** How one team stands to another. Default: every other team is an enemy. */
  relation?(state: State, team: string, other: string): 'ally' | 'enemy' | 'neutral';
  /** How many turns `other` gets between this turn of the unit's and its next. Default 1. */
  turnsBefore?(state: State, unit: Unit, other: Unit): number;
  /** Extra named terms, in hit points, for ending a turn at a cell, after an action or none. */
  terms?(state: State, unit: Unit, at: Point, step: Step | undefined): Readonly<Record<string, number>> | undefined;
  /** How well a cell shelters a unit, in hit points a blow. Threat counts it anyway; this makes it attractive early. */
  cover?(state: State, unit: Unit, at: Point): number;
  /** The hit points that a unit can expect to lose by taking a step, as to a trap or an opportunity attack. */
  stepHarm?(state: State, unit: Unit, from: Point, to: Point): number;
  /** The hit points that a unit loses by ending its turn at a cell, as on lava. Below 0 for a cell that heals. */
  cellHarm?(state: State, unit: Unit, at: Point): number;
  /**
   * The closed doors that a unit could open. Until an action `opens` one, `stepCost` forbids the step into it, but not
   * the step out. Brains plan routes through doors, at a turn each.
   */
  doors?(state: State, unit: Unit): readonly Point[];
  goals?(state: State, team: string): readonly Goal[];
  /** The side goals that a team has yet to take. It may list up to 1,000, and the nearest unit walks to each. */
  sideGoals?(state: State, team: string): readonly SideGoal[];
  /**
   * A new state in which the unit has taken the steps and ended its turn, with every roll going the likelier way.
   * Brains search with it for what one turn does for the next, as a push or a buff does, so such an action needs no
   * `impacts`. Without it there is no search, a `mastermind` cannot look ahead, and there are no `intentions`.
   */
  outcome?(state: State, unit: Unit, steps: readonly (MoveStep | AttackStep | Step)[]): State;
  /**
   * Under fog of war: a new state without what the team cannot see, from which to look ahead. Brains put every other
   * question to this state.
   */
  known?(state: State, team: string): State;
  /**
   * Under fog of war: whether a team sees a cell now. Its presence makes brains search for enemies. Without `known`,
   * they then never call `outcome` to decide.
   */
  sees?(state: State, team: string, cell: Point): boolean;
  /** For speed: a value that is `===` only for units and states that agree on `stepCost`, and on where `attack` works. */
  footing?(state: State, unit: Unit): unknown;
}
