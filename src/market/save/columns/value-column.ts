// One column of plain values. A value that recurs is listed once for many rows, and `picks` says which each row has. A pick is a
// whole number in base 32, written as in a source map: one letter a digit, from the lowest, with 32 added to each digit
// that is not the last. 0 means the next value that has not been used yet, and n means the nth value.

import { withRoom } from '../../engine/data/component-table.js';
import { emptyList, nulls } from '../../engine/data/packed-arrays.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CODES = Uint8Array.from(LETTERS, (letter) => letter.charCodeAt(0));
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => CODES.indexOf(code));
const MORE = 32;
/** A pick has at most six digits. */
const WIDEST_SHIFT = 25;
/** `String.fromCharCode` takes its letters as arguments, so it is given only so many at a time. */
const CHUNK = 512;
/** A column is written and read this many values at a time, in one tight loop. */
const BLOCK = 256;
const EMPTY_BLOCK: readonly unknown[] = nulls(BLOCK);
/** A writer remembers only so many values, which keeps its tables in the processor's cache. Neighbors have most in common. */
const REMEMBERED = 1024;
/** Whole numbers below this power of two each have a place to themselves. */
const SMALL = 128;

const bits = new Float64Array(1);
const words = new Int32Array(bits.buffer);

/** The one place where a writer may remember a number. */
function placeOf(number: number): number {
  if ((number & (SMALL - 1)) === number) return number | 0;
  bits[0] = number;
  return SMALL + ((Math.imul(words[0] ^ Math.imul(words[1], 0x85ebca6b), 0x9e3779b1) >>> 16) & (REMEMBERED - 1));
}

export interface ValueColumn {
  readonly values: readonly unknown[];
  /** Left out where each value is used once, in order. */
  readonly picks?: string;
}

export class ValueWriter {
  private readonly block = EMPTY_BLOCK.slice();
  private waiting = 0;
  private readonly values: unknown[] = [];
  private readonly known = new Map<unknown, number>();
  /** A number and its pick in each place. A newer number takes the place over. */
  private knownNumbers = new Float64Array(0);
  /** The picks are these pieces of text, and then the first `length` codes of `letters`. */
  private readonly pieces: string[] = [];
  private readonly letters: number[] = [];
  private length = 0;
  private rows = 0;

  protected addValue(value: unknown): void {
    this.block[this.waiting++] = value;
    if (this.waiting === BLOCK) this.writeBlock();
  }

  protected finishValues(): ValueColumn {
    const { values } = this;
    this.writeBlock();
    if (this.rows === values.length) return { values };
    return { values, picks: [...this.pieces, String.fromCharCode(...this.letters.slice(0, this.length))].join('') };
  }

  private writeBlock(): void {
    const { block, values, waiting, letters } = this;
    let { length } = this;
    let lastText = '';
    let textPick = 0;
    let nullPick = 0;
    for (let i = 0; i < waiting; i++) {
      const value = block[i];
      let pick: number;
      if (typeof value === 'number') pick = this.pickNumber(value);
      else if (typeof value === 'string') {
        pick = textPick > 0 && value === lastText ? textPick : this.pickOther(value);
        lastText = value;
        textPick = pick === 0 ? values.length : pick;
      } else if (value === null) {
        pick = nullPick > 0 ? nullPick : this.pickOther(value);
        nullPick = pick;
      } else pick = this.pickOther(value);
      do {
        letters[length++] = CODES[pick < MORE ? pick : MORE + (pick & 31)];
        if (length === CHUNK) {
          this.pieces.push(String.fromCharCode.apply(null, letters));
          length = 0;
        }
        pick >>= 5;
      } while (pick > 0);
    }
    this.length = length;
    this.rows += waiting;
    this.waiting = 0;
  }

  private pickNumber(value: number): number {
    const at = 2 * placeOf(value);
    if (at >= this.knownNumbers.length) this.knownNumbers = withRoom(this.knownNumbers, at + 2);
    const { knownNumbers } = this;
    if (knownNumbers[at] === value && knownNumbers[at + 1] > 0) return knownNumbers[at + 1] | 0;
    knownNumbers[at] = value;
    knownNumbers[at + 1] = this.values.push(value + 0);
    return 0;
  }

  private pickOther(value: unknown): number {
    const pick = this.known.get(value);
    if (pick !== undefined) return pick;
    if (this.known.size > REMEMBERED) this.known.clear();
    this.known.set(value, this.values.push(value));
    return 0;
  }
}

/** Gives each row's value in turn. `check` sees each listed value once. */
export class ValueReader {
  private readonly block = EMPTY_BLOCK.slice();
  private taken = 0;
  private ready = 0;
  private readonly column: ValueColumn;
  private readonly check: (value: unknown) => unknown;
  private readonly fail: (fault: string) => never;
  /** The listed values that have been used so far, checked. */
  private readonly checked: unknown[] = emptyList();
  /** In `picks`, or in `values` if there are none. */
  private at = 0;

  constructor(column: ValueColumn, check: (value: unknown) => unknown, fail: (fault: string) => never) {
    this.column = column;
    this.check = check;
    this.fail = fail;
  }

  next(): unknown {
    if (this.taken === this.ready) this.readBlock();
    return this.block[this.taken++];
  }

  private readBlock(): void {
    const { picks } = this.column;
    this.taken = 0;
    this.ready = picks === undefined ? this.readValues() : this.readPicks(picks);
    if (this.ready === 0) this.fail(picks === undefined ? 'has too few values.' : 'has too few rows.');
  }

  private readValues(): number {
    const { values } = this.column;
    let count = 0;
    while (count < BLOCK && this.at < values.length) this.block[count++] = this.check(values[this.at++]);
    return count;
  }

  private readPicks(picks: string): number {
    const { block, checked } = this;
    const { values } = this.column;
    let { at } = this;
    let count = 0;
    for (let pick = 0, shift = 0; count < BLOCK && at < picks.length; ) {
      const code = picks.charCodeAt(at++);
      const digit = code < 128 ? DIGITS[code] : -1;
      if (digit < 0) this.fail('has a letter that is no digit.');
      pick |= (digit & 31) << shift;
      shift += 5;
      if (digit >= MORE && shift <= WIDEST_SHIFT) continue;
      if (digit >= MORE || pick > checked.length) this.fail('refers to a value that it lacks.');
      if (pick === 0) {
        if (checked.length === values.length) this.fail('has too few values.');
        pick = checked.push(this.check(values[checked.length]));
      }
      block[count++] = checked[pick - 1];
      pick = 0;
      shift = 0;
    }
    this.at = at;
    return count;
  }
}
