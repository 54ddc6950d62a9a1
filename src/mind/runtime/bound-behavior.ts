import { describeValue } from '../../core/errors.js';
import * as slots from './slots.js';
import type { TickContext } from './tick-context.js';

const { FAILURE, RUNNING, SUCCESS } = slots;

export type BehaviorFunction = (agent: unknown, argument: unknown, context: TickContext) => unknown;

function refuse(result: unknown, wanted: string): never {
  const what = result instanceof Promise ? 'a promise' : describeValue(result);
  throw new TypeError(`It returned ${what}, but must return ${wanted}.`);
}

function truthOf(answer: unknown): boolean {
  return answer instanceof Promise ? refuse(answer, 'true or false') : Boolean(answer);
}

/** One use of one of the game's functions, with its argument. */
export class BoundBehavior {
  readonly id: number = 0;
  /** For paths. A text argument is part of it, as it tells one use from another; a number, which gets tuned, is not. */
  readonly name: string;
  /** The name and the argument, for people. */
  readonly label: string;
  readonly callee: BehaviorFunction;
  readonly argument: unknown;
  readonly onInterrupt: BehaviorFunction | undefined;
  /** Whether it was made by `asyncAction`. */
  isAsync = false;

  constructor(
    id: number,
    name: string,
    label: string,
    callee: BehaviorFunction,
    argument?: unknown,
    onInterrupt?: BehaviorFunction,
  ) {
    this.id = id;
    this.name = name;
    this.label = label;
    this.callee = callee;
    this.argument = argument;
    this.onInterrupt = onInterrupt;
  }

  invoke(agent: unknown, context: TickContext): unknown {
    const { callee } = this;
    context.calling = this.id;
    return callee(agent, this.argument, context);
  }

  holds(agent: unknown, context: TickContext): boolean {
    const answer = this.invoke(agent, context);
    return answer === true || (answer !== false && truthOf(answer));
  }

  number(agent: unknown, context: TickContext): number {
    const answer = this.invoke(agent, context);
    return typeof answer === 'number' && !Number.isNaN(answer) ? answer : refuse(answer, 'a number');
  }

  /** For a duration, a weight or a cost. It may be Infinity. */
  nonNegative(agent: unknown, context: TickContext): number {
    const answer = this.number(agent, context);
    return answer >= 0 ? answer : refuse(answer, 'at least 0');
  }

  finite(agent: unknown, context: TickContext): number {
    const answer = this.nonNegative(agent, context);
    return answer < Infinity ? answer : refuse(answer, 'a finite number');
  }

  /** The name of a case. */
  answer(agent: unknown, context: TickContext): string | undefined {
    const answer = this.invoke(agent, context);
    if (answer === undefined || answer === null) return undefined;
    return typeof answer === 'object' ? refuse(answer, 'the name of a case') : String(answer);
  }

  act(agent: unknown, context: TickContext): number {
    const result = this.invoke(agent, context);
    if (typeof result === 'string') {
      if (result === 'running') return RUNNING;
      if (result === 'success') return SUCCESS;
      if (result === 'failure') return FAILURE;
    }
    if (result === undefined || result === true) return SUCCESS;
    if (result === false) return FAILURE;
    const advice = result instanceof Promise ? ', or be wrapped in asyncAction' : '';
    return refuse(result, `"running", "success", "failure", true, false or nothing${advice}`);
  }

  interrupt(agent: unknown, context: TickContext): void {
    const { onInterrupt } = this;
    context.calling = this.id;
    onInterrupt?.(agent, this.argument, context);
  }
}
