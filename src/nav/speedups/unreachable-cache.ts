// Remembers why searches failed. An enclosure is a set of cells that no step leaves, so a goal outside it cannot be
// reached from inside. Unlike connected components, that holds with one-way steps too, and an edit that takes a step
// away never makes it false. An edit that adds a step may make it leak, and then it spreads until it is closed again.
import type { Surface } from '../graph/topology.js';

/** A bit each. Past this many, the oldest is forgotten. */
const MOST = 16;

export class Enclosures {
  readonly #surface: Surface;
  /** For each cell, the enclosures that hold it. Made at the first failure. */
  #within: Uint16Array | undefined;
  #made = 0;
  /** Cells that may have a step out of an enclosure that holds them. */
  readonly #leaks: number[] = [];
  readonly #eased = new Set<number>();
  readonly #adjacent: number[] = [];

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** Starts an enclosure of all that can be reached from a cell. */
  add(cell: number): void {
    this.#within ??= new Uint16Array(this.#surface.size);
    const bit = 1 << (this.#made % MOST);
    if (this.#made++ >= MOST) for (let i = 0; i < this.#within.length; i++) this.#within[i] &= ~bit;
    this.#within[cell] |= bit;
    this.#leaks.push(cell);
  }

  /** Notes that a step into or out of a cell may have become possible. */
  ease(cell: number): void {
    if (this.#within) this.#eased.add(cell);
  }

  /** False is always to be trusted to mean "search and see". True is to be trusted once `close` has finished. */
  separates(from: number, to: number): boolean {
    return this.#within !== undefined && (this.#within[from] & ~this.#within[to]) !== 0;
  }

  /**
   * Spreads the enclosures by up to `steps` cells. Returns the steps left over, which are some once it has finished.
   */
  close(steps: number): number {
    const surface = this.#surface;
    const within = this.#within;
    const leaks = this.#leaks;
    const adjacent = this.#adjacent;
    if (!within) return steps;
    for (const cell of this.#eased) leaks.push(cell, ...adjacent.slice(0, surface.adjacent(cell, true, adjacent)));
    if (this.#eased.size) this.#eased.clear();
    for (; steps > 0 && leaks.length > 0; steps--) {
      const cell = leaks.pop() as number;
      for (let i = surface.adjacent(cell, false, adjacent) - 1; i >= 0; i--) {
        const next = adjacent[i];
        if (!(within[cell] & ~within[next])) continue;
        within[next] |= within[cell];
        leaks.push(next);
      }
    }
    return steps;
  }
}
