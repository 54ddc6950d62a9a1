// Runs a decision that is written as a generator: either all at once, or a few positions in each frame.
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Thinking } from '../decision.js';

export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** `check` is called before each slice of the work, and may refuse it. */
export function inSlices<Result>(work: Generator<void, Result>, check?: () => void): Thinking<Result> {
  let result: Result | undefined;
  return {
    step(positions = 1): Result | undefined {
      if (typeof positions !== 'number' || !(positions >= 1)) {
        throw new DenizenError('bad-argument', `Positions must be 1 or more, not ${describeValue(positions)}.`);
      }
      if (result === undefined) check?.();
      for (let i = 0; i < positions && result === undefined; i++) {
        const { done, value } = work.next();
        if (done && value === undefined) throw new DenizenError('bad-argument', 'This thinking has already failed.');
        if (done) result = value;
      }
      return result;
    },
  };
}
