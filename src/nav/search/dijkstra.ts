// Dijkstra's algorithm and A* over numbered cells, on any topology and with any step costs. A flood is made once and
// used again and again: each cell is stamped with the run that last touched it, so a run costs only the cells that it
// touches, and allocates nothing.
//
// The tie rule is fixed. Cells settle in order of cost (plus estimate), then of number, and each keeps the first
// settled neighbor that offered its best cost.

import type { Penalty, Topology } from '../graph/topology.js';
import { BinaryHeap } from '../structures/binary-heap.js';

/** Sums of the same steps in another order differ in their last bits, which must not decide what a budget buys. */
export const ROUNDING = 1 + 1e-12;

export interface DijkstraRules {
  /**
   * 0 or more, or `Infinity` for a step that cannot be taken. Always asked in the direction of travel. On a `WeightedTopology`
   * it may be left out, which is faster.
   */
  stepCost?(from: number, to: number): number;
  /** In place of the topology's. It needs a `stepCost`. */
  readonly adjacent?: Topology['adjacent'];
  readonly penalty?: Penalty | undefined;
  /** Cells that cost more than this are left out. */
  readonly budget?: number;
  /** Finds costs to the sources instead of from them. */
  readonly reversed?: boolean;
  /**
   * Makes it A*: a bound on the cost still to come, which no step may lower by more than that step costs. `Infinity`
   * leaves a cell out.
   */
  readonly estimate?: ((cell: number) => number) | undefined;
  /** Asked of each cell as it settles. True pauses the run. */
  isGoal?(cell: number): boolean;
}

export class Dijkstra {
  readonly #topology: Topology;
  /** The first `count` are the settled cells, in order. */
  declare readonly settled: Int32Array;
  count = 0;
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  /** `stamp` for a cell that this run has seen, and one more once it is settled. */
  readonly #stamps: Int32Array;
  #stamp = 2;
  readonly #open = new BinaryHeap();
  readonly #adjacent: number[] = [];
  readonly #stepCosts: number[] = [];
  /** A goal at which the run paused, before looking past it. */
  #paused = -1;

  constructor(topology: Topology) {
    this.#topology = topology;
    this.settled = new Int32Array(topology.size);
    this.#costs = new Float64Array(topology.size);
    this.#parents = new Int32Array(topology.size);
    this.#stamps = new Int32Array(topology.size);
  }

  /** Forgets the last run. */
  reset(): this {
    this.count = this.#open.length = 0;
    this.#paused = -1;
    this.#stamp += 2;
    if (this.#stamp > 1e9) {
      this.#stamps.fill(0);
      this.#stamp = 2;
    }
    return this;
  }

  /** With an `estimate` and several sources, pass each one's estimate too. */
  addSource(cell: number, cost = 0, estimate = 0): this {
    if (this.#stamps[cell] >= this.#stamp && this.#costs[cell] <= cost) return this;
    this.#stamps[cell] = this.#stamp;
    this.#costs[cell] = cost;
    this.#parents[cell] = -1;
    this.#open.push(cell, cost + estimate);
    return this;
  }

  /** Settles up to `steps` cells. Returns the goal that it paused at, or -1. Calling it again goes on from there. */
  run(rules: DijkstraRules, steps = Infinity): number {
    const open = this.#open;
    const stamps = this.#stamps;
    const stamp = this.#stamp;
    if (this.#paused >= 0) this.#expand(this.#paused, rules);
    this.#paused = -1;
    for (let taken = 0; open.length > 0 && taken < steps; ) {
      const cell = open.pop();
      if (stamps[cell] > stamp) continue;
      stamps[cell] = stamp + 1;
      this.settled[this.count++] = cell;
      taken++;
      if (rules.isGoal?.(cell)) {
        this.#paused = cell;
        return cell;
      }
      this.#expand(cell, rules);
    }
    return -1;
  }

  /** Like `run`, but returns the steps left over, which are some once it has met a goal or run dry. */
  advance(rules: DijkstraRules, steps: number): number {
    const before = this.count;
    const metGoal = this.run(rules, steps) >= 0;
    return steps - (this.count - before) + (metGoal ? 1 : 0);
  }

  /** `Infinity` unless the cell has settled. */
  costOf(cell: number): number {
    return this.#stamps[cell] > this.#stamp ? this.#costs[cell] : Infinity;
  }

  /** A settled cell's neighbor on the way to its source, or -1 for a source. */
  parentOf(cell: number): number {
    return this.#parents[cell];
  }

  /** The cells from a settled cell to its source: the order of travel if the run was reversed. */
  trail(cell: number): number[] {
    const cells = [];
    for (let at = cell; at >= 0; at = this.#parents[at]) cells.push(at);
    return cells;
  }

  #expand(cell: number, rules: DijkstraRules): void {
    const adjacent = this.#adjacent;
    const stepCosts = this.#stepCosts;
    const costs = this.#costs;
    const stamps = this.#stamps;
    const stamp = this.#stamp;
    const reversed = rules.reversed === true;
    const budget = Math.min((rules.budget ?? Infinity) * ROUNDING, Number.MAX_VALUE);
    const count = rules.adjacent
      ? rules.adjacent(cell, reversed, adjacent)
      : this.#topology.adjacent(cell, reversed, adjacent, rules.stepCost ? undefined : stepCosts);
    for (let i = 0; i < count; i++) {
      const next = adjacent[i];
      if (stamps[next] > stamp) continue;
      const to = reversed ? cell : next;
      let cost = costs[cell] + (rules.stepCost ? rules.stepCost(reversed ? next : cell, to) : stepCosts[i]);
      if (rules.penalty) cost += rules.penalty(to);
      if (!(cost <= budget) || (stamps[next] === stamp && costs[next] <= cost)) continue;
      const least = rules.estimate ? cost + rules.estimate(next) : cost;
      if (least === Infinity) continue;
      stamps[next] = stamp;
      costs[next] = cost;
      this.#parents[next] = cell;
      this.#open.push(next, least);
    }
  }
}
