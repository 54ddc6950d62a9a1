// Where each of up to 32 enemies can walk, in one table. Each cell has a bit mask of the enemies that reach it. A
// reached cell also has a row with each enemy's cost and parent cell. Clearing visits only the reached cells.
import type { EnemyWalk } from './enemy-walks.js';

export const MAX_TRACKED_ENEMIES = 32;

export class EnemyReachTable {
  private readonly masks: Int32Array;
  private readonly rows: Int32Array;
  private readonly touched: number[] = [];
  private costs = new Float64Array(64 * MAX_TRACKED_ENEMIES);
  private parents = new Int32Array(64 * MAX_TRACKED_ENEMIES);
  private owner: object | undefined;

  constructor(size: number) {
    this.masks = new Int32Array(size);
    this.rows = new Int32Array(size);
  }

  /** Empties the table for a new owner. */
  claim(owner: object): void {
    this.owner = owner;
    for (const cell of this.touched) this.masks[cell] = 0;
    this.touched.length = 0;
  }

  /** Returns the table, or throws if it has been claimed by another since `owner` claimed it. */
  ownedBy(owner: object): this {
    if (this.owner !== owner) throw new Error('A Threat was used after a later one took its reach table.');
    return this;
  }

  record(enemy: number, { cells, costs, parents }: EnemyWalk): void {
    const { masks, rows, touched } = this;
    while ((touched.length + cells.length) * MAX_TRACKED_ENEMIES > this.costs.length) this.grow();
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (masks[cell] === 0) rows[cell] = (touched.push(cell) - 1) * MAX_TRACKED_ENEMIES;
      masks[cell] |= 1 << enemy;
      this.costs[rows[cell] + enemy] = costs[i];
      this.parents[rows[cell] + enemy] = parents[i];
    }
  }

  has(enemy: number, cell: number): boolean {
    return (this.masks[cell] & (1 << enemy)) !== 0;
  }

  costOf(enemy: number, cell: number): number {
    return this.costs[this.rows[cell] + enemy];
  }

  parentOf(enemy: number, cell: number): number {
    return this.parents[this.rows[cell] + enemy];
  }

  private grow(): void {
    const { costs, parents } = this;
    this.costs = new Float64Array(2 * costs.length);
    this.parents = new Int32Array(2 * costs.length);
    this.costs.set(costs);
    this.parents.set(parents);
  }
}
