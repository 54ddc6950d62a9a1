// For each cell and straight direction, how far a walker can go before anything new comes up: a wall ahead, or an
// opening to the side that the cell before did not have, which is a jump point. With four moves, a horizontal step is a
// sweep, so what is new to it is a cell from which a vertical run has a jump point. Each entry follows from the next
// one along its line, so an edit is taken in by walking back until the entries stop changing.
import type { Ground } from './ground.js';

/** At `4 × cell + direction`: the steps to the next stop or, as 0 or less, minus the steps that fit before a wall. */
export type Jumps = Int16Array;

/** A sweep stops at least this often, which bounds the entries that one edit can change. */
const LONGEST_SWEEP = 32;

export function watchJumps(ground: Ground): Jumps {
  const { size, exits } = ground;
  const { offsets, moves } = ground.shape;
  const four = moves === 'four';
  const jumps = new Int16Array(4 * size);

  function measure(cell: number, d: number): number {
    if (!(exits[cell] & (1 << d))) return 0;
    const next = cell + offsets[d];
    const onward = jumps[4 * next + d];
    const jump = onward > 0 ? onward + 1 : onward - 1;
    if (!(four && d & 1)) return exits[next] & ~exits[cell] & (d & 1 ? 0b0101 : 0b1010) ? 1 : jump;
    if (jumps[4 * next] > 0 || jumps[4 * next + 2] > 0) return 1;
    return Math.abs(jump) > LONGEST_SWEEP ? LONGEST_SWEEP : jump;
  }

  function walkBack(edited: number, d: number): void {
    for (let cell = edited; cell >= 0 && cell < size; cell -= offsets[d]) {
      const old = jumps[4 * cell + d];
      const jump = measure(cell, d);
      if (cell !== edited && jump === old) break;
      jumps[4 * cell + d] = jump;
      if (!four || d & 1 || old > 0 === jump > 0) continue;
      walkBack(cell, 1);
      walkBack(cell, 3);
    }
  }

  for (const [backward, forward] of [
    [0, 2],
    [3, 1],
  ]) {
    for (let cell = 0, mirror = size - 1; cell < size; cell++, mirror--) {
      jumps[4 * cell + backward] = measure(cell, backward);
      jumps[4 * mirror + forward] = measure(mirror, forward);
    }
  }
  ground.watchers.push((edited) => {
    for (let d = 0; d < 4; d++) walkBack(edited, d);
  });
  return jumps;
}
