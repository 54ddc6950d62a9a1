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
export interface Surface extends Topology {
  /** Counts edits. */
  readonly version: number;
}

/** What one query adds to the cost of entering a cell: `Infinity` if it is blocked. */
export type Toll = (cell: number) => number;

/** A general graph, from each cell's list of the cells that it leads to. */
export function listTopology(leadsTo: readonly (readonly number[])[]): Topology {
  const comesFrom = leadsTo.map((): number[] => []);
  for (const [from, list] of leadsTo.entries()) for (const to of list) comesFrom[to].push(from);
  return {
    size: leadsTo.length,
    adjacent(cell, reversed, out): number {
      const list = (reversed ? comesFrom : leadsTo)[cell];
      for (let i = 0; i < list.length; i++) out[i] = list[i];
      return list.length;
    },
  };
}

/** An empty board of squares or hexes. Each link is a one-way step, `[from, to]`. */
export function boardTopology(shape: GridGeometry, links: Iterable<readonly [number, number]> = []): Topology {
  const { size, width, offsets } = shape;
  const directions = new Uint8Array(size).map((_, cell) => shape.directionsAt(cell % width, (cell / width) | 0));
  const [leadsTo, comesFrom] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (const [from, to] of links) {
    leadsTo.set(from, [...(leadsTo.get(from) ?? []), to]);
    comesFrom.set(to, [...(comesFrom.get(to) ?? []), from]);
  }
  return {
    size,
    adjacent(cell, reversed, out): number {
      let count = 0;
      for (let bits = directions[cell]; bits; bits &= bits - 1) out[count++] = cell + offsets[lowestBit(bits)];
      const linked = leadsTo.size ? (reversed ? comesFrom : leadsTo).get(cell) : undefined;
      if (linked) for (const other of linked) out[count++] = other;
      return count;
    },
  };
}
