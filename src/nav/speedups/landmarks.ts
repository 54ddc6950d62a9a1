// Distances from a few far-flung cells. Two cells are at least as far apart as their distances from a landmark differ,
// and that bound knows about walls and terrain, as a straight line does not.
//
// A step costs the cell entered, so it costs more one way than the other. Counting half of each end's cost instead
// gives a weight that is the same both ways, and changes a path's total only by `tilt` × (last cost − first cost). So
// one table bounds trips toward a landmark and away from it.
//
// The bound needs only this invariant: across any step, a landmark's distances differ by no more than the step's
// weight. Edits that make steps dearer keep it. Those that break it are mended by lowering distances, a little at each
// query, and until then the landmarks are not used. Edits that come while they are being placed are mended afterward
// in the same way.

import { lowestBit } from '../grid/geometry.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import { BinaryHeap } from '../structures/binary-heap.js';
import { BucketQueue } from '../structures/bucket-queue.js';
import { advanceWork, CHUNK, fillInChunks, type Work } from '../structures/work.js';

/**
 * Distances stop at this many of the cheapest steps, which keeps the invariant, and keeps their differences precise.
 */
const HORIZON = 1 << 22;

interface Queue {
  push(item: number, key: number): void;
}

export class Landmarks {
  /** At `cell × count + landmark`. */
  readonly #distances: Float64Array;
  readonly #count: number;
  /** 0.5, unless a link is so cheap that it would then weigh less than nothing. */
  declare readonly tilt: number;
  readonly #movement: MovementGrid;
  /** Places in `distances` from which a step may break the invariant. */
  readonly #repairs = new BinaryHeap();
  readonly #edited = new Set<number>();
  /** Set when an edit has made such a link, which only new landmarks can allow for. */
  #invalid = false;
  #placed = false;
  /** Fills the table. `repair` goes on with this too. */
  declare readonly placing: Work;

  /** `count` must be even. */
  constructor(movement: MovementGrid, minCost: number, count: number) {
    const { size, costs, features } = movement;
    this.#movement = movement;
    this.#count = count;
    const isSteep = (from: number, to: number, cost = costs[to]): boolean => 2 * cost < costs[to] - costs[from];
    const steep = [...features.linksFrom].some(([from, ends]) => [...ends].some(([to, c]) => isSteep(from, to, c)));
    this.tilt = steep ? 0 : 0.5;
    this.#distances = new Float64Array(size * count);
    this.placing = this.#place(minCost);
  }

  /**
   * Each island gets its own landmarks: its first cell, and then each time the one with the greatest product of
   * distances from those before it. That spreads them along the island's rim, where they say most.
   */
  *#place(minCost: number): Work {
    const { size, costs, features } = this.#movement;
    const distances = this.#distances;
    const count = this.#count;
    const horizon = HORIZON * minCost;
    const open = new BucketQueue();
    const latest = new Float64Array(size);
    const remoteness = new Float64Array(size);
    const island = new Int32Array(size);
    const visitedIn = new Int32Array(size);
    yield* fillInChunks(distances, horizon);
    yield* fillInChunks(latest, Infinity);
    for (let first = 0, flood = 0, steps = 0; first < size; first++) {
      if (++steps % CHUNK === 0) yield CHUNK;
      if (visitedIn[first] || costs[first] === Infinity) continue;
      for (let landmark = 0, source = first; landmark < count; landmark++) {
        let area = 0;
        flood++;
        latest[source] = 0;
        open.reset(minCost, minCost);
        for (let cell = source; cell >= 0; cell = open.pop()) {
          // Only a link, or a cell that an edit has made cheaper, can lower a cell that has already come up.
          if (visitedIn[cell] !== flood) island[area++] = cell;
          else if (!features.linksFrom.size && !this.#edited.size) continue;
          visitedIn[cell] = flood;
          this.#relaxAround(cell, latest, 1, 0, open);
          if (++steps % CHUNK === 0) yield CHUNK;
        }
        for (let i = 0, farthest = -1; i < area; i++) {
          if (++steps % CHUNK === 0) yield CHUNK;
          const cell = island[i];
          distances[cell * count + landmark] = Math.min(latest[cell], horizon);
          remoteness[cell] = landmark ? remoteness[cell] * latest[cell] : latest[cell];
          latest[cell] = Infinity;
          if (remoteness[cell] <= farthest) continue;
          farthest = remoteness[cell];
          source = cell;
        }
      }
    }
    this.#placed = true;
  }

  get usable(): boolean {
    return this.#placed && !this.#invalid && this.#edited.size === 0 && this.#repairs.length === 0;
  }

  /**
   * The most that two cells' distances from any landmark differ. It is the hottest code of a prepared search, so it
   * makes no comparison that could be mispredicted: a + b + |a − b| is twice the greater of a and b.
   */
  lowerBound(one: number, other: number): number {
    const distances = this.#distances;
    const count = this.#count;
    let twiceMost = 0;
    for (let k = 0; k < count; k += 2) {
      const a = Math.abs(distances[one * count + k] - distances[other * count + k]);
      const b = Math.abs(distances[one * count + k + 1] - distances[other * count + k + 1]);
      const twice = a + b + Math.abs(a - b);
      twiceMost = (twiceMost + twice + Math.abs(twiceMost - twice)) / 2;
    }
    return twiceMost / 2;
  }

  noteEdit(cell: number): void {
    this.#edited.add(cell);
  }

  /** Does about `steps` cells' worth of work toward being usable again. */
  repair(steps: number): void {
    const distances = this.#distances;
    const count = this.#count;
    const movement = this.#movement;
    const repairs = this.#repairs;
    const edited = this.#edited;
    if (!this.#placed) steps = advanceWork(this.placing, steps);
    for (const cell of edited) {
      if (steps <= 0) return;
      edited.delete(cell);
      const [after, before]: number[][] = [[], []];
      movement.adjacent(cell, false, after);
      movement.adjacent(cell, true, before);
      for (const other of new Set([cell, ...after, ...before])) {
        for (let k = 0; k < count; k++) this.#relaxAround(other, distances, count, k, repairs);
      }
      steps -= count;
    }
    for (; steps > 0 && repairs.length > 0; steps--) {
      const index = repairs.pop();
      this.#relaxAround((index / count) | 0, distances, count, index % count, repairs);
    }
  }

  /** Restores the invariant from one cell to its neighbors, and queues the place of each distance that it lowers. */
  #relaxAround(cell: number, table: Float64Array, stride: number, offset: number, queue: Queue): void {
    const { tilt } = this;
    const movement = this.#movement;
    const { costs, features } = movement;
    const { offsets, diagonal } = movement.shape;
    const here = table[cell * stride + offset];
    const cost = costs[cell];
    if (cost === Infinity) return;
    for (let bits = movement.exits[cell] | (features.noEntry ? movement.entrances(cell) : 0); bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const next = cell + offsets[d];
      const index = next * stride + offset;
      if (table[index] <= here) continue;
      const other = costs[next];
      const distance = here + (d < 4 ? 1 : diagonal) * Math.min(cost, other) + tilt * Math.abs(cost - other);
      if (!(distance * (1 + 1e-14) < table[index])) continue;
      table[index] = distance;
      queue.push(index, distance);
    }
    if (!features.linksFrom.size || !(features.linksFrom.has(cell) || features.linksTo.has(cell))) return;
    for (const links of [features.linksFrom, features.linksTo]) {
      for (const [next, linkCost] of links.get(cell) ?? []) {
        if (costs[next] === Infinity) continue;
        const [left, entered] = links === features.linksFrom ? [cost, costs[next]] : [costs[next], cost];
        const weight = (linkCost ?? entered) - tilt * (entered - left);
        const index = next * stride + offset;
        if (weight < 0) this.#invalid = true;
        else if (here + weight < table[index]) {
          table[index] = here + weight;
          queue.push(index, here + weight);
        }
      }
    }
  }
}
