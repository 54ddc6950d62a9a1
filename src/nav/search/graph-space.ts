import type { Penalty, WeightedTopology } from '../graph/topology.js';
import { UnreachableCache } from '../speedups/unreachable-cache.js';
import { Pool } from '../structures/pool.js';
import type { Work } from '../structures/work.js';
import { checkAmount } from '../validate.js';
import { Dijkstra } from './dijkstra.js';
import type { PointSearch, SearchSpace } from './space.js';
import type { Path } from './types.js';

/** A graph whose nodes are numbered by their place in `nodes`. */
export interface NumberedGraph<Node> extends WeightedTopology {
  readonly nodes: readonly Node[];
  /** Counts the edits that added a node, or made a step possible or cheaper. */
  readonly decreases: number;
  readonly estimate: ((from: Node, to: Node) => number) | undefined;
  numberOf(node: Node): number;
  costBetween(from: number, to: number): number;
}

const LANDMARKS = 4;
/** How many nodes `prepare` settles between pauses. */
const FLOOD_CHUNK = 64;

/** What is learned of a graph holds until an edit eases it. Then `refresh` starts afresh. */
export class GraphSearchSpace<Node> implements SearchSpace<Node> {
  readonly topology: NumberedGraph<Node>;
  readonly canUseJps = false;
  unreachable: UnreachableCache;
  pool = new Pool(() => new Dijkstra(this.topology));
  #cachedAt: number;
  #size: number;
  /** For each landmark, the costs to it and minus the costs from it. No step lowers either by more than it costs. */
  #potentials: Float64Array[] = [];

  constructor(graph: NumberedGraph<Node>) {
    this.topology = graph;
    this.unreachable = new UnreachableCache(graph);
    this.#cachedAt = graph.decreases;
    this.#size = graph.size;
  }

  get decreases(): number {
    return this.topology.decreases;
  }

  refresh(): this {
    if (this.#cachedAt === this.decreases) return this;
    this.#cachedAt = this.decreases;
    this.unreachable = new UnreachableCache(this.topology);
    this.#potentials = [];
    if (this.#size !== this.topology.size) this.pool = new Pool(() => new Dijkstra(this.topology));
    this.#size = this.topology.size;
    return this;
  }

  cellOf(node: Node): number {
    return this.topology.numberOf(node);
  }

  placeOf(cell: number): Node {
    return this.topology.nodes[cell];
  }

  isWall(): boolean {
    return false;
  }

  startSearch(from: number, to: number, budget: number, penalty: Penalty | undefined): PointSearch<Node> {
    const { pool } = this;
    const dijkstra = pool.take().reset().addSource(from);
    const rules = { budget, penalty, estimate: this.estimateTo(to), isGoal: (cell: number) => cell === to };
    return {
      advance: (steps) => dijkstra.advance(rules, steps),
      end: () => {
        const path = dijkstra.costOf(to) < Infinity ? this.pathAlong(dijkstra.trail(to).reverse(), penalty) : null;
        pool.give(dijkstra);
        return path;
      },
    };
  }

  estimateTo(goal: number): ((cell: number) => number) | undefined {
    const potentials = this.#potentials;
    const { estimate, nodes } = this.topology;
    if (!estimate && !potentials.length) return undefined;
    return (cell) => {
      let most = estimate ? checkAmount('An estimate', estimate(nodes[cell], nodes[goal])) : 0;
      for (const potential of potentials)
        if (potential[cell] - potential[goal] > most) most = potential[cell] - potential[goal];
      return most;
    };
  }

  pathAlong(cells: number[], penalty: Penalty | undefined): Path<Node> {
    let cost = 0;
    for (let i = 1; i < cells.length; i++)
      cost += this.topology.costBetween(cells[i - 1], cells[i]) + (penalty?.(cells[i]) ?? 0);
    return { cells: cells.map((cell) => this.placeOf(cell)), cost, complete: true };
  }

  decreasedSince(decreases: number): number[] | undefined {
    return decreases === this.decreases ? [] : undefined;
  }

  /** An edit that would undo it afterward also ends it early. */
  *prepare(): Work {
    const { size, decreases } = this.topology;
    const isCurrent = (): boolean => decreases === this.decreases;
    function* flood(reversed: boolean): Work {
      while (isCurrent() && !dijkstra.advance({ reversed }, FLOOD_CHUNK)) yield FLOOD_CHUNK;
    }
    const dijkstra = new Dijkstra(this.topology);
    const potentials: Float64Array[] = [];
    // Each landmark is the last node that a flood from those before it comes to.
    const landmarks: number[] = [];
    while (size && landmarks.length < LANDMARKS) {
      dijkstra.reset();
      for (const source of landmarks.length ? landmarks : [0]) dijkstra.addSource(source);
      yield* flood(false);
      if (!isCurrent()) return;
      const landmark = dijkstra.settled[dijkstra.count - 1];
      landmarks.push(landmark);
      for (const reversed of [true, false]) {
        dijkstra.reset().addSource(landmark);
        yield* flood(reversed);
        potentials.push(new Float64Array(size).map((_, cell) => (reversed ? 1 : -1) * dijkstra.costOf(cell)));
      }
    }
    if (isCurrent()) this.#potentials = potentials;
  }
}
