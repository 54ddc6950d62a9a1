import { isRecord } from '../core/data.js';
import { DenizenError, describeValue, type Problem } from '../core/errors.js';
import { hint } from '../core/spelling.js';
import type { Behaviors } from './behaviors.js';
import { compile } from './compile/compile.js';
import type { MindDefinition } from './definition.js';
import type { Declaring } from './definition-types.js';
import type { CheckOptions, Mind, MindOptions } from './mind.js';
import { CompiledMind } from './runtime/compiled-mind.js';

/** The first branch is never taken. It is where the compiler learns what was written, to check that against itself. */
type Checked<Written, Agent, Known> = [Written] extends [never]
  ? Written
  : MindDefinition<
      Agent,
      unknown extends Known ? Behaviors<Agent> : unknown extends Written ? Known : Declaring<Known, NoInfer<Written>>
    >;

/** `types` gives each option's `typeof`, or "list". */
function checkOptions(options: unknown, types: Readonly<Record<string, string>>): void {
  const refuse = (message: string): never => {
    throw new DenizenError('bad-argument', message);
  };
  const given = isRecord(options) ? options : refuse(`The options must be an object, not ${describeValue(options)}.`);
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(types, key)) refuse(`"${key}" is not an option.${hint(key, Object.keys(types))}`);
    if (value !== undefined && (Array.isArray(value) ? 'list' : typeof value) !== types[key]) {
      refuse(`The option "${key}" must be a ${types[key]}, not ${describeValue(value)}.`);
    }
  }
  for (const event of (given.events ?? []) as unknown[]) {
    if (typeof event !== 'string' || ['', 'success', 'failure', 'done'].includes(event)) {
      refuse(`Each of "events" must be a name other than success, failure or done, not ${describeValue(event)}.`);
    }
  }
}

/** Compiles a definition that came as data, such as parsed YAML. If it is unsound, the error lists every problem. */
export function loadMind<Agent, const Event extends string = string>(
  behaviors: Behaviors<Agent>,
  data: unknown,
  options: MindOptions<Agent, Event> = {},
): Mind<Agent, NoInfer<Event>> {
  checkOptions(options, { name: 'string', nameOf: 'function', events: 'list' });
  const compiled = compile(behaviors, data, { events: options.events });
  if (compiled.problems.length > 0) throw new DenizenError('bad-definition', compiled.problems);
  return new CompiledMind(compiled, options);
}

/**
 * Compiles a definition written in TypeScript. The agent's type and the names that it may use come from `behaviors`.
 *
 * The order of keys never matters. A definition may nest 64 deep and have 20,000 parts. Unreachable states, cycles of
 * subtrees, and unused subtrees and facts are problems. If a part was typed separately, its states, subtrees and facts
 * are checked only at run time.
 */
export function createMind<Agent, Known = unknown, const Written = unknown, const Event extends string = string>(
  behaviors: Known & Behaviors<Agent>,
  definition: Checked<Written, NoInfer<Agent>, NoInfer<Known>>,
  options?: MindOptions<NoInfer<Agent>, Event>,
): Mind<Agent, NoInfer<Event>> {
  return loadMind(behaviors, definition, options);
}

/** Lists what is wrong with a definition, including unknown names, unreachable states and cycles of subtrees. */
export function checkMind(behaviors: Behaviors<never>, data: unknown, options: CheckOptions = {}): Problem[] {
  checkOptions(options, { path: 'list', allowUnknown: 'boolean', events: 'list' });
  return compile(behaviors, data, options).problems;
}
