// Runs a planner's searches, within its limit and, if it has one, its budget for a tick.
//
// A search that outlasts the budget goes on at the next tick. An agent's memory holds only the situation that the search
// started from, its goal, and how many states it has expanded. The search itself is a cache beside that memory: a
// restored or copied agent has none, so it repeats those expansions, which brings it to the very same point.
import { choiceOf, IDLE, type Memory, mark, NO_CHOICE } from '../runtime/slots.js';
import { type Outcome, Search } from './astar.js';
import type { Domain, Requirement, Situation } from './domain.js';
import { type Space, spaceFor } from './search-space.js';
import { describeObstacle, withinHope } from './unmet-preconditions.js';

/** A budget, and the slots that let a search outlast a tick. */
export interface Pacing {
  readonly budget: number;
  /** The situation as it was when the choice of a goal began. */
  readonly basis: Situation;
  /** In the form of a mark: the goal whose search is paused. */
  readonly paused: number;
  readonly spent: number;
}

export interface Finding {
  readonly outcome: Outcome | 'overLimit';
  readonly search: Search;
  /** How many states this turn expanded. */
  readonly spent: number;
}

/** Most searches end within this many states. Before a longer one, it pays to ask whether there is any hope. */
const QUICK_SEARCH = 256;

export class Inquiry {
  readonly budget: number;
  private readonly domain: Domain;
  private readonly present: Situation;
  /** Where searches start from: the present, unless they are paced. */
  private readonly basis: Situation;
  private readonly goals: readonly (readonly Requirement[])[];
  private readonly limit: number;
  private readonly pacing: Pacing | undefined;
  /** By goal, each made when first needed. */
  private readonly spaces: (Space | undefined)[];
  private readonly spares: (Search | undefined)[];
  private readonly pausedSearches = new WeakMap<Memory, Search>();

  constructor(domain: Domain, present: Situation, goals: Inquiry['goals'], limit: number, pacing: Pacing | undefined) {
    this.budget = pacing?.budget ?? Infinity;
    this.domain = domain;
    this.present = present;
    this.basis = pacing?.basis ?? present;
    this.goals = goals;
    this.limit = limit;
    this.pacing = pacing;
    this.spaces = goals.map(() => undefined);
    this.spares = goals.map(() => undefined);
  }

  /** The goal whose search is waiting for the next tick, or NO_CHOICE. */
  pausedGoal(memory: Memory): number {
    return this.pacing === undefined ? NO_CHOICE : choiceOf(memory[this.pacing.paused]);
  }

  /** Fixes the situation from which the coming searches start. */
  takeStock(memory: Memory): void {
    const { domain, present, basis } = this;
    if (basis === present) return;
    memory.copyWithin(basis.facts, present.facts, present.facts + domain.facts.length);
    memory.copyWithin(basis.costs, present.costs, present.costs + domain.steps.length);
  }

  abandon(memory: Memory): void {
    if (this.pacing === undefined) return;
    memory[this.pacing.paused] = IDLE;
    memory[this.pacing.spent] = 0;
    this.pausedSearches.delete(memory);
  }

  /** Begins or goes on with the search for a goal, for at most `allowance` states more. */
  pursue(goal: number, allowance: number, memory: Memory): Finding {
    const { pacing, limit } = this;
    const before = pacing !== undefined && this.pausedGoal(memory) === goal ? Math.max(memory[pacing.spent], 0) : 0;
    const search = (before > 0 && this.pausedSearches.get(memory)) || this.begin(goal, memory);
    const most = Math.min(before + allowance, limit);
    let outcome: Finding['outcome'] = search.proceed(memory, before > 0 ? most : Math.min(most, QUICK_SEARCH));
    if (outcome === 'unfinished' && before === 0) {
      const hasHope = this.goals[goal].every(withinHope(this.domain, this.basis, memory));
      outcome = hasHope ? search.proceed(memory, most) : 'impossible';
    }
    if (outcome === 'unfinished' && pacing !== undefined && most < limit) {
      memory[pacing.paused] = mark(IDLE, goal);
      memory[pacing.spent] = search.expanded;
      this.pausedSearches.set(memory, search);
    } else {
      if (outcome === 'unfinished') outcome = 'overLimit';
      this.abandon(memory);
      this.spares[goal] = search;
    }
    return { outcome, search, spent: Math.max(search.expanded - before, 0) };
  }

  /** Says why a goal's search found no plan. */
  obstacle(goal: number, isOverLimit: boolean, memory: Memory): string {
    const obstacle = describeObstacle(this.domain, this.basis, memory, this.goals[goal], this.limit);
    return isOverLimit ? `${obstacle} within the limit of ${this.limit} states` : obstacle;
  }

  private begin(goal: number, memory: Memory): Search {
    this.spaces[goal] ??= spaceFor(this.domain, this.goals[goal]);
    const search = this.spares[goal] ?? new Search(this.spaces[goal], this.basis);
    this.spares[goal] = undefined;
    search.begin(memory);
    return search;
  }
}
