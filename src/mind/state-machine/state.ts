// One state of a machine, and the ways out of it.

import { Act } from '../behavior-tree/leaves.js';
import type { NodeView } from '../debug/view.js';
import type { Call } from '../runtime/bound-behavior.js';
import { type Account, Node, type Place } from '../runtime/node.js';
import type { Memory } from '../runtime/slots.js';
import * as layout from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import type { Way } from './transition.js';

const { choiceOf, FAILURE, IDLE, isRunning, RUNNING, SUCCESS, statusOf } = layout;

export interface Transition {
  way: Way | undefined;
  /** The one that is tried after it. */
  next: Transition | undefined;
  readonly event: string | undefined;
  /** The result that the state's work must have ended in, or IDLE for either. */
  readonly result: number;
  readonly guard: Call | undefined;
  readonly isTimed: boolean;
  /** A fixed delay counts from the state's entry; a measured one is worked out then, and kept in the slot `due`. */
  readonly delay: number;
  readonly measure: Call | undefined;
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
function isThere(way: Way | undefined, memory: Memory): boolean {
  return way === undefined || way.deeper.every((state) => state.isRunning(memory));
}

/** Its mark chooses the way by which it was last entered. */
export class State extends Node {
  readonly index: number = 0;
  /** Stands for it in a number that holds a set of its machine's states, or is 0 if there are too many before it. */
  readonly bit: number = 0;
  /** The slot that holds when its machine entered its current state. */
  readonly since: number = 0;
  /** Its name after those of the states around it: `combat.melee`. */
  readonly fullName: string;
  body: Node | undefined = undefined;
  private bodySlot = 0;
  /** The body again, if it is a lone action, as most are: a call that can only reach one class is inlined. */
  private action: Act | undefined = undefined;
  onEnter: Call | undefined = undefined;
  onExit: Call | undefined = undefined;
  /** Those that are tried before its work is ticked, and those that are tried when that ends. */
  readonly before: Transition[] = [];
  readonly after: Transition[] = [];
  readonly timers: Transition[] = [];
  /** The first of `before`. */
  private first: Transition | undefined = undefined;
  end = IDLE;
  /** Whether it does nothing but wait for an event or a guard. */
  isResting = false;
  hasTimers = false;
  readonly waysIn: Way[] = [];

  constructor(place: Place, index: number, since: number, fullName: string) {
    super(place);
    this.index = index;
    this.bit = index < 30 ? 1 << index : 0;
    this.since = since;
    this.fullName = fullName;
  }

  setBody(body: Node): void {
    this.body = body;
    this.bodySlot = body.slot;
    this.action = body instanceof Act ? body : undefined;
  }

  /** Call it once the state has been read in full. */
  seal(): void {
    const { before } = this;
    this.first = before.at(0);
    for (const [i, transition] of before.entries()) transition.next = before.at(i + 1);
    this.hasTimers = this.timers.length > 0;
    this.isResting = !this.body && this.end === IDLE && this.after.length === 0 && !this.hasTimers;
  }

  start(memory: Memory, agent: unknown, run: Run): void {
    memory[this.since] = run.now;
    memory[this.slot] = RUNNING;
    this.forgetDelays(memory);
    this.onEnter?.ask(agent, run);
  }

  forgetDelays(memory: Memory): void {
    const { timers } = this;
    for (let i = 0; i < timers.length; i++) {
      if (timers[i].measure !== undefined) memory[timers[i].due] = UNMEASURED;
    }
  }

  /** Ticks its work. If that ends, `run.way` is the transition that follows, if any. */
  tick(memory: Memory, agent: unknown, run: Run): number {
    const { action, body } = this;
    let status = SUCCESS;
    if (action !== undefined) status = action.tick(memory, agent, run);
    else if (body !== undefined) status = body.tick(memory, agent, run);
    if (status !== RUNNING) run.way = this.wayAfter(status, memory, agent, run);
    return status;
  }

  /** The first transition that can fire before its work is ticked. */
  wayOut(memory: Memory, agent: unknown, run: Run): Way | undefined {
    let held = false;
    for (let transition = this.first; transition !== undefined; transition = transition.next) {
      const { event } = transition;
      if (event === undefined ? held === true : run.event === undefined || event !== run.event) continue;
      if (!this.allows(transition, memory, agent, run)) continue;
      if (event !== undefined) run.event = undefined;
      if (transition.holding === false || !isThere(transition.way, memory)) return transition.way;
      held = true;
    }
    return undefined;
  }

  stopWork(memory: Memory, agent: unknown, run: Run): void {
    const { body } = this;
    if (body !== undefined && isRunning(memory[this.bodySlot])) body.stop(memory, agent, run);
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    super.stop(memory, agent, run);
    this.onExit?.ask(agent, run);
  }

  wayIn(memory: Memory): Way | undefined {
    return this.waysIn[choiceOf(memory[this.slot])];
  }

  override choices(): readonly string[] {
    const counts = new Map<string, number>();
    return this.waysIn.map(({ story: { origin } }) => {
      const count = (counts.get(origin) ?? 0) + 1;
      counts.set(origin, count);
      return count > 1 ? `${origin}#${count}` : origin;
    });
  }

  override taken(memory: Memory): readonly Node[] {
    return this.body && statusOf(memory[this.body.slot]) !== IDLE ? [this.body] : [];
  }

  override explain(memory: Memory, account: Account): void {
    this.tell(account);
    for (const child of this.taken(memory)) child.explain(memory, account);
  }

  protected override details(memory: Memory): Partial<NodeView> {
    if (this.end !== IDLE) return { end: this.end === FAILURE ? 'failure' : 'success' };
    const times = this.timers.map(({ measure, due, delay }) => (measure ? memory[due] : memory[this.since] + delay));
    const until = Math.min(...times.filter(Number.isFinite));
    return this.isRunning(memory) && until < Infinity ? { until } : {};
  }

  setAlarm(memory: Memory, agent: unknown, run: Run): void {
    const { timers } = this;
    for (let i = 0; i < timers.length; i++) {
      const due = this.dueTime(timers[i], memory, agent, run);
      if (due > run.now) run.wakeBy(due);
    }
  }

  private wayAfter(status: number, memory: Memory, agent: unknown, run: Run): Way | undefined {
    const { after } = this;
    for (let i = 0; i < after.length; i++) {
      const { result, way } = after[i];
      if ((result === IDLE || result === status) && this.allows(after[i], memory, agent, run)) return way;
    }
    return undefined;
  }

  private allows(transition: Transition, memory: Memory, agent: unknown, run: Run): boolean {
    const { guard } = transition;
    if (transition.isTimed === true && run.now < this.dueTime(transition, memory, agent, run)) return false;
    return guard === undefined || guard.holds(agent, run);
  }

  private dueTime({ measure, due, delay }: Transition, memory: Memory, agent: unknown, run: Run): number {
    if (measure === undefined) return memory[this.since] + delay;
    if (memory[due] === UNMEASURED) memory[due] = memory[this.since] + measure.size(agent, run);
    return memory[due];
  }
}
