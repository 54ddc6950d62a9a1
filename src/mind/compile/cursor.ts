import { getOwn, isRecord, sortedEntries } from '../../core/data.js';
import { describeValue, type Problem } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';

/**
 * A value in an unchecked definition, with the keys that lead to it. Each way of reading it notes what is wrong and
 * returns a harmless stand-in, so one pass both compiles a definition and finds all its problems.
 */
export class DefinitionCursor {
  readonly value: unknown;
  readonly path: Problem['path'];
  private readonly problems: Problem[];

  constructor(value: unknown, path: Problem['path'], problems: Problem[]) {
    this.value = value;
    this.path = path;
    this.problems = problems;
  }

  get given(): boolean {
    return this.value !== undefined;
  }

  get keys(): string[] {
    const { value } = this;
    return isRecord(value) ? sortedEntries(value).flatMap(([key, entry]) => (entry === undefined ? [] : [key])) : [];
  }

  at(key: string): DefinitionCursor {
    return new DefinitionCursor(
      isRecord(this.value) ? getOwn(this.value, key) : undefined,
      [...this.path, key],
      this.problems,
    );
  }

  replaced(value: unknown): DefinitionCursor {
    return new DefinitionCursor(value, this.path, this.problems);
  }

  report(message: string): void {
    this.problems.push({ path: this.path, message: this.path.length > 0 ? message : `The definition ${message}` });
  }

  expected(what: string): void {
    this.report(this.given ? `must be ${what}, not ${describeValue(this.value)}.` : `is missing. It must be ${what}.`);
  }

  /** Checks that this is a group of settings with no keys but these. */
  group(allowed: readonly string[]): boolean {
    if (!isRecord(this.value)) this.expected('a group of settings');
    for (const key of this.keys) {
      if (!allowed.includes(key)) this.at(key).report(`is not a setting.${hint(key, allowed)}`);
    }
    return isRecord(this.value);
  }

  list(least = 0): DefinitionCursor[] {
    if (!Array.isArray(this.value)) {
      if (this.given || least > 0) this.expected('a list');
      return [];
    }
    if (this.value.length < least) this.report('must not be empty.');
    return Array.from(this.value, (entry, index) => new DefinitionCursor(entry, [...this.path, index], this.problems));
  }

  /** Named entries, in the order of their names. */
  table(least = 0): [string, DefinitionCursor][] {
    const { keys } = this;
    if (!isRecord(this.value)) {
      if (this.given || least > 0) this.expected('a group of named entries');
    } else if (keys.length < least) this.report('must not be empty.');
    for (const key of keys) {
      if (key === '' || key.includes('.')) this.at(key).report('must be a name with no dots.');
    }
    return keys.map((key) => [key, this.at(key)]);
  }

  text(): string {
    if (typeof this.value === 'string' && this.value !== '') return this.value;
    this.expected('a name');
    return '';
  }

  flag(fallback: boolean): boolean {
    if (typeof this.value === 'boolean') return this.value;
    if (this.given) this.expected('true or false');
    return fallback;
  }

  word<Word extends string>(words: readonly Word[]): Word | undefined {
    const word = words.find((known) => known === this.value);
    if (this.given && !word) this.expected(`one of ${words.join(', ')}`);
    return word;
  }

  number(fallback: number, least = -Infinity, most = Infinity): number {
    const { value } = this;
    if (!this.given) return fallback;
    if (typeof value !== 'number' || !Number.isFinite(value)) this.expected('a number');
    else if (value < least) this.expected(`at least ${least}`);
    else if (value > most) this.expected(`at most ${most}`);
    else return value;
    return fallback;
  }

  count(fallback: number, most = Number.MAX_SAFE_INTEGER): number {
    if (!this.given || Number.isInteger(this.value)) return this.number(fallback, 1, most);
    this.expected('a whole number');
    return fallback;
  }
}
