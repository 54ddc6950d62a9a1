// Costs to a set of places, from wherever a unit may stand. A field spreads only as far as it has been asked about,
// and the last few are kept, since a team's units mostly want the same ones. Answers are capped at a bound that
// depends on the question alone, so how far a kept field has spread never shows.
import { Dijkstra } from '../../../nav/search/dijkstra.js';
import type { Arena } from '../../arena.js';

const KEPT = 6;
/** About as much as going around to another source. */
const TOLL = 5;

export interface FieldRequest {
  /** With `key`, tells whether a kept field is the same one. Without it, nothing is kept. */
  readonly footing: unknown;
  readonly key: readonly number[];
  sources(): number[];
  /** The sources that allies have taken. Each costs a toll. */
  taken(sources: ReadonlySet<number>): number[];
  stepCost(from: number, to: number): number;
}

interface Kept {
  readonly flood: Dijkstra;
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

export class Fields {
  private readonly arena: Arena;
  /** The latest first. */
  private readonly kept: Kept[] = [];

  constructor(arena: Arena) {
    this.arena = arena;
  }

  /** The cost from each of `cells`, up to `slack` more than from the first. Nothing if there is no way from that. */
  costs(request: FieldRequest, cells: readonly number[], slack: number): number[] | undefined {
    const { flood } = this.fetch(request);
    const { stepCost } = request;
    const [start] = cells;
    if (flood.costOf(start) === Infinity) flood.run({ stepCost, reversed: true, isGoal: (cell) => cell === start });
    const bound = flood.costOf(start) + slack;
    if (bound === Infinity) return undefined;
    const isPast = (cell: number): boolean => flood.costOf(cell) > bound;
    if (!isPast(flood.settled[flood.count - 1])) flood.run({ stepCost, reversed: true, isGoal: isPast });
    return cells.map((cell) => Math.min(bound, flood.costOf(cell)));
  }

  /** The way from a cell that `costs` has just answered for, to its source. */
  routeFrom(cell: number): number[] {
    return this.kept[0].flood.trail(cell);
  }

  private fetch(request: FieldRequest): Kept {
    const { kept } = this;
    const { footing, key } = request;
    const found =
      footing === undefined ? -1 : kept.findIndex((each) => each.footing === footing && same(each.key, key));
    const spare = found >= 0 ? found : kept.findIndex((each, i) => each.footing === undefined || i === KEPT - 1);
    const field = spare >= 0 ? kept.splice(spare, 1)[0] : this.blank();
    if (found < 0) field.sources = new Set(request.sources());
    const taken = request.taken(field.sources);
    if (found < 0 || !same(taken, field.taken)) {
      field.footing = footing;
      field.key = key;
      field.taken = taken;
      field.flood.reset();
      const tolled = new Set(taken);
      for (const cell of field.sources) field.flood.addSource(cell, tolled.has(cell) ? TOLL : 0);
    }
    kept.unshift(field);
    return field;
  }

  private blank(): Kept {
    return { flood: new Dijkstra(this.arena.topology), footing: undefined, key: [], sources: new Set(), taken: [] };
  }
}
