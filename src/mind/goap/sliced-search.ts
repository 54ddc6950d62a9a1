// Runs a planner's searches, within its limit and, if it has one, its budget for a tick.
//
// A search that outlasts the budget goes on at the next tick. An agent's memory holds only the situation that the search
// started from, its goal, and how many states it has expanded. The search itself is a cache beside that memory: a
// restored or copied agent has none, so it repeats those expansions, which brings it to the very same point.
import { type AgentMemory, choiceOf, IDLE, NO_CHOICE, packStatus } from '../runtime/slots.js';
import { type PlanOutcome, PlanSearch } from './astar.js';
import type { PlanningDomain, Requirement, WorldStateSlots } from './domain.js';
import { createGoalSpace, type GoalSpace } from './search-space.js';
import { describeUnmet, relaxedReachability } from './unmet-preconditions.js';

/** A budget, and the slots that let a search outlast a tick. */
export interface Slicing {
  readonly budget: number;
  /** The situation as it was when the choice of a goal began. */
  readonly start: WorldStateSlots;
  /** In the form of a mark: the goal whose search is paused. */
  readonly paused: number;
  readonly spent: number;
}

export interface SliceResult {
  readonly outcome: PlanOutcome | 'overLimit';
  readonly search: PlanSearch;
  /** How many states this turn expanded. */
  readonly spent: number;
}

/** Most searches end within this many states. Before a longer one, it pays to ask whether there is any hope. */
const QUICK_SEARCH = 256;

export class SlicedSearch {
  readonly budget: number;
  private readonly domain: PlanningDomain;
  private readonly present: WorldStateSlots;
  /** Where searches start from: the present, unless they are paced. */
  private readonly start: WorldStateSlots;
  private readonly goals: readonly (readonly Requirement[])[];
  private readonly limit: number;
  private readonly slicing: Slicing | undefined;
  /** By goal, each made when first needed. */
  private readonly spaces: (GoalSpace | undefined)[];
  private readonly spares: (PlanSearch | undefined)[];
  private readonly pausedSearches = new WeakMap<AgentMemory, PlanSearch>();

  constructor(
    domain: PlanningDomain,
    present: WorldStateSlots,
    goals: SlicedSearch['goals'],
    limit: number,
    slicing: Slicing | undefined,
  ) {
    this.budget = slicing?.budget ?? Infinity;
    this.domain = domain;
    this.present = present;
    this.start = slicing?.start ?? present;
    this.goals = goals;
    this.limit = limit;
    this.slicing = slicing;
    this.spaces = goals.map(() => undefined);
    this.spares = goals.map(() => undefined);
  }

  /** The goal whose search is waiting for the next tick, or NO_CHOICE. */
  pausedGoal(memory: AgentMemory): number {
    return this.slicing === undefined ? NO_CHOICE : choiceOf(memory[this.slicing.paused]);
  }

  /** Fixes the situation from which the coming searches start. */
  snapshot(memory: AgentMemory): void {
    const { domain, present, start } = this;
    if (start === present) return;
    memory.copyWithin(start.facts, present.facts, present.facts + domain.facts.length);
    memory.copyWithin(start.costs, present.costs, present.costs + domain.steps.length);
  }

  abandon(memory: AgentMemory): void {
    if (this.slicing === undefined) return;
    memory[this.slicing.paused] = IDLE;
    memory[this.slicing.spent] = 0;
    this.pausedSearches.delete(memory);
  }

  /** Begins or goes on with the search for a goal, for at most `allowance` states more. */
  searchFor(goal: number, allowance: number, memory: AgentMemory): SliceResult {
    const { slicing, limit } = this;
    const before = slicing !== undefined && this.pausedGoal(memory) === goal ? Math.max(memory[slicing.spent], 0) : 0;
    const search = (before > 0 && this.pausedSearches.get(memory)) || this.begin(goal, memory);
    const most = Math.min(before + allowance, limit);
    let outcome: SliceResult['outcome'] = search.advance(memory, before > 0 ? most : Math.min(most, QUICK_SEARCH));
    if (outcome === 'unfinished' && before === 0) {
      const mayBeReachable = this.goals[goal].every(relaxedReachability(this.domain, this.start, memory));
      outcome = mayBeReachable ? search.advance(memory, most) : 'impossible';
    }
    if (outcome === 'unfinished' && slicing !== undefined && most < limit) {
      memory[slicing.paused] = packStatus(IDLE, goal);
      memory[slicing.spent] = search.expanded;
      this.pausedSearches.set(memory, search);
    } else {
      if (outcome === 'unfinished') outcome = 'overLimit';
      this.abandon(memory);
      this.spares[goal] = search;
    }
    return { outcome, search, spent: Math.max(search.expanded - before, 0) };
  }

  /** Says why a goal's search found no plan. */
  describeFailure(goal: number, isOverLimit: boolean, memory: AgentMemory): string {
    const reason = describeUnmet(this.domain, this.start, memory, this.goals[goal], this.limit);
    return isOverLimit ? `${reason} within the limit of ${this.limit} states` : reason;
  }

  private begin(goal: number, memory: AgentMemory): PlanSearch {
    this.spaces[goal] ??= createGoalSpace(this.domain, this.goals[goal]);
    const search = this.spares[goal] ?? new PlanSearch(this.spaces[goal], this.start);
    this.spares[goal] = undefined;
    search.begin(memory);
    return search;
  }
}
