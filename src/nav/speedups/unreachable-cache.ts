// Remembers why searches failed. An enclosure is a set of cells that no step leaves, so a goal outside it cannot be
// reached from inside. Unlike connected components, that holds with one-way steps too, and an edit that takes a step
// away never makes it false. An edit that adds a step may make it leak, and then it spreads until it is closed again.
import type { WeightedTopology } from '../graph/topology.js';

/** A bit each. Past this many, the oldest is forgotten. */
const MAX_REGIONS = 16;

export class UnreachableCache {
  readonly #topology: WeightedTopology;
  /** For each cell, the enclosures that hold it. Made at the first failure. */
  #regions: Uint16Array | undefined;
  #regionCount = 0;
  /** Cells that may have a step out of an enclosure that holds them. */
  readonly #pending: number[] = [];
  readonly #decreased = new Set<number>();
  readonly #adjacent: number[] = [];

  constructor(topology: WeightedTopology) {
    this.#topology = topology;
  }

  /** Starts an enclosure of all that can be reached from a cell. */
  add(cell: number): void {
    this.#regions ??= new Uint16Array(this.#topology.size);
    const bit = 1 << (this.#regionCount % MAX_REGIONS);
    if (this.#regionCount++ >= MAX_REGIONS) for (let i = 0; i < this.#regions.length; i++) this.#regions[i] &= ~bit;
    this.#regions[cell] |= bit;
    this.#pending.push(cell);
  }

  /** Notes that a step into or out of a cell may have become possible. */
  noteDecrease(cell: number): void {
    if (this.#regions) this.#decreased.add(cell);
  }

  /** False is always to be trusted to mean "search and see". True is to be trusted once `close` has finished. */
  separates(from: number, to: number): boolean {
    return this.#regions !== undefined && (this.#regions[from] & ~this.#regions[to]) !== 0;
  }

  /**
   * Spreads the enclosures by up to `steps` cells. Returns the steps left over, which are some once it has finished.
   */
  close(steps: number): number {
    const topology = this.#topology;
    const regions = this.#regions;
    const pending = this.#pending;
    const adjacent = this.#adjacent;
    if (!regions) return steps;
    for (const cell of this.#decreased)
      pending.push(cell, ...adjacent.slice(0, topology.adjacent(cell, true, adjacent)));
    if (this.#decreased.size) this.#decreased.clear();
    for (; steps > 0 && pending.length > 0; steps--) {
      const cell = pending.pop() as number;
      for (let i = topology.adjacent(cell, false, adjacent) - 1; i >= 0; i--) {
        const next = adjacent[i];
        if (!(regions[cell] & ~regions[next])) continue;
        regions[next] |= regions[cell];
        pending.push(next);
      }
    }
    return steps;
  }
}
