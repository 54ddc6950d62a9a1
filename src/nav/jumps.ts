// For each cell and straight direction, how far a walker can go before anything new comes up: a wall ahead, or an
// opening to the side that the cell before did not have, which is a jump point. Each entry follows from the next one
// along its line, so an edit is taken in by walking back until the entries stop changing.
import type { Ground } from './ground.js';

/** At `4 × cell + direction`: the steps to a jump point or, as 0 or less, minus the steps that fit before a wall. */
export type Jumps = Int16Array;

export function watchJumps(ground: Ground): Jumps {
  const { size, exits } = ground;
  const { offsets } = ground.shape;
  const jumps = new Int16Array(4 * size);

  function measure(cell: number, d: number): number {
    if (!(exits[cell] & (1 << d))) return 0;
    const next = cell + offsets[d];
    if (exits[next] & ~exits[cell] & (d & 1 ? 0b0101 : 0b1010)) return 1;
    const onward = jumps[4 * next + d];
    return onward > 0 ? onward + 1 : onward - 1;
  }

  for (let cell = 0, mirror = size - 1; cell < size; cell++, mirror--) {
    jumps[4 * cell] = measure(cell, 0);
    jumps[4 * cell + 3] = measure(cell, 3);
    jumps[4 * mirror + 1] = measure(mirror, 1);
    jumps[4 * mirror + 2] = measure(mirror, 2);
  }
  ground.watchers.push((edited) => {
    for (let d = 0; d < 4; d++) {
      for (let cell = edited; cell >= 0 && cell < size; cell -= offsets[d]) {
        const jump = measure(cell, d);
        if (cell !== edited && jump === jumps[4 * cell + d]) break;
        jumps[4 * cell + d] = jump;
      }
    }
  });
  return jumps;
}
