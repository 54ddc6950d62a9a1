// Ranks a planner's competing goals, and finds the best one that has a plan.
import type { WhyOption, WhyTerm } from '../../core/why.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { ranked } from '../runtime/node.js';
import { type AgentMemory, choiceOf, IDLE, NO_CHOICE, packStatus } from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import type { PlanSearch } from './astar.js';
import { allHold, GUARD_FAILED, type Requirement, type WorldStateSlots } from './domain.js';
import type { SlicedSearch } from './sliced-search.js';

export interface PlannerGoal {
  readonly name: string;
  readonly wants: readonly Requirement[];
  readonly guard: BoundBehavior | undefined;
  readonly priority: BoundBehavior;
  /** The slot that holds its priority, or else BARRED or MET. The next one holds its verdict. */
  readonly slot: number;
}

export interface GoalSettings {
  readonly inertia: number;
  /** Slots in the form of a mark, which choose the goal being pursued and the one that inertia favored. */
  readonly pursued: number;
  readonly favored: number;
}

const MET = -2;

const UNTRIED = 0;
const VERDICTS = { unfinished: UNTRIED, found: 1, impossible: 2, overLimit: 3 } as const;

export class GoalSelector {
  private readonly searches: SlicedSearch;
  private readonly worldState: WorldStateSlots;
  private readonly goals: readonly PlannerGoal[];
  private readonly settings: GoalSettings;

  constructor(
    searches: SlicedSearch,
    worldState: WorldStateSlots,
    goals: readonly PlannerGoal[],
    settings: GoalSettings,
  ) {
    this.searches = searches;
    this.worldState = worldState;
    this.goals = goals;
    this.settings = settings;
  }

  get names(): string[] {
    return this.goals.map(({ name }) => name);
  }

  pursued(memory: AgentMemory): PlannerGoal | undefined {
    const index = choiceOf(memory[this.settings.pursued]);
    return index === NO_CHOICE ? undefined : this.goals[index];
  }

  /** The goal whose search goes on at the next tick. */
  searching(memory: AgentMemory): PlannerGoal | undefined {
    const index = this.searches.pausedGoal(memory);
    return index === NO_CHOICE ? undefined : this.goals[index];
  }

  isStillWanted(memory: AgentMemory): boolean {
    const goal = this.pursued(memory);
    return goal !== undefined && memory[goal.slot] > 0;
  }

  drop(memory: AgentMemory): void {
    memory[this.settings.pursued] = IDLE;
  }

  isReached(memory: AgentMemory): boolean {
    const goal = this.pursued(memory);
    return goal !== undefined && allHold(goal.wants, memory, this.worldState.facts);
  }

  /** Whether some goal was wanted, in the latest choice, but had no plan. */
  hasUnplannableGoal(memory: AgentMemory): boolean {
    return this.goals.some(({ slot }) => memory[slot + 1] > VERDICTS.found);
  }

  /** Takes each goal's priority. Returns whether the one being pursued has lost its place. */
  rank(memory: AgentMemory, agent: unknown, context: TickContext): boolean {
    const { goals, settings } = this;
    for (const { wants, guard, priority, slot } of goals) {
      if (guard !== undefined && !guard.holds(agent, context)) memory[slot] = GUARD_FAILED;
      else memory[slot] = allHold(wants, memory, this.worldState.facts) ? MET : priority.finite(agent, context);
    }
    memory[settings.favored] = memory[settings.pursued];
    const pursued = choiceOf(memory[settings.pursued]);
    const score = pursued === NO_CHOICE ? 0 : this.score(memory, pursued);
    for (let i = 0; i < goals.length; i++) {
      if (memory[goals[i].slot + 1] <= VERDICTS.found && this.score(memory, i) > score) return true;
    }
    return score <= 0;
  }

  /**
   * Tries the goals from the highest score down, and returns the search that holds the plan of the first to have one.
   * If the budget runs out first, a goal is left `searching`, and the next call goes on with it.
   */
  choose(memory: AgentMemory): PlanSearch | undefined {
    const { goals, searches, settings } = this;
    const paused = searches.pausedGoal(memory);
    if (paused === NO_CHOICE) {
      for (const { slot } of goals) memory[slot + 1] = UNTRIED;
      searches.snapshot(memory);
    }
    let allowance = searches.budget;
    let goal = paused !== NO_CHOICE && this.score(memory, paused) > 0 ? paused : this.bestUntried(memory);
    for (; goal !== NO_CHOICE; goal = this.bestUntried(memory)) {
      const { outcome, search, spent } = searches.searchFor(goal, allowance, memory);
      memory[goals[goal].slot + 1] = VERDICTS[outcome];
      if (outcome === 'unfinished') return undefined;
      if (outcome === 'found') {
        memory[settings.pursued] = packStatus(IDLE, goal);
        return search;
      }
      allowance -= spent;
    }
    searches.abandon(memory);
    this.drop(memory);
    return undefined;
  }

  scoredOptions(memory: AgentMemory): WhyOption[] {
    const options = this.goals.map((goal, index): WhyOption => {
      const { name, guard, slot } = goal;
      if (memory[slot] < 0) {
        const ruledOut = memory[slot] === MET ? 'already met' : `needs ${guard?.label}`;
        return { name, chosen: false, score: null, terms: [], ruledOut };
      }
      const terms: WhyTerm[] = [];
      const score = this.score(memory, index, terms);
      const verdict = memory[slot + 1];
      const ruledOut =
        verdict > VERDICTS.found && this.searches.describeFailure(index, verdict === VERDICTS.overLimit, memory);
      return {
        name,
        chosen: goal === this.pursued(memory),
        score,
        terms,
        combine: 'product',
        ...(ruledOut && { ruledOut }),
      };
    });
    return ranked(options);
  }

  private score(memory: AgentMemory, index: number, terms?: WhyTerm[]): number {
    const { inertia, favored } = this.settings;
    const priority = memory[this.goals[index].slot];
    terms?.push({ name: 'priority', value: priority });
    if (inertia === 0 || choiceOf(memory[favored]) !== index) return priority;
    terms?.push({ name: 'inertia', value: 1 + inertia });
    return priority * (1 + inertia);
  }

  /** Among equals, the goal being pursued stays first. */
  private bestUntried(memory: AgentMemory): number {
    const pursued = choiceOf(memory[this.settings.pursued]);
    let best = NO_CHOICE;
    let bestScore = 0;
    for (let i = 0; i < this.goals.length; i++) {
      const score = memory[this.goals[i].slot + 1] === UNTRIED ? this.score(memory, i) : 0;
      if (score <= 0 || score < bestScore || (score === bestScore && i !== pursued)) continue;
      best = i;
      bestScore = score;
    }
    return best;
  }
}
