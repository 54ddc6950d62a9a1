// One state of a machine, and the ways out of it.

import { ActionNode } from '../behavior-tree/action.js';
import type { NodeView } from '../debug/view.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { type Explanation, MindNode, type NodeInfo } from '../runtime/node.js';
import type { AgentMemory } from '../runtime/slots.js';
import * as slots from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import type { CompiledTransition } from './transition.js';

const { choiceOf, FAILURE, IDLE, isRunning, RUNNING, SUCCESS, statusOf } = slots;

export interface Trigger {
  transition: CompiledTransition | undefined;
  /** The one that is tried after it. */
  next: Trigger | undefined;
  readonly event: string | undefined;
  /** The result that the state's work must have ended in, or IDLE for either. */
  readonly result: number;
  readonly guard: BoundBehavior | undefined;
  readonly isTimed: boolean;
  /** A fixed delay counts from the state's entry; a measured one is worked out then, and kept in the slot `due`. */
  readonly delay: number;
  readonly measure: BoundBehavior | undefined;
  readonly due: number;
  /**
   * An any-state guard that leads to this very state, or to one nested in it. Once there it does not fire, but while it
   * holds it keeps the machine here.
   */
  readonly holding: boolean;
}

/** A measured delay stands at this until it is first needed, which is after the state's `enter` hooks. */
export const UNMEASURED = -Infinity;

/** A holding guard has a way only if it leads on into nested states. */
function isInTarget(transition: CompiledTransition | undefined, memory: AgentMemory): boolean {
  return transition === undefined || transition.nested.every((state) => state.isRunning(memory));
}

/** Its mark chooses the way by which it was last entered. */
export class StateNode extends MindNode {
  readonly index: number = 0;
  /** Stands for it in a number that holds a set of its machine's states, or is 0 if there are too many before it. */
  readonly bit: number = 0;
  /** The slot that holds when its machine entered its current state. */
  readonly since: number = 0;
  /** Its name after those of the states around it: `combat.melee`. */
  readonly fullName: string;
  body: MindNode | undefined = undefined;
  private bodySlot = 0;
  /** The body again, if it is a lone action, as most are: a call that can only reach one class is inlined. */
  private action: ActionNode | undefined = undefined;
  onEnter: BoundBehavior | undefined = undefined;
  onExit: BoundBehavior | undefined = undefined;
  /** Those that are tried before its work is ticked, and those that are tried when that ends. */
  readonly before: Trigger[] = [];
  readonly after: Trigger[] = [];
  readonly timers: Trigger[] = [];
  /** The first of `before`. */
  private first: Trigger | undefined = undefined;
  /** The first of `after` that its work's success could fire, and the same for failure. */
  private onSuccess: Trigger | undefined = undefined;
  private onFailure: Trigger | undefined = undefined;
  end = IDLE;
  /** Whether it does nothing but wait for an event or a guard. */
  isPassive = false;
  hasTimers = false;
  /** The cooldowns inside it that are reset when it is left. */
  readonly cooldowns: { reset(memory: AgentMemory): void }[] = [];
  readonly incoming: CompiledTransition[] = [];

  constructor(info: NodeInfo, index: number, since: number, fullName: string) {
    super(info);
    this.index = index;
    this.bit = index < 30 ? 1 << index : 0;
    this.since = since;
    this.fullName = fullName;
  }

  setBody(body: MindNode): void {
    this.body = body;
    this.bodySlot = body.slot;
    this.action = body instanceof ActionNode ? body : undefined;
  }

  /** Call it once the state has been read in full. */
  seal(): void {
    const { before, after } = this;
    this.first = before.at(0);
    this.onSuccess = after.find(({ result }) => result !== FAILURE);
    this.onFailure = after.find(({ result }) => result !== SUCCESS);
    for (const list of [before, after]) for (const [i, trigger] of list.entries()) trigger.next = list.at(i + 1);
    this.hasTimers = this.timers.length > 0;
    this.isPassive = !this.body && this.end === IDLE && this.after.length === 0 && !this.hasTimers;
  }

  start(memory: AgentMemory, agent: unknown, context: TickContext): void {
    memory[this.since] = context.now;
    memory[this.slot] = RUNNING;
    this.resetDelays(memory);
    this.onEnter?.invoke(agent, context);
  }

  resetDelays(memory: AgentMemory): void {
    const { timers } = this;
    for (let i = 0; i < timers.length; i++) {
      if (timers[i].measure !== undefined) memory[timers[i].due] = UNMEASURED;
    }
  }

  /** Ticks its work. If that ends, `context.transition` is the transition that follows, if any. */
  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const { action, body } = this;
    let status = SUCCESS;
    if (action !== undefined) status = action.tick(memory, agent, context);
    else if (body !== undefined) status = body.tick(memory, agent, context);
    if (status === RUNNING) return status;
    const first = status === SUCCESS ? this.onSuccess : this.onFailure;
    const isSure = first !== undefined && first.guard === undefined && first.isTimed === false;
    context.transition = isSure ? first.transition : this.transitionAfter(first, status, memory, agent, context);
    return status;
  }

  /** The first transition that can fire before its work is ticked. */
  transitionBefore(memory: AgentMemory, agent: unknown, context: TickContext): CompiledTransition | undefined {
    let held = false;
    for (let trigger = this.first; trigger !== undefined; trigger = trigger.next) {
      const { event } = trigger;
      if (event === undefined ? held === true : context.event === undefined || event !== context.event) continue;
      if (!this.allows(trigger, memory, agent, context)) continue;
      if (event !== undefined) context.event = undefined;
      if (trigger.holding === false || !isInTarget(trigger.transition, memory)) return trigger.transition;
      held = true;
    }
    return undefined;
  }

  stopBody(memory: AgentMemory, agent: unknown, context: TickContext): void {
    const { body, cooldowns } = this;
    if (body !== undefined && isRunning(memory[this.bodySlot])) body.stop(memory, agent, context);
    for (let i = 0; i < cooldowns.length; i++) cooldowns[i].reset(memory);
  }

  override stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    super.stop(memory, agent, context);
    this.onExit?.invoke(agent, context);
  }

  enteredBy(memory: AgentMemory): CompiledTransition | undefined {
    return this.incoming[choiceOf(memory[this.slot])];
  }

  override choices(): readonly string[] {
    const counts = new Map<string, number>();
    return this.incoming.map(({ info: { origin } }) => {
      const count = (counts.get(origin) ?? 0) + 1;
      counts.set(origin, count);
      return count > 1 ? `${origin}#${count}` : origin;
    });
  }

  override taken(memory: AgentMemory): readonly MindNode[] {
    return this.body && statusOf(memory[this.body.slot]) !== IDLE ? [this.body] : [];
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    this.addStep(explanation);
    for (const child of this.taken(memory)) child.explain(memory, explanation);
  }

  protected override details(memory: AgentMemory): Partial<NodeView> {
    if (this.end !== IDLE) return { end: this.end === FAILURE ? 'failure' : 'success' };
    const times = this.timers.map(({ measure, due, delay }) => (measure ? memory[due] : memory[this.since] + delay));
    const until = Math.min(...times.filter(Number.isFinite));
    return this.isRunning(memory) && until < Infinity ? { until } : {};
  }

  scheduleTimers(memory: AgentMemory, agent: unknown, context: TickContext): void {
    const { timers } = this;
    for (let i = 0; i < timers.length; i++) {
      const due = this.dueTime(timers[i], memory, agent, context);
      if (due > context.now) context.wakeBy(due);
    }
  }

  private transitionAfter(
    first: Trigger | undefined,
    status: number,
    memory: AgentMemory,
    agent: unknown,
    context: TickContext,
  ): CompiledTransition | undefined {
    for (let trigger = first; trigger !== undefined; trigger = trigger.next) {
      const { result, transition } = trigger;
      if ((result === IDLE || result === status) && this.allows(trigger, memory, agent, context)) return transition;
    }
    return undefined;
  }

  private allows(trigger: Trigger, memory: AgentMemory, agent: unknown, context: TickContext): boolean {
    const { guard } = trigger;
    if (trigger.isTimed === true && context.now < this.dueTime(trigger, memory, agent, context)) return false;
    return guard === undefined || guard.holds(agent, context);
  }

  private dueTime({ measure, due, delay }: Trigger, memory: AgentMemory, agent: unknown, context: TickContext): number {
    if (measure === undefined) return memory[this.since] + delay;
    if (memory[due] === UNMEASURED) memory[due] = memory[this.since] + measure.nonNegative(agent, context);
    return memory[due];
  }
}
