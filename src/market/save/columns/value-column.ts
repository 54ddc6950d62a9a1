// One column of plain values. Each distinct value is listed once, and `picks` says which each row has. A pick is a
// whole number in base 32, written as in a source map: one letter a digit, from the lowest, with 32 added to each digit
// that is not the last. 0 means the next value that has not been used yet, and n means the nth value.

import { NumberMap } from './number-map.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CODES = Array.from(LETTERS, (letter) => letter.charCodeAt(0));
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => CODES.indexOf(code));
const MORE = 32;
/** `String.fromCharCode` takes its letters as arguments, so it is given only so many at a time. */
const CHUNK = 1024;

export interface ValueColumn {
  readonly values: readonly unknown[];
  /** Left out where each value is used once, in order. */
  readonly picks?: string;
}

export class ValueWriter {
  private readonly values: unknown[] = [];
  private readonly known = new Map<unknown, number>();
  private readonly knownNumbers = new NumberMap();
  private readonly codes = new Uint8Array(CHUNK + 8);
  private length = 0;
  private text = '';
  private rows = 0;
  private last: unknown;
  private lastPick = 0;

  add(value: unknown): void {
    const { codes } = this;
    let pick = typeof value === 'number' ? this.pickNumber(value) : this.pickOther(value);
    for (; pick >= MORE; pick >>= 5) codes[this.length++] = CODES[MORE + (pick & 31)];
    codes[this.length++] = CODES[pick];
    this.rows++;
    if (this.length >= CHUNK) this.flush();
  }

  finish(): ValueColumn {
    this.flush();
    return this.rows === this.values.length ? { values: this.values } : { values: this.values, picks: this.text };
  }

  private pickNumber(value: number): number {
    const pick = this.knownNumbers.getOrSet(value + 0, this.values.length + 1);
    if (pick === 0) this.values.push(value + 0);
    return pick;
  }

  private pickOther(value: unknown): number {
    if (value === this.last) return this.lastPick;
    const pick = this.known.get(value) ?? 0;
    this.last = value;
    this.lastPick = pick || this.values.push(value);
    if (pick === 0) this.known.set(value, this.lastPick);
    return pick;
  }

  private flush(): void {
    this.text += Reflect.apply(String.fromCharCode, null, this.codes.subarray(0, this.length));
    this.length = 0;
  }
}

/** Returns a function that gives the next row's value. `check` sees each distinct value once, when it is first used. */
export function valueReader(
  { values, picks }: ValueColumn,
  check: (value: unknown) => unknown,
  fail: (fault: string) => never,
): () => unknown {
  const checked: unknown[] = [];
  const fresh = (): unknown => {
    if (checked.length === values.length) fail('has too few values.');
    const value = check(values[checked.length]);
    checked.push(picks === undefined ? null : value);
    return value;
  };
  if (picks === undefined) return fresh;
  let at = 0;
  return () => {
    let pick = 0;
    for (let scale = 1, digit = MORE; digit >= MORE; scale *= 32) {
      digit = DIGITS[picks.charCodeAt(at++)] ?? -1;
      if (digit < 0) fail(at > picks.length ? 'has too few rows.' : 'has a letter that is no digit.');
      pick += (digit & 31) * scale;
    }
    if (pick === 0) return fresh();
    return pick <= checked.length ? checked[pick - 1] : fail('refers to a value that it lacks.');
  };
}
