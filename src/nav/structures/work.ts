/** A long job that can be spread over frames. At each pause it yields the number of cells that it has just dealt with. */
export type Work<Result = void> = Generator<number, Result, void>;

/** How many cells a pass over a table takes between pauses. */
export const CHUNK = 1024;

/** Goes on for about `steps` cells. Returns the steps left over, which are some once it has finished. */
export function advanceWork(work: Work, steps: number): number {
  while (steps > 0) {
    const { done, value } = work.next();
    if (done) return steps;
    steps -= value;
  }
  return 0;
}

export function finishWork<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function* fillInChunks(table: Float64Array, value: number): Work {
  for (let start = 0; start < table.length; start += CHUNK) {
    table.fill(value, start, start + CHUNK);
    // Filling is many times faster than any other pass.
    yield CHUNK / 8;
  }
}
