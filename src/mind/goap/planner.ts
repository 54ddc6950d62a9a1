// The node that ranks goals, plans for the best one that it can reach, and carries the plan out.
//
// Its memory holds the facts as the plan expects them to be. Each tick senses them afresh, and any difference makes
// the plan stale. A running step may change its own facts at any point of its work, so those wait until it ends.
//
// With a budget, a search may take several ticks. It keeps to the facts that it started from, since a world that never
// stands still would otherwise never let it end. Meanwhile the running step goes on if it can, but no other begins.
import type { WhyOption } from '../../core/why.js';
import type { NodeView, PlanView } from '../debug/view.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { type Explanation, MindNode, type NodeInfo, switchChild } from '../runtime/node.js';
import {
  type AgentMemory,
  choiceOf,
  FAILURE,
  IDLE,
  isRunning,
  NO_CHOICE,
  packStatus,
  RUNNING,
  SUCCESS,
} from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import {
  allHold,
  bringForward,
  FAILED,
  GUARD_FAILED,
  isUsable,
  type PlanningDomain,
  type WorldStateSlots,
} from './domain.js';
import type { GoalSelector } from './goals.js';
import type { SlicedSearch } from './sliced-search.js';

/** How many steps of a plan are kept. When they are done, the rest is planned again. */
export const KEPT_STEPS = 16;

const FRESH = 0;
const STALE = 1;
/** A cost may drift as a step runs, as a distance does. That makes the plan stale only once the step has ended. */
const DRIFTED = 2;

/** The slots that hold a plan. */
export interface PlanSlots {
  /** The first of KEPT_STEPS in the form of a mark. */
  readonly steps: number;
  readonly current: number;
  readonly length: number;
  readonly cost: number;
  /** FRESH until the world is seen to differ from what the latest search started from. */
  readonly stale: number;
}

export interface PlannerParts {
  readonly domain: PlanningDomain;
  readonly worldState: WorldStateSlots;
  readonly plan: PlanSlots;
  readonly goals: GoalSelector;
  readonly searches: SlicedSearch;
  /** By fact. */
  readonly sensors: readonly BoundBehavior[];
  /** By step. */
  readonly stepCosts: readonly { readonly guard: BoundBehavior | undefined; readonly cost: BoundBehavior }[];
}

/** Its children are its steps' work, and its mark chooses the one under way. */
export class PlannerNode extends MindNode {
  private readonly parts: PlannerParts;

  constructor(info: NodeInfo, parts: PlannerParts) {
    super(info);
    this.parts = parts;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const { goals, searches } = this.parts;
    if (!isRunning(memory[this.slot])) this.begin(memory);
    for (let mayPlan = true; ; ) {
      const running = this.runningStep(memory);
      this.sense(memory, running, agent, context);
      if (running === NO_CHOICE && goals.isReached(memory)) return this.end(SUCCESS, memory, agent, context);
      if (this.needsPlan(memory, running, agent, context)) {
        if (!mayPlan) break;
        const status = this.replan(memory, running);
        if (status !== RUNNING) return this.end(status, memory, agent, context);
        mayPlan = searches.budget === Infinity;
        if (goals.searching(memory) !== undefined) context.wakeBy(context.now);
        if (!this.canAct(memory, running)) {
          this.switchChild(NO_CHOICE, memory, agent, context);
          break;
        }
      }
      const step = this.nextStep(memory);
      this.switchChild(step, memory, agent, context);
      const status = this.children[step].tick(memory, agent, context);
      if (status === RUNNING) return RUNNING;
      mayPlan &&= step === running;
      this.finishStep(step, status, memory);
    }
    // The search is unfinished, or the world keeps surprising the plan. One try a tick cannot hang the game.
    context.wakeBy(context.now);
    return RUNNING;
  }

  override stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    super.stop(memory, agent, context);
    this.parts.searches.abandon(memory);
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    const plan = this.planView(memory);
    const answer = this.intent(memory, plan);
    const headline = `${this.info.label}: ${answer}`;
    explanation.scorings.push({ headline, branch: [], options: this.scoredOptions(memory), because: [] });
    this.addStep(explanation, answer);
    if (plan) this.chosen(memory)?.explain(memory, explanation);
  }

  protected override details(memory: AgentMemory): Partial<NodeView> {
    const plan = this.planView(memory);
    const { goals } = this.parts;
    const searching = goals.searching(memory)?.name;
    return {
      goals: goals.names,
      options: this.scoredOptions(memory),
      ...(plan && { plan }),
      ...(searching && { searching }),
    };
  }

  private begin(memory: AgentMemory): void {
    const { goals, searches, plan, worldState, stepCosts } = this.parts;
    for (let step = 0; step < stepCosts.length; step++) memory[worldState.costs + step] = 0;
    goals.drop(memory);
    searches.abandon(memory);
    memory[plan.stale] = STALE;
    memory[this.slot] = packStatus(RUNNING, NO_CHOICE);
  }

  private end(status: number, memory: AgentMemory, agent: unknown, context: TickContext): number {
    const { goals, searches } = this.parts;
    switchChild(this.slot, this.children, NO_CHOICE, memory, agent, context);
    searches.abandon(memory);
    memory[this.slot] = packStatus(status, goals.pursued(memory) ? choiceOf(memory[this.slot]) : NO_CHOICE);
    return status;
  }

  private runningStep(memory: AgentMemory): number {
    const last = choiceOf(memory[this.slot]);
    return last !== NO_CHOICE && this.children[last].isRunning(memory) ? last : NO_CHOICE;
  }

  private switchChild(step: number, memory: AgentMemory, agent: unknown, context: TickContext): void {
    switchChild(this.slot, this.children, step, memory, agent, context);
    memory[this.slot] = packStatus(RUNNING, step);
  }

  private sense(memory: AgentMemory, running: number, agent: unknown, context: TickContext): void {
    const { domain, worldState, plan, sensors, stepCosts } = this.parts;
    const changing = running === NO_CHOICE ? undefined : domain.steps[running].changes;
    for (let fact = 0; fact < sensors.length; fact++) {
      if (changing?.has(fact)) continue;
      const sensor = sensors[fact];
      const value = domain.facts[fact].isFlag ? Number(sensor.holds(agent, context)) : sensor.number(agent, context);
      if (value !== memory[worldState.facts + fact]) memory[plan.stale] = STALE;
      memory[worldState.facts + fact] = value;
    }
    for (let step = 0; step < stepCosts.length; step++) {
      const { guard, cost } = stepCosts[step];
      const before = memory[worldState.costs + step];
      if (before === FAILED) continue;
      const now = guard === undefined || guard.holds(agent, context) ? cost.nonNegative(agent, context) : GUARD_FAILED;
      if (isUsable(now) !== isUsable(before)) memory[plan.stale] = STALE;
      else if (now !== before && memory[plan.stale] === FRESH) memory[plan.stale] = DRIFTED;
      memory[worldState.costs + step] = now;
    }
  }

  private needsPlan(memory: AgentMemory, running: number, agent: unknown, context: TickContext): boolean {
    const { goals, plan } = this.parts;
    const isDisplaced = goals.rank(memory, agent, context);
    if (goals.searching(memory) !== undefined) return true;
    if (isDisplaced || !this.canGoOn(memory, running)) memory[plan.stale] = STALE;
    return memory[plan.stale] === STALE || (memory[plan.stale] === DRIFTED && running === NO_CHOICE);
  }

  private nextStep(memory: AgentMemory): number {
    const { steps, current, length } = this.parts.plan;
    const index = memory[current];
    const isKept = Number.isInteger(index) && index >= 0 && index < Math.min(KEPT_STEPS, memory[length]);
    return isKept ? choiceOf(memory[steps + index]) : NO_CHOICE;
  }

  /** False when the kept steps have run out, or when the definition has been edited under a saved plan. */
  private canGoOn(memory: AgentMemory, running: number): boolean {
    const { domain, worldState } = this.parts;
    const step = this.nextStep(memory);
    return step !== NO_CHOICE && (step === running || allHold(domain.steps[step].needs, memory, worldState.facts));
  }

  /** A search that took several ticks may have been overtaken by events, and one that is unfinished starts no step. */
  private canAct(memory: AgentMemory, running: number): boolean {
    const { domain, goals, worldState } = this.parts;
    const step = this.nextStep(memory);
    if (step === NO_CHOICE || (goals.searching(memory) !== undefined && step !== running)) return false;
    const isAvailable = isUsable(memory[worldState.costs + step]);
    return isAvailable && goals.isStillWanted(memory) && allHold(domain.steps[step].needs, memory, worldState.facts);
  }

  private replan(memory: AgentMemory, running: number): number {
    const { domain, goals, plan } = this.parts;
    if (goals.searching(memory) === undefined) memory[plan.stale] = FRESH;
    const search = goals.choose(memory);
    if (goals.searching(memory) !== undefined) return RUNNING;
    memory[plan.current] = 0;
    memory[plan.length] = search?.plan.length ?? 0;
    if (!search) return goals.hasUnplannableGoal(memory) ? FAILURE : SUCCESS;
    memory[plan.cost] = search.cost;
    const steps = search.plan;
    if (running !== NO_CHOICE) bringForward(running, steps, domain);
    for (let i = 0; i < KEPT_STEPS; i++)
      memory[plan.steps + i] = packStatus(IDLE, i < steps.length ? steps[i] : NO_CHOICE);
    return RUNNING;
  }

  /** A step that fails is left out of plans until the planner starts afresh. Any end outdates a paused search. */
  private finishStep(step: number, status: number, memory: AgentMemory): void {
    const { domain, goals, searches, worldState, plan } = this.parts;
    if (status === FAILURE || goals.searching(memory) !== undefined) memory[plan.stale] = STALE;
    searches.abandon(memory);
    if (status === FAILURE) {
      memory[worldState.costs + step] = FAILED;
      return;
    }
    memory[plan.current]++;
    for (const { fact, adds, value } of domain.steps[step].effects) {
      memory[worldState.facts + fact] = adds ? memory[worldState.facts + fact] + value : value;
    }
  }

  private intent(memory: AgentMemory, plan: PlanView | undefined): string {
    const searching = this.parts.goals.searching(memory);
    if (!plan)
      return searching ? `planning for ${searching.name}` : memory[this.slot] === SUCCESS ? 'nothing to do' : 'no plan';
    const steps = [...plan.steps, ...(plan.more > 0 ? [`${plan.more} more`] : [])].join(', ');
    return `${plan.goal}, by ${steps}${searching ? `, while planning for ${searching.name}` : ''}`;
  }

  private scoredOptions(memory: AgentMemory): WhyOption[] {
    return memory[this.slot] === IDLE ? [] : this.parts.goals.scoredOptions(memory);
  }

  private planView(memory: AgentMemory): PlanView | undefined {
    const { domain, goals, plan } = this.parts;
    const goal = goals.pursued(memory);
    if (!goal || (goals.searching(memory) && this.runningStep(memory) === NO_CHOICE)) return undefined;
    const kept = memory.slice(plan.steps, plan.steps + KEPT_STEPS).map(choiceOf);
    const steps = kept.flatMap((step) => domain.steps[step]?.name ?? []);
    const more = Math.max(0, memory[plan.length] - KEPT_STEPS);
    return { goal: goal.name, steps, current: memory[plan.current], more, cost: memory[plan.cost] };
  }
}
