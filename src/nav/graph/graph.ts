import { DenizenError, describeValue } from '../../core/errors.js';
import { GraphSearchSpace, type NumberedGraph } from '../search/graph-space.js';
import type { SearchSpace } from '../search/space.js';
import { checkCallback, checkCost, checkKeys, checkList } from '../validate.js';

export interface Edge<Node> {
  readonly from: Node;
  readonly to: Node;
  /** 0 or more. Default 1. */
  readonly cost?: number;
  readonly oneWay?: boolean;
}

export interface GraphOptions<Node> {
  /** Needed only for nodes that no edge names. Ties go to the node that was named first. */
  readonly nodes?: Iterable<Node>;
  readonly edges?: Iterable<Edge<Node>>;
  /**
   * Speeds up searches with a guess at the cost between two nodes, such as the straight-line distance. Paths stay
   * cheapest as long as no step lowers the guess by more than that step costs.
   */
  readonly estimate?: (from: Node, to: Node) => number;
}

/** Places joined by weighted edges. A node is any value, told apart as a `Map` key is. */
export interface Graph<Node> {
  readonly nodes: readonly Node[];
  addNode(node: Node): void;
  /** Adds an edge and any node that is new, in place of an edge that leads the same way between the same nodes. */
  addEdge(edge: Edge<Node>): void;
  /** Removes the edges between two nodes, both ways. */
  removeEdge(a: Node, b: Node): void;
  /** The nodes that one step reaches. */
  neighbors(node: Node): Node[];
  /** The cost of one step, or `Infinity` if no edge leads that way. */
  stepCost(from: Node, to: Node): number;
}

/** Makes a general weighted graph, such as waypoints, rooms or a road map. */
export function createGraph<Node>(options: GraphOptions<Node> = {}): Graph<Node> {
  return new NodeGraph(options);
}

export class NodeGraph<Node> implements Graph<Node>, NumberedGraph<Node> {
  readonly nodes: Node[] = [];
  readonly estimate: GraphOptions<Node>['estimate'];
  version = 0;
  decreases = 0;
  /** For each node's number, the cost of the edge to each other's. */
  readonly #outgoing: Map<number, number>[] = [];
  readonly #incoming: Map<number, number>[] = [];
  readonly #numbers = new Map<Node, number>();

  #cachedSpace: GraphSearchSpace<Node> | undefined;

  constructor(options: GraphOptions<Node>) {
    checkKeys('the options', options, ['nodes', 'edges', 'estimate']);
    this.estimate = checkCallback('estimate', options.estimate);
    for (const node of checkList('nodes', options.nodes ?? [])) this.addNode(node);
    for (const edge of checkList('edges', options.edges ?? [])) this.addEdge(edge);
  }

  get size(): number {
    return this.nodes.length;
  }

  space(): SearchSpace<Node> {
    this.#cachedSpace ??= new GraphSearchSpace(this);
    return this.#cachedSpace.refresh();
  }

  numberOf(node: Node): number {
    const number = this.#numbers.get(node);
    if (number === undefined) throw new DenizenError('unknown-id', `The graph has no node ${describeValue(node)}.`);
    return number;
  }

  addNode(node: Node): void {
    if (this.#numbers.has(node)) return;
    this.#numbers.set(node, this.nodes.push(node) - 1);
    this.#outgoing.push(new Map());
    this.#incoming.push(new Map());
    this.decreases++;
    this.version++;
  }

  addEdge(edge: Edge<Node>): void {
    checkKeys('an edge', edge, ['from', 'to', 'cost', 'oneWay']);
    const cost = checkCost("An edge's cost", edge.cost ?? 1);
    if (edge.from == null || edge.to == null) throw new DenizenError('bad-argument', 'An edge needs a from and a to.');
    this.addNode(edge.from);
    this.addNode(edge.to);
    const [from, to] = [this.numberOf(edge.from), this.numberOf(edge.to)];
    this.#join(from, to, cost);
    if (!edge.oneWay) this.#join(to, from, cost);
  }

  removeEdge(a: Node, b: Node): void {
    const [from, to] = [this.numberOf(a), this.numberOf(b)];
    this.#join(from, to, Infinity);
    this.#join(to, from, Infinity);
  }

  neighbors(node: Node): Node[] {
    return Array.from(this.#outgoing[this.numberOf(node)].keys(), (number) => this.nodes[number]);
  }

  stepCost(from: Node, to: Node): number {
    return this.costBetween(this.numberOf(from), this.numberOf(to));
  }

  costBetween(from: number, to: number): number {
    return this.#outgoing[from].get(to) ?? Infinity;
  }

  adjacent(cell: number, reversed: boolean, out: number[], costs?: number[]): number {
    let count = 0;
    for (const [other, cost] of (reversed ? this.#incoming : this.#outgoing)[cell]) {
      if (costs) costs[count] = cost;
      out[count++] = other;
    }
    return count;
  }

  #join(from: number, to: number, cost: number): void {
    if (cost < this.costBetween(from, to)) this.decreases++;
    if (cost === Infinity) {
      this.#outgoing[from].delete(to);
      this.#incoming[to].delete(from);
    } else {
      this.#outgoing[from].set(to, cost);
      this.#incoming[to].set(from, cost);
    }
    this.version++;
  }
}
