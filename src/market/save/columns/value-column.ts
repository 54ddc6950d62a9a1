// One column of plain values. A value that recurs is listed once for many rows, and `picks` says which each row has. A pick is a
// whole number in base 32, written as in a source map: one letter a digit, from the lowest, with 32 added to each digit
// that is not the last. 0 means the next value that has not been used yet, and n means the nth value.

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CODES = Array.from(LETTERS, (letter) => letter.charCodeAt(0));
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => CODES.indexOf(code));
const MORE = 32;
/** `String.fromCharCode` takes its letters as arguments, so it is given only so many at a time. */
const CHUNK = 1024;
/** A writer remembers only so many values, which keeps its tables in the processor's cache. Neighbors have most in common. */
const REMEMBERED = 1024;
const NO_NUMBERS = new Float64Array(0);

const bits = new Float64Array(1);
const words = new Int32Array(bits.buffer);

/** The one place where a writer may remember a number. */
function placeOf(number: number): number {
  if ((number | 0) === number) return number & (REMEMBERED - 1);
  bits[0] = number;
  return (Math.imul(words[0] ^ words[1], 0x9e3779b1) >>> 16) & (REMEMBERED - 1);
}

export interface ValueColumn {
  readonly values: readonly unknown[];
  /** Left out where each value is used once, in order. */
  readonly picks?: string;
}

export class ValueWriter {
  private readonly values: unknown[] = [];
  private readonly known = new Map<unknown, number>();
  /** A number and its pick in each place. A newer number takes the place over. */
  private knownNumbers = NO_NUMBERS;
  /** The picks are `text`, and then the first `length` of `letters`. */
  private text = '';
  private readonly letters: number[] = [];
  private length = 0;
  private rows = 0;
  /** To begin with, something that no row has. */
  private last: unknown = Symbol();
  private lastPick = 0;

  add(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else this.write(value === this.last ? this.lastPick : this.pickOther(value));
  }

  addNumber(value: number): void {
    if (this.knownNumbers.length === 0) this.knownNumbers = new Float64Array(2 * REMEMBERED);
    const { knownNumbers } = this;
    const at = 2 * placeOf(value);
    const pick = knownNumbers[at] === value ? knownNumbers[at + 1] | 0 : 0;
    if (pick === 0) {
      knownNumbers[at] = value;
      knownNumbers[at + 1] = this.values.push(value + 0);
    }
    this.write(pick);
  }

  finish(): ValueColumn {
    this.flush();
    return this.rows === this.values.length ? { values: this.values } : { values: this.values, picks: this.text };
  }

  private pickOther(value: unknown): number {
    const pick = this.known.get(value) ?? 0;
    this.last = value;
    this.lastPick = pick || this.values.push(value);
    if (this.known.size > REMEMBERED) this.known.clear();
    if (pick === 0) this.known.set(value, this.lastPick);
    return pick;
  }

  private write(pick: number): void {
    if (this.length >= CHUNK) this.flush();
    const { letters } = this;
    let rest = pick;
    for (; rest >= MORE; rest >>= 5) letters[this.length++] = CODES[MORE + (rest & 31)];
    letters[this.length++] = CODES[rest];
    this.rows++;
  }

  private flush(): void {
    this.text += Reflect.apply(String.fromCharCode, null, this.letters.slice(0, this.length));
    this.length = 0;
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

  next(): unknown {
    const { picks, checked } = this;
    if (picks === undefined) return this.listed(this.at++);
    let pick = this.nextDigit(picks);
    if (pick >= MORE) {
      pick -= MORE;
      for (let scale = 32, digit = MORE; digit >= MORE; scale *= 32) {
        digit = this.nextDigit(picks);
        pick += (digit & 31) * scale;
      }
    }
    if (pick === 0) pick = checked.push(this.listed(checked.length - 1)) - 1;
    return pick < checked.length ? checked[pick] : this.fail('refers to a value that it lacks.');
  }

  private nextDigit(picks: string): number {
    if (this.at >= picks.length) this.fail('has too few rows.');
    const code = picks.charCodeAt(this.at++);
    const digit = code < 128 ? DIGITS[code] : -1;
    return digit < 0 ? this.fail('has a letter that is no digit.') : digit;
  }

  private listed(index: number): unknown {
    return index < this.values.length ? this.check(this.values[index]) : this.fail('has too few values.');
  }
}
