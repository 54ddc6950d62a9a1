// The node that ranks goals, plans for the best one that it can reach, and carries the plan out.
//
// Its memory holds the facts as the plan expects them to be. Each tick senses them afresh, and any difference makes
// the plan stale. A running step may change its own facts at any point of its work, so those wait until it ends.
import type { WhyOption } from '../../core/why.js';
import type { Call } from '../call.js';
import { choiceOf, FAILURE, IDLE, isRunning, type Memory, mark, NO_CHOICE, RUNNING, SUCCESS } from '../memory.js';
import { type Account, Node, type Place, turnTo } from '../node.js';
import type { Run } from '../run.js';
import type { NodeView, PlanView } from '../view.js';
import { allHold, BARRED, bringForward, type Domain, FAILED, isUsable, type Situation } from './domain.js';
import type { Goals } from './goals.js';

/** How many steps of a plan are kept. When they are done, the rest is planned again. */
export const KEPT_STEPS = 16;

/** The slots that hold a plan. */
export interface PlanSlots {
  /** The first of KEPT_STEPS in the form of a mark. */
  readonly steps: number;
  readonly current: number;
  readonly length: number;
  readonly cost: number;
  /** 1 from when the world is seen to differ from the plan until there is a new one. */
  readonly stale: number;
}

export interface PlannerParts {
  readonly domain: Domain;
  readonly situation: Situation;
  readonly plan: PlanSlots;
  readonly goals: Goals;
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
    const { goals, plan } = this.parts;
    if (!isRunning(memory[this.slot])) this.begin(memory);
    for (let started = false; ; ) {
      const last = choiceOf(memory[this.slot]);
      const running = last !== NO_CHOICE && this.children[last].isRunning(memory) ? last : NO_CHOICE;
      this.sense(memory, running, agent, run);
      if (running === NO_CHOICE && goals.isReached(memory)) return this.end(SUCCESS, memory, agent, run);
      if (goals.rank(memory, agent, run) || !this.canGoOn(memory, running)) memory[plan.stale] = 1;
      if (memory[plan.stale] !== 0) {
        if (started) break;
        const status = this.replan(memory, running);
        if (status !== RUNNING) return this.end(status, memory, agent, run);
      }
      const step = this.nextStep(memory);
      turnTo(this.slot, this.children, step, memory, agent, run);
      memory[this.slot] = mark(RUNNING, step);
      const status = this.children[step].tick(memory, agent, run);
      if (status === RUNNING) return RUNNING;
      started ||= step !== running;
      this.conclude(step, status, memory);
    }
    // The world keeps surprising the plan. Taking one try a tick means that this cannot hang the game.
    run.wakeBy(run.now);
    return RUNNING;
  }

  override explain(memory: Memory, account: Account): void {
    const plan = this.planView(memory);
    const steps = plan && [...plan.steps, ...(plan.more > 0 ? [`${plan.more} more`] : [])].join(', ');
    const answer = plan ? `${plan.goal}, by ${steps}` : memory[this.slot] === SUCCESS ? 'nothing to do' : 'no plan';
    const headline = `${this.place.label}: ${answer}`;
    account.weighings.push({ headline, branch: [], options: this.weighed(memory), because: [] });
    this.tell(account, answer);
    if (plan) this.chosen(memory)?.explain(memory, account);
  }

  protected override details(memory: Memory): Partial<NodeView> {
    const plan = this.planView(memory);
    return { goals: this.parts.goals.names, options: this.weighed(memory), ...(plan && { plan }) };
  }

  private begin(memory: Memory): void {
    const { goals, plan, situation, offers } = this.parts;
    for (let step = 0; step < offers.length; step++) memory[situation.costs + step] = 0;
    goals.drop(memory);
    memory[plan.stale] = 1;
    memory[this.slot] = mark(RUNNING, NO_CHOICE);
  }

  private end(status: number, memory: Memory, agent: unknown, run: Run): number {
    const { goals } = this.parts;
    turnTo(this.slot, this.children, NO_CHOICE, memory, agent, run);
    memory[this.slot] = mark(status, goals.pursued(memory) ? choiceOf(memory[this.slot]) : NO_CHOICE);
    return status;
  }

  /** A cost may drift as a step runs, as a distance does, so only between steps does that make the plan stale. */
  private sense(memory: Memory, running: number, agent: unknown, run: Run): void {
    const { domain, situation, plan, sensors, offers } = this.parts;
    const changing = running === NO_CHOICE ? undefined : domain.steps[running].changes;
    for (let fact = 0; fact < sensors.length; fact++) {
      if (changing?.has(fact)) continue;
      const sensor = sensors[fact];
      const value = domain.facts[fact].isFlag ? Number(sensor.holds(agent, run)) : sensor.number(agent, run);
      if (value !== memory[situation.facts + fact]) memory[plan.stale] = 1;
      memory[situation.facts + fact] = value;
    }
    for (let step = 0; step < offers.length; step++) {
      const { guard, cost } = offers[step];
      const before = memory[situation.costs + step];
      if (before === FAILED) continue;
      const now = guard === undefined || guard.holds(agent, run) ? cost.size(agent, run) : BARRED;
      const isNews = running === NO_CHOICE ? now !== before : isUsable(now) !== isUsable(before);
      if (isNews) memory[plan.stale] = 1;
      else if (memory[plan.stale] === 0) continue;
      memory[situation.costs + step] = now;
    }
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

  private replan(memory: Memory, running: number): number {
    const { domain, goals, plan } = this.parts;
    const search = goals.choose(memory);
    memory[plan.stale] = 0;
    memory[plan.current] = 0;
    memory[plan.length] = search?.plan.length ?? 0;
    if (!search) return goals.isThwarted(memory) ? FAILURE : SUCCESS;
    memory[plan.cost] = search.cost;
    const steps = search.plan;
    if (running !== NO_CHOICE) bringForward(running, steps, domain);
    for (let i = 0; i < KEPT_STEPS; i++) memory[plan.steps + i] = mark(IDLE, i < steps.length ? steps[i] : NO_CHOICE);
    return RUNNING;
  }

  /** A step that fails is left out of plans until the planner starts afresh. */
  private conclude(step: number, status: number, memory: Memory): void {
    const { domain, situation, plan } = this.parts;
    if (status === FAILURE) {
      memory[situation.costs + step] = FAILED;
      memory[plan.stale] = 1;
      return;
    }
    memory[plan.current]++;
    for (const { fact, adds, value } of domain.steps[step].effects) {
      memory[situation.facts + fact] = adds ? memory[situation.facts + fact] + value : value;
    }
  }

  private weighed(memory: Memory): WhyOption[] {
    return memory[this.slot] === IDLE ? [] : this.parts.goals.weighed(memory);
  }

  private planView(memory: Memory): PlanView | undefined {
    const { domain, goals, plan } = this.parts;
    const goal = goals.pursued(memory);
    if (!goal) return undefined;
    const kept = memory.slice(plan.steps, plan.steps + KEPT_STEPS).map(choiceOf);
    const steps = kept.flatMap((step) => domain.steps[step]?.name ?? []);
    const more = Math.max(0, memory[plan.length] - KEPT_STEPS);
    return { goal: goal.name, steps, current: memory[plan.current], more, cost: memory[plan.cost] };
  }
}
