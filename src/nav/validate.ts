import { DenizenError, describeValue } from '../core/errors.js';

export function refuse(name: string, expected: string, value: unknown): never {
  throw new DenizenError('bad-argument', `${name} must be ${expected}, not ${describeValue(value)}.`);
}

export function checkChoice<Word extends string>(name: string, word: Word, known: readonly Word[]): Word {
  return known.includes(word) ? word : refuse(name, `one of [${known.join(', ')}]`, word);
}

/** A cost, budget or radius. `Infinity` is allowed. */
export function checkAmount(name: string, amount: unknown): number {
  return typeof amount === 'number' && amount >= 0 ? amount : refuse(name, 'a number, 0 or more', amount);
}

/** Any more, and the sum along a path across the largest grid could overflow, and be taken for a wall. */
export const MAX_COST = 1e290;

/** The cost of a step, or part of it. `Infinity` is allowed. */
export function checkCost(name: string, cost: unknown): number {
  const amount = checkAmount(name, cost);
  return amount > MAX_COST && amount < Infinity ? refuse(name, `at most ${MAX_COST}, or Infinity`, cost) : amount;
}

export function checkSteps(steps: number): void {
  if (typeof steps !== 'number' || !(steps >= 1)) refuse('steps', '1 or more', steps);
}

export function checkCount(name: string, count: number): number {
  return Number.isInteger(count) && count > 0 ? count : refuse(name, 'a whole number above 0', count);
}

export function checkList<Item>(name: string, list: Iterable<Item>): Item[] {
  return typeof list === 'object' && list && Symbol.iterator in list ? [...list] : refuse(name, 'a list', list);
}

export function checkCallback<Callback>(name: string, callback: Callback): Callback {
  return callback === undefined || typeof callback === 'function' ? callback : refuse(name, 'a function', callback);
}

/** Refuses a misspelled option, which would otherwise be ignored in silence. */
export function checkKeys(name: string, options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || !options) refuse(name, 'an object', options);
  for (const key of Object.keys(options)) if (!known.includes(key)) checkChoice(`Each key of ${name}`, key, known);
}
