// What brains remember between decisions. Entries are replaced and never edited, so a copy is two shallow maps.
import type { MindState } from '../../../mind/mind.js';
import type { Point } from '../../../nav/grid/types.js';
import type { ScoreTerm } from '../scoring/weights.js';

/** One option that a decision weighed or ruled out. */
export interface RecordedOption {
  readonly name: string;
  readonly terms: readonly ScoreTerm[];
  readonly ruledOut?: string | undefined;
}

/** The small record of a decision, from which its reasons are written. */
export interface DecisionRecord {
  /** Such as "move to [2, 3], then attack orc". */
  readonly description: string;
  /** The host gave the order, and no brain had a say. */
  readonly ordered: boolean;
  /** The chosen one first. */
  readonly options: readonly RecordedOption[];
  /** The plans that a mastermind compared, the chosen one first. */
  readonly plans: readonly RecordedOption[];
  /** If the turn is part of a plan that search found: that plan, and the line that scoring would have played. */
  readonly plan: readonly RecordedOption[];
}

/** One turn of a plan. */
export interface PlannedTurn {
  readonly unit: string;
  /** The number of the cell that it ends on, and of one that it goes out of its way to pass. */
  readonly cell: number;
  readonly via: number | null;
  /** The key of its action. */
  readonly action: string | null;
}

export interface TeamPlan {
  /** Those still to take. */
  readonly turns: readonly PlannedTurn[];
  /** The whole plan, and the line that scoring would have played. */
  readonly options: readonly RecordedOption[];
}

/** What a team's searches have settled in this round. */
export interface SearchMemory {
  readonly plan: TeamPlan | null;
  /** The units that need no search, for as long as the battle goes as foretold. */
  readonly searched: readonly string[];
  /** A digest of the position that the last turn should have led to, if a search rests on it. */
  readonly expected: number | null;
  readonly searches: number;
}

export const NO_SEARCH: SearchMemory = { plan: null, searched: [], expected: null, searches: 0 };

export interface UnitMemory {
  readonly brain: string;
  readonly mind: MindState;
  /** The round of its latest decision. */
  readonly round: number;
  readonly waypoint: number;
  /** It has had an action whose forecast may not be the whole story. */
  readonly hasSetups: boolean;
  readonly record: DecisionRecord | null;
}

/** A team's strategy for one round, chosen by lookahead. */
export interface TeamStrategy {
  /** Multiplies the weights of threat and death. */
  readonly caution: number;
  /** The id of an enemy to go for. */
  readonly focus: string | null;
  /** Other than 0, it picks one of many random variations on each unit's weights. */
  readonly variation: number;
}

/** An enemy as a team last saw it, in fog. */
export interface EnemyLead {
  readonly id: string;
  readonly at: Point;
  readonly round: number;
  /** How many steps away it could strike, and the damage to expect of that. */
  readonly reach: number;
  readonly damage: number;
}

export interface TeamMemory {
  /** The round to which the fields from `queue` to `heldBack` apply. */
  readonly round: number;
  /** The order in which its units come up. */
  readonly queue: readonly string[];
  /** The units that go before the rest: those that may have an attack, solo brains, and a cornered leader. */
  readonly actFirst: readonly string[];
  readonly strategy: TeamStrategy | null;
  readonly plans: readonly RecordedOption[];
  readonly planning: SearchMemory;
  readonly attacked: boolean;
  readonly heldBack: boolean;
  /** The rounds in which it has held back, recently and in total. Both reduce its caution. */
  readonly recentStalls: number;
  readonly totalStalls: number;
  /** Its side's hit points as the round began, and whether that was less than a round before. */
  readonly health: number;
  readonly wasStruck: boolean;
  /** It has attacked or been struck at some time. Only from then on do stalls count toward the total. */
  readonly hasFought: boolean;
  /** The rounds in a row, before this one, in which it has not attacked. */
  readonly quietRounds: number;
  /** In fog: where it last saw each enemy, and where it means to look when it has no such lead. */
  readonly lastSeen: readonly EnemyLead[];
  readonly search: { readonly at: Point; readonly until: number } | null;
}

export interface BrainMemory {
  readonly units: Map<string, UnitMemory>;
  readonly teams: Map<string, TeamMemory>;
}

export const NEW_TEAM_MEMORY: TeamMemory = {
  round: 0,
  queue: [],
  actFirst: [],
  strategy: null,
  plans: [],
  planning: NO_SEARCH,
  attacked: false,
  heldBack: false,
  recentStalls: 0,
  totalStalls: 0,
  health: 0,
  wasStruck: false,
  hasFought: false,
  quietRounds: 0,
  lastSeen: [],
  search: null,
};

export function createMemory(): BrainMemory {
  return { units: new Map(), teams: new Map() };
}

export function copyMemory({ units, teams }: BrainMemory): BrainMemory {
  return { units: new Map(units), teams: new Map(teams) };
}
