// The plans for getting from one cell to a goal. Each is a generator that pauses when the trip's steps run out, so the
// plain calls and the sliced search are the same code.

import type { Penalty } from '../graph/topology.js';
import { keepLayoutAlive } from '../structures/v8-layouts.js';
import { type Dijkstra, ROUNDING } from './dijkstra.js';
import type { GridSearchSpace } from './grid-space.js';
import type { Query } from './options.js';
import type { SearchSpace } from './space.js';
import { type StepRules, TIE_BREAK } from './step-rules.js';
import type { Path } from './types.js';

/** Work that pauses by yielding. */
export type Resumable<Result> = Generator<void, Result, void>;

/** More steps than any search takes, and still a small integer. */
export const UNLIMITED_STEPS = 0x3fffffff;
/** After this many steps, a search checks that its goal is not hemmed in within `MAX_POCKET_CELLS` cells. */
const STEPS_BEFORE_POCKET_CHECK = 256;
const MAX_POCKET_CELLS = 64;
/** Up to this many goals on a grid are sought one by one. */
const FEW_GOALS = 8;
/** On a cold grid, a search does without the tables for as long as it has settled less than this share of the cells. */
const SHORT_SEARCH = 1 / 128;

/**
 * How far a unit at a cell is from a goal: the squared distance from the nearest cell that it covers. It is 0 only on
 * arrival, so unless the unit need only `cover` the goal, standing over it in any other way counts a little more.
 */
export function gapTo(goal: number, { shape, topology }: GridSearchSpace, cover?: boolean): (cell: number) => number {
  const { x, y } = shape.pointOf(goal);
  const gap = (cell: number): number => shape.distanceSquared(cell % shape.width, (cell / shape.width) | 0, x, y);
  if (topology.unitSize === 1) return gap;
  return (cell) =>
    topology.footprint(cell).reduce((least, part) => Math.min(least, gap(part)), gap(cell)) ||
    (cover || cell === goal ? 0 : 0.5);
}

export class PathRequest<Place> {
  /** What may be spent before the next pause. */
  steps = UNLIMITED_STEPS;
  /** The flood of a running `scan`. */
  dijkstra: Dijkstra | undefined;
  /** What the last `scan` took its path to cost. Edits while it was paused may have made the path dearer. */
  expected = 0;
  readonly #space: SearchSpace<Place>;
  readonly #from: number;
  readonly #budget: number;
  readonly #penalty: Penalty | undefined;
  readonly #anyRules: StepRules | undefined;

  constructor({ space, budget, penalty, rules }: Query<Place>, from: Place) {
    this.#space = space;
    this.#from = space.cellOf(from);
    this.#budget = budget;
    this.#penalty = penalty;
    this.#anyRules = rules;
    keepLayoutAlive(space, this);
  }

  finish<Result>(task: Resumable<Result>): Result {
    for (; ; this.steps = UNLIMITED_STEPS) {
      const { done, value } = task.next();
      if (done) return value;
    }
  }

  toGoal(to: number, nearest: boolean | undefined, cover?: boolean): Resumable<Path<Place> | null> {
    const { grid } = this.#space;
    if (nearest && grid) return this.#toward(to, grid, gapTo(to, grid, cover));
    return cover && grid ? this.toAny(grid.topology.footprint(to, true)) : this.#toCell(to);
  }

  get #escapes(): boolean {
    return (this.#anyRules?.escapeCost ?? Infinity) < Infinity && this.#space.isWall(this.#from);
  }

  /** The query's rules, if they make a difference on the map as it is now. */
  get #rules(): StepRules | undefined {
    return this.#anyRules?.alwaysApply || this.#escapes ? this.#anyRules : undefined;
  }

  #toCell(to: number, budget = this.#budget): Resumable<Path<Place> | null> {
    const { grid } = this.#space;
    return grid && (grid.isCold || this.#rules) ? this.#withoutTables(to, budget, grid) : this.#byTables(to, budget);
  }

  #byTables(to: number, budget: number): Resumable<Path<Place> | null> {
    return this.#penalty ? this.#pastObstacles(to, budget, this.#penalty) : this.#pointSearch(to, budget, undefined);
  }

  /** Plain A*: for rules that the tables know nothing of, and for a short way on a grid that has no tables yet. */
  *#withoutTables(to: number, budget: number, grid: GridSearchSpace): Resumable<Path<Place> | null> {
    const rules = this.#rules;
    yield* this.updateUnreachable();
    if (!this.mayReach(to)) return null;
    // Other rules only take steps away or make them dearer, and the tables learn sooner that there is no way.
    if (!grid.isCold && !this.#escapes && !(yield* this.#byTables(to, budget))) return null;
    const most = rules ? Infinity : grid.shape.size * SHORT_SEARCH;
    let settled = 0;
    // An estimate that is a hair too high sends the search straight across a plateau of equal costs.
    const estimate = grid.estimateTo(to, Math.min(grid.leastCost, rules?.escapeCost ?? Infinity) * ROUNDING);
    const path = yield* this.scan((cell) => (++settled > most || cell === to ? 0 : Infinity), true, estimate);
    if (settled <= most) {
      if (grid.isCold) grid.build(settled / 8);
      return path;
    }
    yield* this.#spend((steps) => grid.build(steps));
    return yield* this.#byTables(to, budget);
  }

  *toAny(goals: number[]): Resumable<Path<Place> | null> {
    const space = this.#space;
    const from = this.#from;
    const { shape } = space;
    yield* this.updateUnreachable();
    const open = goals.filter((goal) => this.mayReach(goal));
    if (open.length > (shape ? FEW_GOALS : 1)) {
      const wanted = new Set(open);
      return yield* this.scan((cell) => (wanted.has(cell) ? 0 : Infinity), true);
    }
    if (shape) open.sort((a, b) => shape.stepsBetween(from, a) - shape.stepsBetween(from, b));
    let best = null as Path<Place> | null;
    for (const goal of open) {
      const path = yield* this.#toCell(goal, best?.cost);
      if (path && (!best || path.cost * ROUNDING < best.cost)) best = path;
    }
    return best;
  }

  /** To a cell or, failing that, to the reachable cell with the least `gap` from it. */
  *#toward(to: number, grid: GridSearchSpace, gap: (cell: number) => number): Resumable<Path<Place> | null> {
    // With no toll, a first try that fails leaves an enclosure of just what can be reached, so the second succeeds.
    for (let tries = this.#budget < Infinity ? 0 : this.#penalty ? 1 : 2; tries > 0; tries--) {
      const goals = yield* this.#candidatesNear(to, grid, gap);
      const path = yield* this.toAny(goals);
      if (path) return { ...path, complete: gap(goals[0]) === 0 };
    }
    return yield* this.scan(gap, false);
  }

  /**
   * Floods until a cell's `distanceOf` is 0, and otherwise settles for the cheapest cell with the least finite one. If it
   * `cachesFailure`, a failure leaves an enclosure.
   */
  *scan(
    distanceOf: (cell: number) => number,
    cachesFailure: boolean,
    estimate?: (cell: number) => number,
  ): Resumable<Path<Place> | null> {
    const space = this.#space;
    const from = this.#from;
    const penalty = this.#penalty;
    const rules = this.#rules;
    const { size } = space.topology;
    const pool = (rules?.countsTurns && space.grid?.turnPool) || space.pool;
    const dijkstra = pool.take().reset().addSource(from);
    let [best, least] = [-1, Infinity];
    const isGoal = (state: number): boolean => {
      const cell = state % size;
      const distance = rules && cell !== from && space.isWall(cell) ? Infinity : distanceOf(cell);
      const cheaper = distance === least && best >= 0 && dijkstra.costOf(state) * ROUNDING < dijkstra.costOf(best);
      if (distance < least || cheaper) [best, least] = [state, distance];
      return distance === 0;
    };
    const byState = (ofCell: Penalty | undefined): Penalty | undefined =>
      rules && ofCell ? (state) => ofCell(state % size) : ofCell;
    const flood = {
      budget: this.#budget * (rules?.countsTurns ? 1 + TIE_BREAK : 1),
      penalty: byState(penalty),
      estimate: byState(estimate),
      adjacent: rules?.adjacent,
      stepCost: rules?.stepCost,
      isGoal,
    };
    try {
      this.dijkstra = dijkstra;
      yield* this.#spend((steps) => dijkstra.advance(flood, steps));
      if (best < 0 && cachesFailure && !penalty && flood.budget === Infinity) yield* this.#cacheFailure();
      if (best < 0) return null;
      this.expected = dijkstra.costOf(best);
      const trail = dijkstra.trail(best).reverse();
      if (!rules) return { ...space.pathAlong(trail, penalty), complete: least === 0 };
      const cost = trail.reduce(
        (sum, state, i) => i && sum + rules.stepCost(trail[i - 1], state, 0) + (flood.penalty?.(state) ?? 0),
        0,
      );
      return { cells: trail.map((state) => space.placeOf(state % size)), cost, complete: least === 0 };
    } finally {
      this.dijkstra = undefined;
      pool.give(dijkstra);
    }
  }

  *#pointSearch(to: number, budget: number, penalty: Penalty | undefined): Resumable<Path<Place> | null> {
    const space = this.#space;
    const from = this.#from;
    if (space.unreachable.separates(from, to)) yield* this.updateUnreachable();
    if (!this.mayReach(to)) return null;
    const search = space.startSearch(from, to, budget, penalty);
    let path: Path<Place> | null;
    try {
      for (let untilCheck = penalty ? STEPS_BEFORE_POCKET_CHECK : UNLIMITED_STEPS; ; ) {
        const slice = Math.min(this.steps, untilCheck);
        const left = search.advance(slice);
        this.steps -= slice - left;
        if (left) break;
        untilCheck -= slice;
        if (!untilCheck && penalty && this.#isSurrounded(to, penalty)) return null;
        untilCheck ||= UNLIMITED_STEPS;
        if (!this.steps) yield;
      }
    } finally {
      path = search.end();
    }
    if (!path && !penalty && budget === Infinity) yield* this.#cacheFailure();
    return path && path.cost <= budget * ROUNDING ? path : null;
  }

  *#pastObstacles(to: number, budget: number, penalty: Penalty): Resumable<Path<Place> | null> {
    const space = this.#space;
    if (space.canUseJps) {
      const free = yield* this.#pointSearch(to, budget, undefined);
      if (!free?.cells.some((place, i) => i > 0 && penalty(space.cellOf(place)))) return free;
    }
    const path = yield* this.#pointSearch(to, budget, penalty);
    // If the map itself is in the way, a search with no toll finds that out for next time.
    if (!path && !space.canUseJps && budget === Infinity && !this.#isSurrounded(to, penalty))
      yield* this.#pointSearch(to, budget, undefined);
    return path;
  }

  /** False if a cell is known to be out of reach. The enclosures must be closed. */
  mayReach(cell: number): boolean {
    const space = this.#space;
    const from = this.#from;
    if (cell === from) return true;
    const isCutOff = space.unreachable.separates(from, cell) && !this.#escapes;
    return !space.isWall(cell) && !isCutOff && this.#penalty?.(cell) !== Infinity;
  }

  /** Whether only a few cells lead to the goal, as when other units surround it, and the start is not among them. */
  #isSurrounded(goal: number, penalty: Penalty): boolean {
    const pocket = new Set([goal]);
    const adjacent: number[] = [];
    for (const cell of pocket) {
      if (cell === this.#from || pocket.size > MAX_POCKET_CELLS) return false;
      if (penalty(cell) === Infinity) continue;
      for (let i = this.#space.topology.adjacent(cell, true, adjacent) - 1; i >= 0; i--) pocket.add(adjacent[i]);
    }
    return true;
  }

  /** Of the cells that are not known to be out of reach, those nearest to `to`. It looks in ever wider squares. */
  *#candidatesNear(to: number, grid: GridSearchSpace, gap: (cell: number) => number): Resumable<number[]> {
    const { shape } = grid;
    const { unitSize } = grid.topology;
    yield* this.updateUnreachable();
    const { x, y } = shape.pointOf(to);
    let [cells, least]: [number[], number] = [[], Infinity];
    // A ring of hexes is nearer than its number says, but by less than half. A large unit reaches further in.
    for (let ring = 0; ring - unitSize + 1 <= Math.sqrt((shape.hex ? 4 : 1) * least); ring++) {
      for (let row = Math.max(0, y - ring); row <= Math.min(shape.height - 1, y + ring); row++) {
        const stride = Math.abs(row - y) === ring ? 1 : 2 * ring;
        for (let column = x - ring; column <= x + ring; column += stride) {
          const cell = row * shape.width + column;
          if (!shape.contains(column, row)) continue;
          const distance = gap(cell);
          if (distance > least || !this.mayReach(cell)) continue;
          if (distance < least) [cells, least] = [[], distance];
          cells.push(cell);
        }
      }
      this.steps = Math.max(0, this.steps - ring);
      // During a pause, another search may have begun an enclosure.
      yield* this.updateUnreachable();
    }
    return cells;
  }

  #cacheFailure(): Resumable<void> {
    this.#space.unreachable.add(this.#from);
    return this.updateUnreachable();
  }

  updateUnreachable(): Resumable<void> {
    return this.#spend((steps) => this.#space.unreachable.close(steps));
  }

  /** Runs work that takes steps and gives back those left over, which are some once it has finished. */
  *#spend(work: (steps: number) => number): Resumable<void> {
    for (this.steps = work(this.steps); !this.steps; this.steps = work(this.steps)) yield;
  }
}
