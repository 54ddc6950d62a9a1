// The geometry of an empty board, for units of any size. Cells are numbered y × width + x.

import { boardTopology, listTopology, type Topology } from '../nav/graph/topology.js';
import { GridGeometry } from '../nav/grid/geometry.js';
import type { Point } from '../nav/grid/types.js';
import { Dijkstra } from '../nav/search/dijkstra.js';
import type { Board } from './rules.js';

const ONE_STEP = { stepCost: (): number => 1 };

export function formatCell({ x, y }: Point): string {
  return `[${x}, ${y}]`;
}

export class Arena {
  readonly board: Board;
  readonly shape: GridGeometry;
  readonly topology: Topology;
  /** Whether the board has links, so that one step may lead to a distant cell. */
  readonly linked: boolean;
  /** Shared by all searches on this board: read one run's result before starting another. */
  readonly dijkstra: Dijkstra;
  private readonly diagonals: boolean;
  /** On a general graph, a search that counts links in both directions. `hops` caches its results. */
  private readonly hopSearch: Dijkstra | undefined;
  private readonly hops = new Map<number, Map<number, number>>();

  constructor(board: Board) {
    const { width, height, moves = 'four', links = [] } = board;
    this.board = board;
    this.shape = new GridGeometry(width, height, moves === 'links' ? 'four' : moves);
    this.diagonals = moves === 'eight';
    this.linked = links.length > 0;
    const ways = links.flatMap(({ from, to, oneWay }): [number, number][] => {
      const [a, b] = [this.shape.cellOf(from), this.shape.cellOf(to)];
      const there: [number, number] = [a, b];
      return oneWay ? [there] : [there, [b, a]];
    });
    this.topology = moves === 'links' ? this.graphOf(ways) : boardTopology(this.shape, ways);
    this.dijkstra = new Dijkstra(this.topology);
    if (moves === 'links') this.hopSearch = new Dijkstra(this.graphOf([...ways, ...ways.map(([a, b]) => [b, a])]));
  }

  cell({ x, y }: Point): number {
    return y * this.shape.width + x;
  }

  point(cell: number): Point {
    return this.shape.pointOf(cell);
  }

  /** Steps on an empty board between the nearest cells of two units. It is 0 if they overlap. */
  gap(a: Point, aSize: number, b: Point, bSize: number): number {
    if (this.hopSearch) return this.hopsFrom(this.cell(a), this.hopSearch).get(this.cell(b)) ?? Infinity;
    if (this.shape.hex) return Math.max(0, this.shape.steps(a.x, a.y, b.x, b.y) - aSize - bSize + 2);
    const dx = Math.max(0, a.x - b.x - bSize + 1, b.x - a.x - aSize + 1);
    const dy = Math.max(0, a.y - b.y - bSize + 1, b.y - a.y - aSize + 1);
    return this.diagonals ? Math.max(dx, dy) : dx + dy;
  }

  /** Writes to `out` each cell at which a unit of `otherSize` is `min` to `max` steps away, and returns the count. */
  around(at: Point, size: number, otherSize: number, min: number, max: number, out: number[]): number {
    let count = 0;
    if (this.hopSearch) {
      for (const [cell, hops] of this.hopsFrom(this.cell(at), this.hopSearch)) {
        if (hops > max) break;
        if (hops >= min) out[count++] = cell;
      }
      return count;
    }
    const { width, height, hex } = this.shape;
    const before = max + otherSize - 1 + (hex ? size - 1 : 0);
    const after = max + size - 1 + (hex ? otherSize - 1 : 0);
    const diamond = !hex && !this.diagonals;
    const plain = diamond && size === 1 && otherSize === 1;
    for (let y = Math.max(0, at.y - before), bottom = Math.min(height - 1, at.y + after); y <= bottom; y++) {
      const dy = diamond ? Math.max(0, at.y - y - otherSize + 1, y - at.y - size + 1) : 0;
      for (let x = Math.max(0, at.x - before + dy), right = Math.min(width - 1, at.x + after - dy); x <= right; x++) {
        const cell = y * width + x;
        const gap = plain ? dy + Math.abs(x - at.x) : this.gap(at, size, this.point(cell), otherSize);
        if (gap >= min && gap <= max) out[count++] = cell;
      }
    }
    return count;
  }

  /** The cells on the board that a unit covers. */
  footprint(cell: number, size: number): number[] {
    const cells: number[] = [];
    this.around(this.point(cell), size, 1, 0, 0, cells);
    return cells;
  }

  /** A copy of a trail of cells that runs backward, as a path. */
  path(trail: readonly number[]): Point[] {
    return trail.map((cell) => this.shape.pointOf(cell)).reverse();
  }

  private graphOf(ways: readonly (readonly number[])[]): Topology {
    const leadsTo = Array.from({ length: this.shape.size }, (): number[] => []);
    for (const [from, to] of ways) leadsTo[from].push(to);
    return listTopology(leadsTo);
  }

  /** Nearest first. */
  private hopsFrom(cell: number, dijkstra: Dijkstra): Map<number, number> {
    let hops = this.hops.get(cell);
    if (!hops) {
      dijkstra.reset().addSource(cell).run(ONE_STEP);
      hops = new Map(
        Array.from(dijkstra.settled.subarray(0, dijkstra.count), (other) => [other, dijkstra.costOf(other)]),
      );
      this.hops.set(cell, hops);
    }
    return hops;
  }
}
