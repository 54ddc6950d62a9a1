// Actions that wait on a promise. The promise is kept beside an agent's memory, and its result is written into it.
// So a save holds a result that has come, and an action that was still waiting is started again after a restore.

import { DenizenError, describeValue } from '../../core/errors.js';
import type { ActionFunction, ActionTick } from '../behaviors.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import type { NodeInfo } from '../runtime/node.js';
import { type AgentMemory, FAILURE, IDLE, RUNNING, SUCCESS } from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import { ActionNode } from './action.js';

interface Wait {
  /** RUNNING until the promise settles. */
  status: number;
  rejection?: { readonly reason: unknown };
}

const awaited = new WeakSet<object>();

/**
 * Makes an action of a function that returns a promise, such as a tween. The action is running until the promise
 * settles, and fails if it gives `false` or `'failure'`. After a restore, one that was still waiting is called again,
 * with `tick.first` false. `tick` is valid only until the first `await`.
 *
 * - The function is called once, and the mind asks for a tick at once until the promise has settled.
 * - A rejection is thrown by the next tick as `behavior-failed`. The tick after that calls the function again.
 * - An abandoned promise is ignored. To stop a tween too, register `{ run: asyncAction(…), interrupt }`.
 * - After a restore, `tick.since` is the original start, so the function can play only what is left. A result that had
 *   already come is saved.
 * - It cannot be an `enter` or `exit` hook. A run repeats only if its promises settle before the same ticks.
 */
export function asyncAction<Agent, Argument = undefined>(
  start: (agent: Agent, argument: Argument, tick: ActionTick) => unknown,
): ActionFunction<Agent, Argument> {
  if (typeof start !== 'function') {
    throw new DenizenError('bad-argument', `asyncAction needs a function, not ${describeValue(start)}.`);
  }
  function run(this: unknown, agent: Agent, argument: Argument, tick: ActionTick): unknown {
    return start.call(this, agent, argument, tick);
  }
  awaited.add(Object.defineProperty(run, 'name', { value: start.name }));
  return run as ActionFunction<Agent, Argument>;
}

export function isAsyncAction(run: object): boolean {
  return awaited.has(run);
}

export class AsyncActionNode extends ActionNode {
  /** The slot for the result of a promise that has been fulfilled since the last tick. */
  private readonly result: number;
  private readonly waits = new WeakMap<AgentMemory, Wait>();

  constructor(info: NodeInfo, action: BoundBehavior, since: number, result: number) {
    super(info, action, since);
    this.result = result;
  }

  override tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const resumed = this.isRunning(memory);
    const result = resumed ? memory[this.result] : IDLE;
    const wait = resumed ? this.waits.get(memory) : undefined;
    const status =
      result === SUCCESS || result === FAILURE ? result : (wait?.status ?? this.begin(memory, agent, context));
    memory[this.slot] = status;
    if (status === RUNNING) context.wakeBy(context.now);
    else this.forget(memory);
    if (wait?.rejection) {
      memory[this.slot] = RUNNING;
      context.calling = this.action.id;
      throw wait.rejection.reason;
    }
    return status;
  }

  override stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    this.forget(memory);
    super.stop(memory, agent, context);
  }

  /** Lets a copy of an agent's memory wait on the same promise. */
  share(memory: AgentMemory, copy: AgentMemory): void {
    const wait = this.waits.get(memory);
    if (wait) this.waits.set(copy, wait);
  }

  private begin(memory: AgentMemory, agent: unknown, context: TickContext): number {
    context.resumed = this.isRunning(memory);
    if (!context.resumed) memory[this.since] = context.now;
    context.began = memory[this.since];
    const promise = Promise.resolve(this.action.invoke(agent, context));
    context.resumed = false;
    const wait: Wait = { status: RUNNING };
    this.forget(memory);
    this.waits.set(memory, wait);
    promise.then(
      (value) => {
        wait.status = value === false || value === 'failure' ? FAILURE : SUCCESS;
        if (this.waits.get(memory) === wait) memory[this.result] = wait.status;
      },
      (reason: unknown) => {
        wait.status = FAILURE;
        wait.rejection = { reason };
      },
    );
    return RUNNING;
  }

  private forget(memory: AgentMemory): void {
    this.waits.delete(memory);
    memory[this.result] = IDLE;
  }
}
