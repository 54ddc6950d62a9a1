// A stream is a counter and a key, both 32 bits, and a draw is a hash of the two. So a stream costs two numbers, any
// number of them can be derived from one seed, and only exact integer arithmetic is involved.
import { DenizenError, describeValue } from './errors.js';

/** A stream's whole state, as plain data. */
export type RandomState = readonly [counter: number, key: number];

/** A repeatable stream of random numbers. It is not fit for secrets. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability, from 0 to 1. */
  chance(probability: number): boolean;
  save(): RandomState;
}

const TWO_TO_32 = 0x1_0000_0000;
const GOLDEN_STEP = 0x9e3779b9 | 0;

/** MurmurHash3's finalizer: a one-to-one mix in which each input bit flips about half of the output bits. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Folds in the text's length too, so that ("ab", "c") and ("a", "bc") differ. */
function absorb(hash: number, text: string): number {
  let state = mix(hash + text.length);
  for (let i = 0; i < text.length; i++) state = mix((state + GOLDEN_STEP) ^ text.charCodeAt(i));
  return state;
}

class Stream implements Random {
  private counter = 0;
  private readonly key: number = 0;

  constructor(counter: number, key: number) {
    this.counter = counter;
    this.key = key;
  }

  next(): number {
    return (this.draw() >>> 0) / TWO_TO_32;
  }

  int(min: number, max: number): number {
    return min + Math.floor(((this.draw() >>> 0) / TWO_TO_32) * (max - min + 1));
  }

  chance(probability: number): boolean {
    return (this.draw() >>> 0) / TWO_TO_32 < probability;
  }

  save(): RandomState {
    return [this.counter, this.key];
  }

  /** 32 bits, as a signed whole number. Unlike a fraction, that is returned without an allocation. */
  private draw(): number {
    this.counter = (this.counter + GOLDEN_STEP) | 0;
    return mix(mix(this.counter) ^ this.key);
  }
}

/** Returns the seed if it is one, with -0 made 0 so that it survives JSON. */
export function checkSeed(seed: unknown): number {
  if (typeof seed === 'number' && Number.isSafeInteger(seed)) return seed + 0;
  throw new DenizenError('bad-argument', `A seed must be a whole number, not ${describeValue(seed)}.`);
}

/**
 * Derives a stream from a seed, a purpose and an agent's id. Streams that differ in any of the three are independent,
 * so drawing from one never changes another.
 */
export function createRandom(seed: number, purpose = '', agent: string | number = ''): Random {
  const low = checkSeed(seed) | 0;
  const high = Math.floor(seed / TWO_TO_32) | 0;
  const derive = (salt: number): number => absorb(absorb(mix(mix(low ^ salt) + high), `${purpose}`), `${agent}`);
  return new Stream(derive(0x243f6a88), derive(0x13198a2e));
}

/** Continues a stream from what its `save` returned. */
export function restoreRandom(state: RandomState): Random {
  if (!Array.isArray(state) || state.length !== 2 || !state.every((word) => word === (word | 0))) {
    throw new DenizenError('bad-save', 'A saved random stream must be two 32-bit whole numbers.');
  }
  return new Stream(state[0], state[1]);
}

/** The seed that was given, or else a fresh one that is short enough to type. */
export function seedOrFresh(seed: number | undefined): number {
  // biome-ignore lint/plugin: a run that was given no seed draws one here, and reports it.
  return seed === undefined ? 1 + Math.floor(Math.random() * 999_999_999) : checkSeed(seed);
}
