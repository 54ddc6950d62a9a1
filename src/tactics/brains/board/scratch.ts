import { Arena } from '../../arena.js';
import type { Board } from '../../rules.js';
import { EnemyReachTable } from './enemy-reach.js';
import { EnemyWalks } from './enemy-walks.js';
import { FieldCache } from './field-cache.js';

/**
 * Buffers and caches the size of one board, reused between decisions. They never affect a result, and belong to one
 * snapshot at a time: the last to call `claim`. With new ones for each snapshot, tacticians' rounds took 1.6 times the
 * CPU time at 20 a side and 9 times at 200 (Node 20, on the benchmark's battlefields).
 */
export class Scratch {
  readonly arena: Arena;
  readonly fieldCache: FieldCache;
  readonly enemyReach: EnemyReachTable;
  readonly enemyWalks = new EnemyWalks();
  /** For each cell, `base` plus the index of the unit on it. A lower number is left from an earlier owner: no unit. */
  readonly occupants: Float64Array;
  /** The output buffer for `Arena.around`. */
  readonly ring: number[] = [];
  /** The number that the current owner was given. */
  base = 0;
  private nextBase = 1;

  constructor(board: Board) {
    this.arena = new Arena(board);
    this.fieldCache = new FieldCache(this.arena);
    this.enemyReach = new EnemyReachTable(this.arena.shape.size);
    this.occupants = new Float64Array(this.arena.shape.size);
  }

  /** Starts a new owner, and returns its `base`. That is above all of `occupants`, which empties the board for free. */
  claim(unitCount: number): number {
    this.base = this.nextBase;
    this.nextBase += unitCount + 1;
    return this.base;
  }

  fits({ width, height, moves, links }: Board): boolean {
    const { board } = this.arena;
    return board.width === width && board.height === height && board.moves === moves && board.links === links;
  }
}
