import type { MovementGrid } from './movement-grid.js';

/** Keeps track of a ground's least cost through edits, and of whether every open cell has it. */
export class MinCostTracker {
  readonly #costs: Float64Array;
  /** How many cells have each cost up to `ceiling`, the least at the last full count. */
  readonly #counts = new Map<number, number>();
  #ceiling = Number.MAX_VALUE;
  /** The cells before this one have been counted. */
  #counted = 0;
  #open = 0;
  /** 0 when it must be worked out again. */
  #least = 0;

  constructor(movement: MovementGrid) {
    this.#costs = movement.costs;
    movement.listeners.push((cell, oldCost) => {
      if (cell >= this.#counted || oldCost === this.#costs[cell]) return;
      this.#count(oldCost, -1);
      this.#count(this.#costs[cell], 1);
      this.#least = 0;
    });
  }

  get cost(): number {
    if (this.#least) return this.#least;
    if (!this.#counts.size) [this.#counted, this.#open, this.#ceiling] = [0, 0, Number.MAX_VALUE];
    this.countUpTo(this.#costs.length);
    this.#least = this.#ceiling;
    for (const cost of this.#counts.keys()) this.#least = Math.min(this.#least, cost);
    return this.#least;
  }

  get uniform(): boolean {
    return this.#counts.get(this.cost) === this.#open;
  }

  #count(cost: number, change: number): void {
    if (cost < Infinity) this.#open += change;
    if (cost > this.#ceiling) return;
    const cells = (this.#counts.get(cost) ?? 0) + change;
    if (cells) this.#counts.set(cost, cells);
    else this.#counts.delete(cost);
  }

  /** Goes on with the full count, so that `cost` need not do it all at once. */
  countUpTo(end: number): void {
    const costs = this.#costs;
    let least = this.#ceiling;
    let cells = 0;
    let open = 0;
    for (let cell = this.#counted; cell < end; cell++) {
      if (costs[cell] < Infinity) open++;
      if (costs[cell] > least) continue;
      cells = costs[cell] < least ? 1 : cells + 1;
      least = costs[cell];
    }
    this.#counted = Math.max(this.#counted, end);
    this.#open += open;
    this.#ceiling = least;
    for (const cost of this.#counts.keys()) if (cost > least) this.#counts.delete(cost);
    if (cells) this.#counts.set(least, cells + (this.#counts.get(least) ?? 0));
  }
}
