// A cache of distance fields: the cost from any cell to a set of sources. A field is a Dijkstra search that is resumed
// only as far as each query needs. The last few are kept, since a team's units mostly head for the same places. Costs
// are capped at a bound that depends only on the query, so earlier queries never change an answer.
import { Dijkstra } from '../../../nav/search/dijkstra.js';
import type { Arena } from '../../arena.js';

const CACHE_SIZE = 6;
/** About as much as going around to another source. */
const TAKEN_SOURCE_COST = 5;

export interface FieldRequest {
  /** Together with `key`, identifies a cached field. If it is undefined, the field is not cached. */
  readonly footing: unknown;
  readonly key: readonly number[];
  sources(): number[];
  /** The sources on which allies stand. Each costs `TAKEN_SOURCE_COST` extra. */
  taken(sources: ReadonlySet<number>): number[];
  stepCost(from: number, to: number): number;
}

interface CachedField {
  readonly dijkstra: Dijkstra;
  footing: unknown;
  key: readonly number[];
  sources: Set<number>;
  taken: number[];
}

function same(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export class FieldCache {
  private readonly arena: Arena;
  /** The latest first. */
  private readonly cached: CachedField[] = [];

  constructor(arena: Arena) {
    this.arena = arena;
  }

  /** The cost from each of `cells`, capped at the first cell's plus `slack`. Nothing if the first has no route. */
  costs(request: FieldRequest, cells: readonly number[], slack: number): number[] | undefined {
    const { dijkstra } = this.fetch(request);
    const { stepCost } = request;
    const [start] = cells;
    if (dijkstra.costOf(start) === Infinity)
      dijkstra.run({ stepCost, reversed: true, isGoal: (cell) => cell === start });
    const bound = dijkstra.costOf(start) + slack;
    if (bound === Infinity) return undefined;
    const isPast = (cell: number): boolean => dijkstra.costOf(cell) > bound;
    if (!isPast(dijkstra.settled[dijkstra.count - 1])) dijkstra.run({ stepCost, reversed: true, isGoal: isPast });
    return cells.map((cell) => Math.min(bound, dijkstra.costOf(cell)));
  }

  /** The way from a cell that `costs` has just answered for, to its source. */
  routeFrom(cell: number): number[] {
    return this.cached[0].dijkstra.trail(cell);
  }

  private fetch(request: FieldRequest): CachedField {
    const { cached } = this;
    const { footing, key } = request;
    const found =
      footing === undefined ? -1 : cached.findIndex((each) => each.footing === footing && same(each.key, key));
    const spare =
      found >= 0 ? found : cached.findIndex((each, i) => each.footing === undefined || i === CACHE_SIZE - 1);
    const field = spare >= 0 ? cached.splice(spare, 1)[0] : this.createField();
    if (found < 0) field.sources = new Set(request.sources());
    const taken = request.taken(field.sources);
    if (found < 0 || !same(taken, field.taken)) {
      field.footing = footing;
      field.key = key;
      field.taken = taken;
      field.dijkstra.reset();
      const takenSet = new Set(taken);
      for (const cell of field.sources) field.dijkstra.addSource(cell, takenSet.has(cell) ? TAKEN_SOURCE_COST : 0);
    }
    cached.unshift(field);
    return field;
  }

  private createField(): CachedField {
    return { dijkstra: new Dijkstra(this.arena.topology), footing: undefined, key: [], sources: new Set(), taken: [] };
  }
}
