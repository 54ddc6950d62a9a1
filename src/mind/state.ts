// One state of a machine, and the ways out of it.
import type { Call } from './call.js';
import { Act } from './leaves.js';
import { choiceOf, FAILURE, IDLE, isRunning, type Memory, mark, RUNNING, SUCCESS, statusOf } from './memory.js';
import { type Account, Node, type Place } from './node.js';
import type { Run } from './run.js';
import type { NodeView, TransitionView } from './view.js';

/** A transition or a `goto`, resolved. */
export interface Way {
  /** The machine that takes it. */
  readonly machine: Node;
  /** The state of that machine which it leaves. The way may start in a state nested in this one. */
  readonly from: State;
  readonly to: State;
  /** Its place among the ways into `to`. */
  readonly index: number;
  /** The nested states that it leads on into, outermost first. */
  readonly deeper: readonly State[];
  readonly effect: Call | undefined;
  readonly label: string;
  /** The path, within the machine, of the state or the `goto` that it starts from. */
  readonly origin: string;
  readonly kind: TransitionView['kind'];
  /** Whether what the state did led here, and so explains it. */
  readonly byWork: boolean;
}

export interface Transition {
  way: Way | undefined;
  readonly event: string | undefined;
  /** The result that the state's work must have ended in, or IDLE for either. */
  readonly result: number;
  readonly guard: Call | undefined;
  /** A fixed delay counts from the state's entry; a measured one is worked out then, and kept in the slot `due`. */
  readonly delay: number;
  readonly measure: Call | undefined;
  readonly due: number;
  /** An any-state guard that leads to this very state. It does not fire, but while it holds it keeps the machine here. */
  readonly holding: boolean;
}

/** A measured delay stands at this until it is first needed, which is after the state's `enter` hooks. */
export const UNMEASURED = -Infinity;

/** Its mark chooses the way by which it was last entered. */
export class State extends Node {
  readonly index: number = 0;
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
  end = IDLE;
  readonly waysIn: Way[] = [];

  constructor(place: Place, index: number, since: number, fullName: string) {
    super(place);
    this.index = index;
    this.since = since;
    this.fullName = fullName;
  }

  setBody(body: Node): void {
    this.body = body;
    this.bodySlot = body.slot;
    this.action = body instanceof Act ? body : undefined;
  }

  enter(memory: Memory, agent: unknown, run: Run, way: number): void {
    const { timers } = this;
    memory[this.since] = run.now;
    memory[this.slot] = mark(RUNNING, way);
    for (let i = 0; i < timers.length; i++) {
      if (timers[i].measure !== undefined) memory[timers[i].due] = UNMEASURED;
    }
    this.onEnter?.perform(agent, run);
  }

  /** Ticks its work. If that ends, `run.way` is the transition that follows, if any. */
  tick(memory: Memory, agent: unknown, run: Run): number {
    const { action, body, after } = this;
    let status = SUCCESS;
    if (action !== undefined) status = action.tick(memory, agent, run);
    else if (body !== undefined) status = body.tick(memory, agent, run);
    if (status === RUNNING) return RUNNING;
    for (let i = 0; i < after.length; i++) {
      const transition = after[i];
      if ((transition.result === IDLE || transition.result === status) && this.allows(transition, memory, agent, run)) {
        run.way = transition.way;
        break;
      }
    }
    return status;
  }

  /** The first transition that can fire before its work is ticked. */
  wayOut(memory: Memory, agent: unknown, run: Run): Way | undefined {
    const { before } = this;
    let held = false;
    for (let i = 0; i < before.length; i++) {
      const transition = before[i];
      const { event } = transition;
      if (event === undefined ? held : run.event === undefined || event !== run.event) continue;
      if (!this.allows(transition, memory, agent, run)) continue;
      if (transition.holding) held = true;
      else {
        if (event !== undefined) run.event = undefined;
        return transition.way;
      }
    }
    return undefined;
  }

  setAlarm(memory: Memory, agent: unknown, run: Run): void {
    const { timers } = this;
    for (let i = 0; i < timers.length; i++) {
      const due = this.dueTime(timers[i], memory, agent, run);
      if (due > run.now) run.wakeBy(due);
    }
  }

  leave(memory: Memory, agent: unknown, run: Run, status: number): void {
    const { body } = this;
    if (body !== undefined && isRunning(memory[this.bodySlot])) body.stop(memory, agent, run);
    memory[this.slot] += status - RUNNING;
    this.onExit?.perform(agent, run);
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    super.stop(memory, agent, run);
    this.onExit?.perform(agent, run);
  }

  wayIn(memory: Memory): Way | undefined {
    return this.waysIn[choiceOf(memory[this.slot])];
  }

  override choices(): readonly string[] {
    const counts = new Map<string, number>();
    return this.waysIn.map(({ origin }) => {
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

  private allows(transition: Transition, memory: Memory, agent: unknown, run: Run): boolean {
    const { guard } = transition;
    if (transition.delay > 0 && run.now < this.dueTime(transition, memory, agent, run)) return false;
    return guard === undefined || guard.holds(agent, run);
  }

  private dueTime({ measure, due, delay }: Transition, memory: Memory, agent: unknown, run: Run): number {
    if (measure === undefined) return memory[this.since] + delay;
    if (memory[due] === UNMEASURED) memory[due] = memory[this.since] + measure.size(agent, run);
    return memory[due];
  }
}
