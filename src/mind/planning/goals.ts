// Ranks a planner's competing goals, and finds the best one that has a plan.
import type { WhyOption, WhyTerm } from '../../core/why.js';
import type { Call } from '../call.js';
import { choiceOf, IDLE, type Memory, mark, NO_CHOICE } from '../memory.js';
import { ranked } from '../node.js';
import type { Run } from '../run.js';
import { allHold, BARRED, type Domain, type Requirement, type Situation } from './domain.js';
import { describeObstacle, withinHope } from './obstacles.js';
import { type Outcome, Search } from './search.js';

export interface Goal {
  readonly name: string;
  readonly wants: readonly Requirement[];
  readonly guard: Call | undefined;
  readonly priority: Call;
  /** The slot that holds its priority, or else BARRED or MET. The next one holds its verdict. */
  readonly slot: number;
}

export interface GoalSettings {
  readonly budget: number;
  readonly inertia: number;
  /** Slots in the form of a mark, which choose the goal being pursued and the one that inertia favored. */
  readonly pursued: number;
  readonly favored: number;
}

const MET = -2;

const UNTRIED = 0;
const VERDICTS = { found: 1, impossible: 2, overBudget: 3 } as const;

/** Most searches end within this many states. Before a longer one, it pays to ask whether there is any hope. */
const QUICK_SEARCH = 256;

export class Goals {
  private readonly domain: Domain;
  private readonly situation: Situation;
  private readonly goals: readonly Goal[];
  private readonly settings: GoalSettings;
  /** By goal, each made when first needed. */
  private readonly searches: (Search | undefined)[];

  constructor(domain: Domain, situation: Situation, goals: readonly Goal[], settings: GoalSettings) {
    this.domain = domain;
    this.situation = situation;
    this.goals = goals;
    this.settings = settings;
    this.searches = goals.map(() => undefined);
  }

  get names(): string[] {
    return this.goals.map(({ name }) => name);
  }

  pursued(memory: Memory): Goal | undefined {
    const index = choiceOf(memory[this.settings.pursued]);
    return index === NO_CHOICE ? undefined : this.goals[index];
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

  /** Tries the goals from the highest score down. Returns the search that holds the plan of the first to have one. */
  choose(memory: Memory): Search | undefined {
    const { goals, settings } = this;
    for (const { slot } of goals) memory[slot + 1] = UNTRIED;
    for (let best = this.bestUntried(memory); best !== NO_CHOICE; best = this.bestUntried(memory)) {
      const search = this.searches[best] ?? new Search(this.domain, this.situation, goals[best].wants);
      this.searches[best] = search;
      const outcome = this.attempt(search, goals[best], memory);
      memory[goals[best].slot + 1] = VERDICTS[outcome];
      if (outcome !== 'found') continue;
      memory[settings.pursued] = mark(IDLE, best);
      return search;
    }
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
      const ruledOut = this.obstacle(goal, memory);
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

  private attempt(search: Search, { wants }: Goal, memory: Memory): Outcome {
    const { budget } = this.settings;
    search.begin(memory);
    const outcome = search.proceed(memory, Math.min(budget, QUICK_SEARCH));
    if (outcome !== 'overBudget') return outcome;
    if (!wants.every(withinHope(this.domain, this.situation, memory))) return 'impossible';
    return search.proceed(memory, budget);
  }

  private obstacle({ wants, slot }: Goal, memory: Memory): string | undefined {
    if (memory[slot + 1] <= VERDICTS.found) return undefined;
    const { budget } = this.settings;
    const obstacle = describeObstacle(this.domain, this.situation, memory, wants, budget);
    return memory[slot + 1] === VERDICTS.overBudget ? `${obstacle} within the budget of ${budget}` : obstacle;
  }
}
