import type { Problem } from '../../core/errors.js';
import { DenizenError, describeValue } from '../../core/errors.js';

/** A copy of data that JSON can hold exactly. Anything else is refused, since a save would silently change it. */
export function copyPlainData(data: unknown, what: string): unknown {
  const refuse = (path: Problem['path'], fault: string): never => {
    const where = path.length > 0 ? `its ${path.join('.')}` : 'it';
    throw new DenizenError('bad-argument', `${what} must be plain JSON data, but ${where} ${fault}.`);
  };
  const copy = (value: unknown, path: Problem['path'], parents: readonly unknown[]): unknown => {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    if (typeof value !== 'object') return refuse(path, `is ${describeValue(value)}`);
    if (parents.includes(value)) return refuse(path, 'contains itself');
    const inner = (each: unknown, key: string | number): unknown => copy(each, [...path, key], [...parents, value]);
    if (Array.isArray(value)) return Array.from(value, inner);
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== null && Object.getPrototypeOf(prototype) !== null)
      return refuse(path, `is a ${prototype.constructor.name}`);
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, each]) => (each === undefined ? [] : [[key, inner(each, key)]])),
    );
  };
  return copy(data, [], []);
}
