// Ranks a planner's competing goals, and finds the best one that has a plan.
import type { WhyOption, WhyTerm } from '../../core/why.js';
import type { Call } from '../runtime/bound-behavior.js';
import { ranked } from '../runtime/node.js';
import { choiceOf, IDLE, type Memory, mark, NO_CHOICE } from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import type { Search } from './astar.js';
import { allHold, BARRED, type Requirement, type Situation } from './domain.js';
import type { Inquiry } from './sliced-search.js';

export interface Goal {
  readonly name: string;
  readonly wants: readonly Requirement[];
  readonly guard: Call | undefined;
  readonly priority: Call;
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

export class Goals {
  private readonly inquiry: Inquiry;
  private readonly situation: Situation;
  private readonly goals: readonly Goal[];
  private readonly settings: GoalSettings;

  constructor(inquiry: Inquiry, situation: Situation, goals: readonly Goal[], settings: GoalSettings) {
    this.inquiry = inquiry;
    this.situation = situation;
    this.goals = goals;
    this.settings = settings;
  }

  get names(): string[] {
    return this.goals.map(({ name }) => name);
  }

  pursued(memory: Memory): Goal | undefined {
    const index = choiceOf(memory[this.settings.pursued]);
    return index === NO_CHOICE ? undefined : this.goals[index];
  }

  /** The goal whose search goes on at the next tick. */
  pondered(memory: Memory): Goal | undefined {
    const index = this.inquiry.pausedGoal(memory);
    return index === NO_CHOICE ? undefined : this.goals[index];
  }

  isStillWanted(memory: Memory): boolean {
    const goal = this.pursued(memory);
    return goal !== undefined && memory[goal.slot] > 0;
  }

  drop(memory: Memory): void {
    memory[this.settings.pursued] = IDLE;
  }

  isReached(memory: Memory): boolean {
    const goal = this.pursued(memory);
    return goal !== undefined && allHold(goal.wants, memory, this.situation.facts);
  }

  /** Whether some goal was wanted, in the latest choice, but had no plan. */
  isThwarted(memory: Memory): boolean {
    return this.goals.some(({ slot }) => memory[slot + 1] > VERDICTS.found);
  }

  /** Takes each goal's priority. Returns whether the one being pursued has lost its place. */
  rank(memory: Memory, agent: unknown, run: Run): boolean {
    const { goals, settings } = this;
    for (const { wants, guard, priority, slot } of goals) {
      if (guard !== undefined && !guard.holds(agent, run)) memory[slot] = BARRED;
      else memory[slot] = allHold(wants, memory, this.situation.facts) ? MET : priority.finite(agent, run);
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
   * If the budget runs out first, a goal is left `pondered`, and the next call goes on with it.
   */
  choose(memory: Memory): Search | undefined {
    const { goals, inquiry, settings } = this;
    const paused = inquiry.pausedGoal(memory);
    if (paused === NO_CHOICE) {
      for (const { slot } of goals) memory[slot + 1] = UNTRIED;
      inquiry.takeStock(memory);
    }
    let allowance = inquiry.budget;
    let goal = paused !== NO_CHOICE && this.score(memory, paused) > 0 ? paused : this.bestUntried(memory);
    for (; goal !== NO_CHOICE; goal = this.bestUntried(memory)) {
      const { outcome, search, spent } = inquiry.pursue(goal, allowance, memory);
      memory[goals[goal].slot + 1] = VERDICTS[outcome];
      if (outcome === 'unfinished') return undefined;
      if (outcome === 'found') {
        memory[settings.pursued] = mark(IDLE, goal);
        return search;
      }
      allowance -= spent;
    }
    inquiry.abandon(memory);
    this.drop(memory);
    return undefined;
  }

  weighed(memory: Memory): WhyOption[] {
    const options = this.goals.map((goal, index): WhyOption => {
      const { name, guard, slot } = goal;
      if (memory[slot] < 0) {
        const ruledOut = memory[slot] === MET ? 'already met' : `needs ${guard?.label}`;
        return { name, chosen: false, score: null, terms: [], ruledOut };
      }
      const terms: WhyTerm[] = [];
      const score = this.score(memory, index, terms);
      const verdict = memory[slot + 1];
      const ruledOut = verdict > VERDICTS.found && this.inquiry.obstacle(index, verdict === VERDICTS.overLimit, memory);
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

  private score(memory: Memory, index: number, terms?: WhyTerm[]): number {
    const { inertia, favored } = this.settings;
    const priority = memory[this.goals[index].slot];
    terms?.push({ name: 'priority', value: priority });
    if (inertia === 0 || choiceOf(memory[favored]) !== index) return priority;
    terms?.push({ name: 'inertia', value: 1 + inertia });
    return priority * (1 + inertia);
  }

  /** Among equals, the goal being pursued stays first. */
  private bestUntried(memory: Memory): number {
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
