// Turns the names in a definition into calls of the game's functions.
import { getOwn, isRecord } from '../../core/data.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { hint, likelyWord } from '../../core/spelling.js';
import { formatNumber } from '../../core/why.js';
import { isAsyncAction } from '../behavior-tree/async-action.js';
import type { Behaviors } from '../behaviors.js';
import { type BehaviorFunction, BoundBehavior } from '../runtime/bound-behavior.js';
import type { DefinitionCursor } from './cursor.js';

type BehaviorKind = keyof Behaviors<never>;

interface Entry {
  readonly run: BehaviorFunction;
  readonly isAsync: boolean;
  readonly interrupt?: BehaviorFunction;
  readonly check?: (argument: unknown) => string | undefined;
}

const NOUNS = { actions: 'action', conditions: 'condition', measures: 'measure', questions: 'question' } as const;

/** Subtrees and shared values can make a short definition expand without bound. */
const MAX_PARTS = 20_000;

const nothing: BehaviorFunction = () => 0;

function refuse(message: string): never {
  throw new DenizenError('bad-argument', message);
}

/** A game's object may have keys of its own, so only one that looks like a slip is refused. */
function checkSpelling(owner: string, value: object, known: readonly string[]): void {
  for (const key of Object.keys(value)) {
    const meant = known.includes(key) ? undefined : likelyWord(key, known);
    if (meant && !(meant in value)) refuse(`${owner} cannot have "${key}". Did you mean "${meant}"?`);
  }
}

/** A behavior that is an object has its functions called as its methods. */
function readEntry(subject: string, registered: unknown): Entry {
  if (typeof registered === 'function')
    return { run: registered as BehaviorFunction, isAsync: isAsyncAction(registered) };
  if (!isRecord(registered) || typeof registered.run !== 'function') {
    refuse(`${subject} must be a function, or have one as "run".`);
  }
  checkSpelling(subject, registered, ['interrupt', 'check']);
  const method = (key: string): unknown => {
    const value = registered[key];
    if (value === undefined || typeof value === 'function') return value?.bind(registered);
    return refuse(`${subject} must have a function as "${key}", not ${describeValue(value)}.`);
  };
  return {
    run: method('run'),
    isAsync: isAsyncAction(registered.run),
    interrupt: method('interrupt'),
    check: method('check'),
  } as Entry;
}

export function checkSize(parts: number, depth: number): void {
  if (depth > LIMITS.nesting) {
    throw new DenizenError('over-limit', `The mind is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  }
  if (parts > MAX_PARTS) {
    throw new DenizenError('over-limit', `The mind has more than the limit of ${MAX_PARTS} parts.`);
  }
}

function describeArgument(argument: unknown, depth = 0): string {
  if (typeof argument !== 'object' || argument === null) return String(argument);
  if (depth > 1) return '…';
  const inner = (value: unknown): string => describeArgument(value, depth + 1);
  if (Array.isArray(argument)) return `[${argument.map(inner).join(', ')}]`;
  const keys = Object.keys(argument).sort();
  return `(${keys.map((key) => `${key} ${inner(Reflect.get(argument, key))}`).join(', ')})`;
}

/** A file may have its numbers in quotes, and no schema can tell where a behavior wants one. */
function unquoted(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(value) ? Number(value) : value;
  if (depth > 0 || !isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, unquoted(entry, depth + 1)]));
}

/** An arrow function takes the name of the key that it is written under, which says nothing about it. */
function nameOfFunction(callee: BehaviorFunction, source: DefinitionCursor, kind: BehaviorKind): string {
  return callee.name && callee.name !== source.path.at(-1) ? callee.name : NOUNS[kind];
}

export class BehaviorRegistry {
  /** By id, each with the path of the node that makes it. */
  readonly calls: { readonly call: BoundBehavior; path: string }[] = [];
  private readonly behaviors: Behaviors<never>;
  private readonly allowUnknown: boolean;

  constructor(behaviors: Behaviors<never>, allowUnknown: boolean) {
    if (!isRecord(behaviors as unknown)) refuse(`Behaviors must be an object, not ${describeValue(behaviors)}.`);
    checkSpelling('Behaviors', behaviors, Object.keys(NOUNS));
    this.behaviors = behaviors;
    this.allowUnknown = allowUnknown;
  }

  names(kind: BehaviorKind): string[] {
    return Object.keys(this.behaviors[kind] ?? {});
  }

  has(kind: BehaviorKind, name: string): boolean {
    return Object.hasOwn(this.behaviors[kind] ?? {}, name);
  }

  /** Reads a function, a name, or `{ name: argument }`. `keywords` are what else a lone key might have meant. */
  call(kind: BehaviorKind, source: DefinitionCursor, keywords: readonly string[] = []): BoundBehavior {
    const { value, keys } = source;
    if (typeof value === 'function') {
      const name = nameOfFunction(value as BehaviorFunction, source, kind);
      return this.add(name, name, value as BehaviorFunction, undefined, undefined, isAsyncAction(value));
    }
    if (typeof value === 'string' && value !== '') return this.named(kind, value, undefined, source);
    if (keys.length === 1) return this.named(kind, keys[0], source.at(keys[0]).value, source.at(keys[0]), keywords);
    if (keys.length > 1) source.report(`must name one ${NOUNS[kind]}, but has ${keys.join(' and ')}.`);
    else source.expected(`the name of ${kind === 'actions' ? 'an' : 'a'} ${NOUNS[kind]}`);
    return this.add('', '', nothing);
  }

  condition(source: DefinitionCursor, depth = 0): BoundBehavior {
    checkSize(this.calls.length, depth);
    const [key, ...others] = source.keys;
    if (others.length > 0 || (key !== 'not' && key !== 'all' && key !== 'any')) {
      return this.call('conditions', source, ['not', 'all', 'any']);
    }
    const parts = (key === 'not' ? [source.at(key)] : source.at(key).list(1)).map((part) =>
      this.condition(part, depth + 1),
    );
    if (key === 'not') {
      const [{ name, label }] = parts;
      return this.add(`not ${name}`, `not ${label}`, (agent, _, context) => !parts[0].holds(agent, context));
    }
    const decisive = key === 'any';
    const joint = decisive ? ' or ' : ' and ';
    const label = parts.map((part) => part.label).join(joint);
    return this.add(
      parts.map(({ name }) => name).join(joint),
      depth > 0 ? `(${label})` : label,
      (agent, _, context) => {
        for (const part of parts) if (part.holds(agent, context) === decisive) return decisive;
        return !decisive;
      },
    );
  }

  /** Reads a number that is not negative, or a measure. */
  amount(source: DefinitionCursor, fallback?: number): BoundBehavior {
    const value = unquoted(source.value);
    if (typeof value !== 'number' && (source.given || fallback === undefined)) return this.call('measures', source);
    const amount = source.replaced(value).number(fallback ?? 0, 0);
    return this.add('', formatNumber(amount), () => amount);
  }

  /** Reads the `when` of a transition, an option, a goal or a step. */
  guard(owner: DefinitionCursor): BoundBehavior | undefined {
    return owner.at('when').given ? this.condition(owner.at('when')) : undefined;
  }

  /** Reads a call that may be left out when it has the name of the entry that holds it. */
  callOrDefault(kind: BehaviorKind, source: DefinitionCursor, name: string, entry: DefinitionCursor): BoundBehavior {
    return source.given ? this.call(kind, source) : this.named(kind, name, undefined, entry);
  }

  /** Reads one action or a list of them, as one call. */
  hook(source: DefinitionCursor): BoundBehavior | undefined {
    const entries = Array.isArray(source.value) || !source.given ? source.list() : [source];
    const actions = entries.map((entry) => this.call('actions', entry));
    for (const [i, { isAsync }] of actions.entries()) {
      if (isAsync) entries[i].report('waits on a promise, which a hook cannot do. Make it the "do" of a state.');
    }
    if (actions.length < 2) return actions[0];
    return this.add('', '', (agent, _, context) => {
      for (const action of actions) action.invoke(agent, context);
    });
  }

  named(
    kind: BehaviorKind,
    name: string,
    argument: unknown,
    source: DefinitionCursor,
    keywords: readonly string[] = [],
  ): BoundBehavior {
    const label = argument === undefined ? name : `${name} ${describeArgument(argument)}`;
    if (!this.has(kind, name)) {
      const subject = argument === undefined && source.value === name ? `is ${describeValue(name)}, which is` : 'is';
      const advice = hint(name, [...this.names(kind), ...keywords]);
      if (!this.allowUnknown) source.report(`${subject} no known ${NOUNS[kind]}.${advice}`);
      return this.add(name, label, nothing);
    }
    const entry = readEntry(`The ${NOUNS[kind]} "${name}"`, getOwn<unknown>(this.behaviors[kind] ?? {}, name));
    const fault = entry.check?.(argument);
    const parsed = fault ? unquoted(argument) : argument;
    if (fault && !entry.check?.(parsed)) return this.named(kind, name, parsed, source);
    if (fault) source.report(argument === undefined ? `needs an argument, as { ${name}: … }, which ${fault}` : fault);
    return this.add(
      typeof argument === 'string' ? label : name,
      label,
      entry.run,
      argument,
      entry.interrupt,
      entry.isAsync,
    );
  }

  /** Notes which node makes the calls that have been read since there were `since` of them. */
  attribute(since: number, path: string): void {
    for (let id = since; id < this.calls.length; id++) this.calls[id].path ||= path;
  }

  private add(
    name: string,
    label: string,
    callee: BehaviorFunction,
    argument?: unknown,
    onInterrupt?: BehaviorFunction,
    isAsync = false,
  ): BoundBehavior {
    checkSize(this.calls.length, 0);
    const call = new BoundBehavior(this.calls.length, name, label, callee, argument, onInterrupt);
    call.isAsync = isAsync;
    this.calls.push({ call, path: '' });
    return call;
  }
}
