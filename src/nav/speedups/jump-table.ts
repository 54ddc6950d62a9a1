// For each cell and direction, how far a walker can go before anything new comes up. To a straight run, that is a wall
// ahead, or an opening to the side that the cell before did not have, which is a jump point. To a sweep (diagonal with
// eight moves, horizontal with four), it is a cell from which one of its two runs has a jump point. Each entry follows
// from the next one along its line, so an edit is taken in by walking back until the entries stop changing.
import type { MovementGrid } from '../grid/movement-grid.js';
import { CHUNK, type Work } from '../structures/work.js';

/**
 * At `moves × cell + direction`, with 4 or 8 moves: the steps to the next stop or, as 0 or less, minus the steps that
 * fit before a wall.
 */
export type JumpTable = Int16Array;

/** A sweep also stops in each column that is a multiple of this, which bounds what one edit can change. */
const SWEEP_STOPS = 32;

/** Edits that come while it is paused are taken in at the end. */
export function* buildJumpTable(movement: MovementGrid): Work<JumpTable> {
  const { size, exits } = movement;
  const { offsets, width } = movement.shape;
  const four = movement.shape.moves === 'four';
  const moves = four ? 4 : 8;
  const jumps = new Int16Array(moves * size);
  /** Runs come before the sweeps that read them. */
  const directions = [0, 2, 1, 3, 4, 5, 6, 7].slice(0, moves);
  const isSweep = (d: number): boolean => (four ? d % 2 > 0 : d > 3);

  function measure(cell: number, d: number): number {
    if (!(exits[cell] & (1 << d))) return 0;
    const next = cell + offsets[d];
    const onward = jumps[moves * next + d];
    const jump = onward > 0 ? onward + 1 : onward - 1;
    if (!isSweep(d)) return exits[next] & ~exits[cell] & (d & 1 ? 0b0101 : 0b1010) ? 1 : jump;
    if (jumps[moves * next + (four ? 0 : d & 3)] > 0 || jumps[moves * next + (four ? 2 : (d + 1) & 3)] > 0) return 1;
    return (next % width) % SWEEP_STOPS ? jump : 1;
  }

  function walkBack(edited: number, d: number): void {
    // On a board one cell wide, some diagonals lead nowhere.
    if (!offsets[d]) return;
    for (let cell = edited; cell >= 0 && cell < size; cell -= offsets[d]) {
      const old = jumps[moves * cell + d];
      const jump = measure(cell, d);
      if (cell !== edited && jump === old) break;
      jumps[moves * cell + d] = jump;
      if (isSweep(d) || old > 0 === jump > 0) continue;
      walkBack(cell, four ? 1 : 4 + d);
      walkBack(cell, four ? 3 : 4 + ((d + 3) & 3));
    }
  }

  function mend(edited: number): void {
    for (const d of directions) walkBack(edited, d);
  }

  let waiting: number[] | undefined = [];
  movement.listeners.push((edited) => (waiting ? waiting.push(edited) : mend(edited)));
  for (const d of directions) {
    for (let i = 0; i < size; i++) {
      const cell = offsets[d] < 0 ? i : size - 1 - i;
      jumps[moves * cell + d] = measure(cell, d);
      if (i % CHUNK === 0) yield CHUNK;
    }
  }
  waiting.forEach(mend);
  waiting = undefined;
  return jumps;
}
