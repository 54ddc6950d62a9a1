// Runs a decision that is written as a generator: either all at once, or a few positions in each frame.
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Thinking } from '../decision.js';

/** The work between two pauses of a decision. */
const SLICE = 40;

/**
 * Counts work, for budgets and for pauses. The unit is about what one turn of a small battle takes to list and play.
 * Work counts the same whether or not a cache spares it, so the count depends on the decision alone.
 */
export class WorkMeter {
  work = 0;
  private pausedAt = 0;

  /** For a position with so many units. */
  addUnits(count: number): void {
    this.work += 0.25 + count / 64;
  }

  /** For cells searched or weighed. */
  addCells(count: number): void {
    this.work += count / 128;
  }

  /** For a line that was put together, even if all its positions were known. */
  addTry(): void {
    this.work += 0.25;
  }

  /** Whether it is time to pause. Asking starts the next slice. */
  isDue(): boolean {
    if (this.work - this.pausedAt < SLICE) return false;
    this.pausedAt = this.work;
    return true;
  }
}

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
