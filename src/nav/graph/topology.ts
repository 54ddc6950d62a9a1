import { type GridGeometry, lowestBit } from '../grid/geometry.js';

/** Which numbered cells adjoin, whatever it costs to step between them. */
export interface Topology {
  /** Cells are numbered from 0 up to this. */
  readonly size: number;
  /**
   * Writes to `out` the cells that one step from `cell` might reach or, if `reversed`, might come from, and returns
   * how many there are. One that knows what its steps cost writes that to `costs`.
   */
  adjacent(cell: number, reversed: boolean, out: number[], costs?: number[]): number;
}

/** A topology that knows its costs, and lists only the steps that can be taken. */
export interface WeightedTopology extends Topology {
  /** Counts edits. */
  readonly version: number;
}

/** What one query adds to the cost of entering a cell: `Infinity` if it is blocked. */
export type Penalty = (cell: number) => number;

/** A general graph, from each cell's list of the cells that it leads to. */
export function listTopology(outgoing: readonly (readonly number[])[]): Topology {
  const incoming = outgoing.map((): number[] => []);
  for (const [from, list] of outgoing.entries()) for (const to of list) incoming[to].push(from);
  return {
    size: outgoing.length,
    adjacent(cell, reversed, out): number {
      const list = (reversed ? incoming : outgoing)[cell];
      for (let i = 0; i < list.length; i++) out[i] = list[i];
      return list.length;
    },
  };
}

/** An empty board of squares or hexes. Each link is a one-way step, `[from, to]`. */
export function boardTopology(shape: GridGeometry, links: Iterable<readonly [number, number]> = []): Topology {
  const { size, width, offsets } = shape;
  const directions = new Uint8Array(size).map((_, cell) => shape.directionsAt(cell % width, (cell / width) | 0));
  const [outgoing, incoming] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (const [from, to] of links) {
    outgoing.set(from, [...(outgoing.get(from) ?? []), to]);
    incoming.set(to, [...(incoming.get(to) ?? []), from]);
  }
  return {
    size,
    adjacent(cell, reversed, out): number {
      let count = 0;
      for (let bits = directions[cell]; bits; bits &= bits - 1) out[count++] = cell + offsets[lowestBit(bits)];
      const linked = outgoing.size ? (reversed ? incoming : outgoing).get(cell) : undefined;
      if (linked) for (const other of linked) out[count++] = other;
      return count;
    },
  };
}
