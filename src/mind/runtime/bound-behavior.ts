import { describeValue } from '../../core/errors.js';
import * as layout from './slots.js';
import type { Run } from './tick-context.js';

const { FAILURE, RUNNING, SUCCESS } = layout;

export type Callee = (agent: unknown, argument: unknown, run: Run) => unknown;

function refuse(result: unknown, wanted: string): never {
  const what = result instanceof Promise ? 'a promise' : describeValue(result);
  throw new TypeError(`It returned ${what}, but must return ${wanted}.`);
}

function truthOf(answer: unknown): boolean {
  return answer instanceof Promise ? refuse(answer, 'true or false') : Boolean(answer);
}

/** One use of one of the game's functions, with its argument. */
export class Call {
  readonly id: number = 0;
  /** For paths. A text argument is part of it, as it tells one use from another; a number, which gets tuned, is not. */
  readonly name: string;
  /** The name and the argument, for people. */
  readonly label: string;
  readonly callee: Callee;
  readonly argument: unknown;
  readonly onInterrupt: Callee | undefined;

  constructor(id: number, name: string, label: string, callee: Callee, argument?: unknown, onInterrupt?: Callee) {
    this.id = id;
    this.name = name;
    this.label = label;
    this.callee = callee;
    this.argument = argument;
    this.onInterrupt = onInterrupt;
  }

  ask(agent: unknown, run: Run): unknown {
    const { callee } = this;
    run.calling = this.id;
    return callee(agent, this.argument, run);
  }

  holds(agent: unknown, run: Run): boolean {
    const answer = this.ask(agent, run);
    return answer === true || (answer !== false && truthOf(answer));
  }

  number(agent: unknown, run: Run): number {
    const answer = this.ask(agent, run);
    return typeof answer === 'number' && !Number.isNaN(answer) ? answer : refuse(answer, 'a number');
  }

  /** For a duration, a weight or a cost. It may be Infinity. */
  size(agent: unknown, run: Run): number {
    const answer = this.number(agent, run);
    return answer >= 0 ? answer : refuse(answer, 'at least 0');
  }

  finite(agent: unknown, run: Run): number {
    const answer = this.size(agent, run);
    return answer < Infinity ? answer : refuse(answer, 'a finite number');
  }

  /** The name of a case. */
  answer(agent: unknown, run: Run): string | undefined {
    const answer = this.ask(agent, run);
    if (answer === undefined || answer === null) return undefined;
    return typeof answer === 'object' ? refuse(answer, 'the name of a case') : String(answer);
  }

  act(agent: unknown, run: Run): number {
    const result = this.ask(agent, run);
    if (typeof result === 'string') {
      if (result === 'running') return RUNNING;
      if (result === 'success') return SUCCESS;
      if (result === 'failure') return FAILURE;
    }
    if (result === undefined || result === true) return SUCCESS;
    if (result === false) return FAILURE;
    return refuse(result, '"running", "success", "failure", true, false or nothing');
  }

  interrupt(agent: unknown, run: Run): void {
    const { onInterrupt } = this;
    run.calling = this.id;
    onInterrupt?.(agent, this.argument, run);
  }
}
