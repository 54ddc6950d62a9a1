// One column of plain values. A value that recurs is listed once for many rows, and `picks` says which each row has. A pick is a
// whole number in base 32, written as in a source map: one letter a digit, from the lowest, with 32 added to each digit
// that is not the last. 0 means the next value that has not been used yet, and n means the nth value.

import { nulls } from '../../engine/data/packed-arrays.js';
import { NumberMap } from './number-map.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CODES = Array.from(LETTERS, (letter) => letter.charCodeAt(0));
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => CODES.indexOf(code));
const MORE = 32;
/** `String.fromCharCode` takes its letters as arguments, so it is given only so many at a time. */
const CHUNK = 1024;
/** A writer remembers only so many values, which keeps its tables in the processor's cache. Neighbors have most in common. */
const REMEMBERED = 2048;
/** Whole numbers below this are looked up directly. */
const SMALL = 128;

export interface ValueColumn {
  readonly values: readonly unknown[];
  /** Left out where each value is used once, in order. */
  readonly picks?: string;
}

export class ValueWriter {
  private readonly values: unknown[] = [];
  private readonly known = new Map<unknown, number>();
  private readonly knownNumbers = new NumberMap(REMEMBERED);
  private readonly knownSmall = new Int32Array(SMALL);
  private text = '';
  private rows = 0;
  /** To begin with, something that no row has. */
  private last: unknown = Symbol();
  private lastPick = 0;

  add(batch: readonly unknown[]): void {
    let codes: number[] = [];
    for (let i = 0; i < batch.length; i++) {
      const value = batch[i];
      let pick = typeof value === 'number' ? this.pickNumber(value) : this.pickOther(value);
      for (; pick >= MORE; pick >>= 5) codes.push(CODES[MORE + (pick & 31)]);
      codes.push(CODES[pick]);
      if (codes.length < CHUNK && i + 1 < batch.length) continue;
      this.text += String.fromCharCode(...codes);
      codes = [];
    }
    this.rows += batch.length;
  }

  finish(): ValueColumn {
    return this.rows === this.values.length ? { values: this.values } : { values: this.values, picks: this.text };
  }

  private pickNumber(value: number): number {
    if (value >= 0 && value < SMALL && (value | 0) === value) {
      const pick = this.knownSmall[value | 0];
      if (pick === 0) this.knownSmall[value | 0] = this.values.push(value | 0);
      return pick;
    }
    const pick = this.knownNumbers.getOrSet(value + 0, this.values.length + 1);
    if (pick === 0) this.values.push(value + 0);
    return pick;
  }

  private pickOther(value: unknown): number {
    if (value === this.last) return this.lastPick;
    const pick = this.known.get(value) ?? 0;
    this.last = value;
    this.lastPick = pick || this.values.push(value);
    if (this.known.size > REMEMBERED) this.known.clear();
    if (pick === 0) this.known.set(value, this.lastPick);
    return pick;
  }
}

/** Gives each row's value in turn. `check` sees each listed value once, when it is first used. */
export class ValueReader {
  private readonly values: readonly unknown[];
  private readonly picks: string | undefined;
  private readonly check: (value: unknown) => unknown;
  private readonly fail: (fault: string) => never;
  private readonly checked: unknown[] = [null];
  private at = 0;

  constructor({ values, picks }: ValueColumn, check: (value: unknown) => unknown, fail: (fault: string) => never) {
    this.values = values;
    this.picks = picks;
    this.check = check;
    this.fail = fail;
  }

  take(count: number): unknown[] {
    const { picks, checked } = this;
    const batch = nulls(0);
    for (let i = 0; i < count; i++) {
      if (picks === undefined) {
        batch.push(this.listed(this.at++));
        continue;
      }
      let pick = 0;
      for (let scale = 1, digit = MORE; digit >= MORE; scale *= 32) {
        if (this.at >= picks.length) this.fail('has too few rows.');
        const code = picks.charCodeAt(this.at++);
        digit = code < DIGITS.length ? DIGITS[code] : -1;
        if (digit < 0) this.fail('has a letter that is no digit.');
        pick += (digit & 31) * scale;
      }
      if (pick === 0) pick = checked.push(this.listed(checked.length - 1)) - 1;
      if (!(pick < checked.length)) this.fail('refers to a value that it lacks.');
      batch.push(checked[pick]);
    }
    return batch;
  }

  private listed(index: number): unknown {
    return index < this.values.length ? this.check(this.values[index]) : this.fail('has too few values.');
  }
}
