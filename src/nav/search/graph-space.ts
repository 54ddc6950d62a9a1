import type { Surface, Toll } from '../graph/topology.js';
import { Enclosures } from '../speedups/unreachable-cache.js';
import { Pool } from '../structures/pool.js';
import { checkAmount } from '../validate.js';
import { Dijkstra } from './dijkstra.js';
import type { Chart, Leg } from './space.js';
import type { Path } from './types.js';

/** A graph whose nodes are numbered by their place in `nodes`. */
export interface NumberedGraph<Node> extends Surface {
  readonly nodes: readonly Node[];
  /** Counts the edits that added a node, or made a step possible or cheaper. */
  readonly easings: number;
  readonly estimate: ((from: Node, to: Node) => number) | undefined;
  numberOf(node: Node): number;
  costBetween(from: number, to: number): number;
}

const LANDMARKS = 4;

/** What is learned of a graph holds until an edit eases it. Then `renew` starts afresh. */
export class GraphChart<Node> implements Chart<Node> {
  readonly surface: NumberedGraph<Node>;
  readonly swift = false;
  enclosures: Enclosures;
  floods = new Pool(() => new Dijkstra(this.surface));
  #learnedAt: number;
  #size: number;
  /** For each landmark, the costs to it and minus the costs from it. No step lowers either by more than it costs. */
  #heights: Float64Array[] = [];

  constructor(graph: NumberedGraph<Node>) {
    this.surface = graph;
    this.enclosures = new Enclosures(graph);
    this.#learnedAt = graph.easings;
    this.#size = graph.size;
  }

  get easings(): number {
    return this.surface.easings;
  }

  renew(): this {
    if (this.#learnedAt === this.easings) return this;
    this.#learnedAt = this.easings;
    this.enclosures = new Enclosures(this.surface);
    this.#heights = [];
    if (this.#size !== this.surface.size) this.floods = new Pool(() => new Dijkstra(this.surface));
    this.#size = this.surface.size;
    return this;
  }

  cellOf(node: Node): number {
    return this.surface.numberOf(node);
  }

  placeOf(cell: number): Node {
    return this.surface.nodes[cell];
  }

  isWall(): boolean {
    return false;
  }

  widen(toll: Toll): Toll {
    return toll;
  }

  startLeg(from: number, to: number, budget: number, toll: Toll | undefined): Leg<Node> {
    const { floods } = this;
    const flood = floods.take().reset().addSource(from);
    const rules = { budget, toll, estimate: this.estimateTo(to), isGoal: (cell: number) => cell === to };
    return {
      advance: (steps) => flood.advance(rules, steps),
      end: () => {
        const path = flood.costOf(to) < Infinity ? this.pathAlong(flood.trail(to).reverse(), toll) : null;
        floods.give(flood);
        return path;
      },
    };
  }

  estimateTo(goal: number): ((cell: number) => number) | undefined {
    const heights = this.#heights;
    const { estimate, nodes } = this.surface;
    if (!estimate && !heights.length) return undefined;
    return (cell) => {
      let most = estimate ? checkAmount('An estimate', estimate(nodes[cell], nodes[goal])) : 0;
      for (const height of heights) if (height[cell] - height[goal] > most) most = height[cell] - height[goal];
      return most;
    };
  }

  pathAlong(cells: number[], toll: Toll | undefined): Path<Node> {
    let cost = 0;
    for (let i = 1; i < cells.length; i++)
      cost += this.surface.costBetween(cells[i - 1], cells[i]) + (toll?.(cells[i]) ?? 0);
    return { cells: cells.map((cell) => this.placeOf(cell)), cost, complete: true };
  }

  easedSince(easings: number): number[] | undefined {
    return easings === this.easings ? [] : undefined;
  }

  prepare(): void {
    const { size } = this.surface;
    const flood = new Dijkstra(this.surface);
    const heights: Float64Array[] = [];
    // Each landmark is the last node that a flood from those before it comes to.
    const landmarks: number[] = [];
    while (size && landmarks.length < LANDMARKS) {
      flood.reset();
      for (const source of landmarks.length ? landmarks : [0]) flood.addSource(source);
      flood.run({});
      const landmark = flood.settled[flood.count - 1];
      landmarks.push(landmark);
      for (const reversed of [true, false]) {
        flood.reset().addSource(landmark).run({ reversed });
        heights.push(new Float64Array(size).map((_, cell) => (reversed ? 1 : -1) * flood.costOf(cell)));
      }
    }
    this.#heights = heights;
  }
}
