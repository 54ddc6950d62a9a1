// The node that ranks goals, plans for the best one that it can reach, and carries the plan out.
//
// Its memory holds the facts as the plan expects them to be. Each tick senses them afresh, and any difference makes
// the plan stale. A running step may change its own facts at any point of its work, so those wait until it ends.
//
// With a budget, a search may take several ticks. It keeps to the facts that it started from, since a world that never
// stands still would otherwise never let it end. Meanwhile the running step goes on if it can, but no other begins.
import type { WhyOption } from '../../core/why.js';
import type { NodeView, PlanView } from '../debug/view.js';
import type { Call } from '../runtime/bound-behavior.js';
import { type Account, Node, type Place, turnTo } from '../runtime/node.js';
import {
  choiceOf,
  FAILURE,
  IDLE,
  isRunning,
  type Memory,
  mark,
  NO_CHOICE,
  RUNNING,
  SUCCESS,
} from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import { allHold, BARRED, bringForward, type Domain, FAILED, isUsable, type Situation } from './domain.js';
import type { Goals } from './goals.js';
import type { Inquiry } from './sliced-search.js';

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
  readonly domain: Domain;
  readonly situation: Situation;
  readonly plan: PlanSlots;
  readonly goals: Goals;
  readonly inquiry: Inquiry;
  /** By fact. */
  readonly sensors: readonly Call[];
  /** By step. */
  readonly offers: readonly { readonly guard: Call | undefined; readonly cost: Call }[];
}

/** Its children are its steps' work, and its mark chooses the one under way. */
export class Planner extends Node {
  private readonly parts: PlannerParts;

  constructor(place: Place, parts: PlannerParts) {
    super(place);
    this.parts = parts;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const { goals, inquiry } = this.parts;
    if (!isRunning(memory[this.slot])) this.begin(memory);
    for (let mayPlan = true; ; ) {
      const running = this.runningStep(memory);
      this.sense(memory, running, agent, run);
      if (running === NO_CHOICE && goals.isReached(memory)) return this.end(SUCCESS, memory, agent, run);
      if (this.needsPlan(memory, running, agent, run)) {
        if (!mayPlan) break;
        const status = this.replan(memory, running);
        if (status !== RUNNING) return this.end(status, memory, agent, run);
        mayPlan = inquiry.budget === Infinity;
        if (goals.pondered(memory) !== undefined) run.wakeBy(run.now);
        if (!this.canAct(memory, running)) {
          this.turnTo(NO_CHOICE, memory, agent, run);
          break;
        }
      }
      const step = this.nextStep(memory);
      this.turnTo(step, memory, agent, run);
      const status = this.children[step].tick(memory, agent, run);
      if (status === RUNNING) return RUNNING;
      mayPlan &&= step === running;
      this.conclude(step, status, memory);
    }
    // The search is unfinished, or the world keeps surprising the plan. One try a tick cannot hang the game.
    run.wakeBy(run.now);
    return RUNNING;
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    super.stop(memory, agent, run);
    this.parts.inquiry.abandon(memory);
  }

  override explain(memory: Memory, account: Account): void {
    const plan = this.planView(memory);
    const answer = this.intent(memory, plan);
    const headline = `${this.place.label}: ${answer}`;
    account.weighings.push({ headline, branch: [], options: this.weighed(memory), because: [] });
    this.tell(account, answer);
    if (plan) this.chosen(memory)?.explain(memory, account);
  }

  protected override details(memory: Memory): Partial<NodeView> {
    const plan = this.planView(memory);
    const { goals } = this.parts;
    const searching = goals.pondered(memory)?.name;
    return {
      goals: goals.names,
      options: this.weighed(memory),
      ...(plan && { plan }),
      ...(searching && { searching }),
    };
  }

  private begin(memory: Memory): void {
    const { goals, inquiry, plan, situation, offers } = this.parts;
    for (let step = 0; step < offers.length; step++) memory[situation.costs + step] = 0;
    goals.drop(memory);
    inquiry.abandon(memory);
    memory[plan.stale] = STALE;
    memory[this.slot] = mark(RUNNING, NO_CHOICE);
  }

  private end(status: number, memory: Memory, agent: unknown, run: Run): number {
    const { goals, inquiry } = this.parts;
    turnTo(this.slot, this.children, NO_CHOICE, memory, agent, run);
    inquiry.abandon(memory);
    memory[this.slot] = mark(status, goals.pursued(memory) ? choiceOf(memory[this.slot]) : NO_CHOICE);
    return status;
  }

  private runningStep(memory: Memory): number {
    const last = choiceOf(memory[this.slot]);
    return last !== NO_CHOICE && this.children[last].isRunning(memory) ? last : NO_CHOICE;
  }

  private turnTo(step: number, memory: Memory, agent: unknown, run: Run): void {
    turnTo(this.slot, this.children, step, memory, agent, run);
    memory[this.slot] = mark(RUNNING, step);
  }

  private sense(memory: Memory, running: number, agent: unknown, run: Run): void {
    const { domain, situation, plan, sensors, offers } = this.parts;
    const changing = running === NO_CHOICE ? undefined : domain.steps[running].changes;
    for (let fact = 0; fact < sensors.length; fact++) {
      if (changing?.has(fact)) continue;
      const sensor = sensors[fact];
      const value = domain.facts[fact].isFlag ? Number(sensor.holds(agent, run)) : sensor.number(agent, run);
      if (value !== memory[situation.facts + fact]) memory[plan.stale] = STALE;
      memory[situation.facts + fact] = value;
    }
    for (let step = 0; step < offers.length; step++) {
      const { guard, cost } = offers[step];
      const before = memory[situation.costs + step];
      if (before === FAILED) continue;
      const now = guard === undefined || guard.holds(agent, run) ? cost.size(agent, run) : BARRED;
      if (isUsable(now) !== isUsable(before)) memory[plan.stale] = STALE;
      else if (now !== before && memory[plan.stale] === FRESH) memory[plan.stale] = DRIFTED;
      memory[situation.costs + step] = now;
    }
  }

  private needsPlan(memory: Memory, running: number, agent: unknown, run: Run): boolean {
    const { goals, plan } = this.parts;
    const isDisplaced = goals.rank(memory, agent, run);
    if (goals.pondered(memory) !== undefined) return true;
    if (isDisplaced || !this.canGoOn(memory, running)) memory[plan.stale] = STALE;
    return memory[plan.stale] === STALE || (memory[plan.stale] === DRIFTED && running === NO_CHOICE);
  }

  private nextStep(memory: Memory): number {
    const { steps, current, length } = this.parts.plan;
    const index = memory[current];
    const isKept = Number.isInteger(index) && index >= 0 && index < Math.min(KEPT_STEPS, memory[length]);
    return isKept ? choiceOf(memory[steps + index]) : NO_CHOICE;
  }

  /** False when the kept steps have run out, or when the definition has been edited under a saved plan. */
  private canGoOn(memory: Memory, running: number): boolean {
    const { domain, situation } = this.parts;
    const step = this.nextStep(memory);
    return step !== NO_CHOICE && (step === running || allHold(domain.steps[step].needs, memory, situation.facts));
  }

  /** A search that took several ticks may have been overtaken by events, and one that is unfinished starts no step. */
  private canAct(memory: Memory, running: number): boolean {
    const { domain, goals, situation } = this.parts;
    const step = this.nextStep(memory);
    if (step === NO_CHOICE || (goals.pondered(memory) !== undefined && step !== running)) return false;
    const isAvailable = isUsable(memory[situation.costs + step]);
    return isAvailable && goals.isStillWanted(memory) && allHold(domain.steps[step].needs, memory, situation.facts);
  }

  private replan(memory: Memory, running: number): number {
    const { domain, goals, plan } = this.parts;
    if (goals.pondered(memory) === undefined) memory[plan.stale] = FRESH;
    const search = goals.choose(memory);
    if (goals.pondered(memory) !== undefined) return RUNNING;
    memory[plan.current] = 0;
    memory[plan.length] = search?.plan.length ?? 0;
    if (!search) return goals.isThwarted(memory) ? FAILURE : SUCCESS;
    memory[plan.cost] = search.cost;
    const steps = search.plan;
    if (running !== NO_CHOICE) bringForward(running, steps, domain);
    for (let i = 0; i < KEPT_STEPS; i++) memory[plan.steps + i] = mark(IDLE, i < steps.length ? steps[i] : NO_CHOICE);
    return RUNNING;
  }

  /** A step that fails is left out of plans until the planner starts afresh. Any end outdates a paused search. */
  private conclude(step: number, status: number, memory: Memory): void {
    const { domain, goals, inquiry, situation, plan } = this.parts;
    if (status === FAILURE || goals.pondered(memory) !== undefined) memory[plan.stale] = STALE;
    inquiry.abandon(memory);
    if (status === FAILURE) {
      memory[situation.costs + step] = FAILED;
      return;
    }
    memory[plan.current]++;
    for (const { fact, adds, value } of domain.steps[step].effects) {
      memory[situation.facts + fact] = adds ? memory[situation.facts + fact] + value : value;
    }
  }

  private intent(memory: Memory, plan: PlanView | undefined): string {
    const pondered = this.parts.goals.pondered(memory);
    if (!plan)
      return pondered ? `planning for ${pondered.name}` : memory[this.slot] === SUCCESS ? 'nothing to do' : 'no plan';
    const steps = [...plan.steps, ...(plan.more > 0 ? [`${plan.more} more`] : [])].join(', ');
    return `${plan.goal}, by ${steps}${pondered ? `, while planning for ${pondered.name}` : ''}`;
  }

  private weighed(memory: Memory): WhyOption[] {
    return memory[this.slot] === IDLE ? [] : this.parts.goals.weighed(memory);
  }

  private planView(memory: Memory): PlanView | undefined {
    const { domain, goals, plan } = this.parts;
    const goal = goals.pursued(memory);
    if (!goal || (goals.pondered(memory) && this.runningStep(memory) === NO_CHOICE)) return undefined;
    const kept = memory.slice(plan.steps, plan.steps + KEPT_STEPS).map(choiceOf);
    const steps = kept.flatMap((step) => domain.steps[step]?.name ?? []);
    const more = Math.max(0, memory[plan.length] - KEPT_STEPS);
    return { goal: goal.name, steps, current: memory[plan.current], more, cost: memory[plan.cost] };
  }
}
