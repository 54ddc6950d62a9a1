// The plans for getting from one cell to a goal. Each is a generator that pauses when the trip's steps run out, so the
// plain calls and the sliced search are the same code.

import type { Toll } from '../graph/topology.js';
import type { GridGeometry } from '../grid/geometry.js';
import { type Dijkstra, ROUNDING } from './dijkstra.js';
import type { Query } from './options.js';
import type { Chart } from './space.js';
import type { Path } from './types.js';

/** Work that pauses by yielding. */
export type Plan<Result> = Generator<void, Result, void>;

/** More steps than any search takes, and still a small integer. */
export const PLENTY = 0x3fffffff;
/** After this many steps, a search checks that its goal is not hemmed in within `POCKET` cells. */
const PATIENCE = 256;
const POCKET = 64;
/** Up to this many goals on a grid are sought one by one. */
const FEW_GOALS = 8;

export class Trip<Place> {
  /** What may be spent before the next pause. */
  steps = PLENTY;
  /** The flood of a running `comb`. */
  flood: Dijkstra | undefined;
  /** What the last `comb` took its path to cost. Edits while it was paused may have made the path dearer. */
  expected = 0;
  readonly #chart: Chart<Place>;
  readonly #from: number;
  readonly #budget: number;
  readonly #toll: Toll | undefined;

  constructor({ chart, budget, toll }: Query<Place>, from: Place) {
    this.#chart = chart;
    this.#from = chart.cellOf(from);
    this.#budget = budget;
    this.#toll = toll;
    chart.lastTrip = this;
  }

  finish<Result>(plan: Plan<Result>): Result {
    for (; ; this.steps = PLENTY) {
      const { done, value } = plan.next();
      if (done) return value;
    }
  }

  toGoal(to: number, nearest: boolean | undefined): Plan<Path<Place> | null> {
    return nearest && this.#chart.shape ? this.#toward(to, this.#chart.shape) : this.#toCell(to);
  }

  #toCell(to: number, budget = this.#budget): Plan<Path<Place> | null> {
    return this.#toll ? this.#pastObstacles(to, budget, this.#toll) : this.#leg(to, budget, undefined);
  }

  *toAny(goals: number[]): Plan<Path<Place> | null> {
    const chart = this.#chart;
    const from = this.#from;
    const { shape } = chart;
    yield* this.closeEnclosures();
    const open = goals.filter((goal) => this.mayReach(goal));
    if (open.length > (shape ? FEW_GOALS : 1)) {
      const wanted = new Set(open);
      return yield* this.comb((cell) => (wanted.has(cell) ? 0 : Infinity), true);
    }
    if (shape) open.sort((a, b) => shape.stepsBetween(from, a) - shape.stepsBetween(from, b));
    let best = null as Path<Place> | null;
    for (const goal of open) {
      const path = yield* this.#toCell(goal, best?.cost);
      if (path && (!best || path.cost * ROUNDING < best.cost)) best = path;
    }
    return best;
  }

  /** To a cell or, failing that, to the reachable cell nearest to it. */
  *#toward(to: number, shape: GridGeometry): Plan<Path<Place> | null> {
    // With no toll, a first try that fails leaves an enclosure of just what can be reached, so the second succeeds.
    for (let tries = this.#budget < Infinity ? 0 : this.#toll ? 1 : 2; tries > 0; tries--) {
      const goals = yield* this.#hopesNear(to, shape);
      const path = yield* this.toAny(goals);
      if (path) return { ...path, complete: goals[0] === to };
    }
    return yield* this.combToward(to, shape);
  }

  combToward(to: number, shape: GridGeometry, estimate?: (cell: number) => number): Plan<Path<Place> | null> {
    const { x, y } = shape.pointOf(to);
    return this.comb((cell) => shape.gap(cell % shape.width, (cell / shape.width) | 0, x, y), false, estimate);
  }

  /**
   * Floods until a cell's `miss` is 0, and otherwise settles for the cheapest cell with the least finite one. If it
   * `learns`, a failure leaves an enclosure.
   */
  *comb(
    miss: (cell: number) => number,
    learns: boolean,
    estimate?: (cell: number) => number,
  ): Plan<Path<Place> | null> {
    const chart = this.#chart;
    const budget = this.#budget;
    const toll = this.#toll;
    const { floods } = chart;
    const flood = floods.take().reset().addSource(this.#from);
    let [best, least] = [-1, Infinity];
    const isGoal = (cell: number): boolean => {
      const gap = miss(cell);
      const cheaper = gap === least && best >= 0 && flood.costOf(cell) * ROUNDING < flood.costOf(best);
      if (gap < least || cheaper) [best, least] = [cell, gap];
      return gap === 0;
    };
    try {
      this.flood = flood;
      yield* this.#spend((steps) => flood.advance({ budget, toll, estimate, isGoal }, steps));
      if (best < 0 && learns && !toll && budget === Infinity) yield* this.#enclose();
      if (best < 0) return null;
      this.expected = flood.costOf(best);
      return { ...chart.pathAlong(flood.trail(best).reverse(), toll), complete: least === 0 };
    } finally {
      this.flood = undefined;
      floods.give(flood);
    }
  }

  *#leg(to: number, budget: number, toll: Toll | undefined): Plan<Path<Place> | null> {
    const chart = this.#chart;
    const from = this.#from;
    if (chart.enclosures.separates(from, to)) yield* this.closeEnclosures();
    if (!this.mayReach(to)) return null;
    const leg = chart.startLeg(from, to, budget, toll);
    let path: Path<Place> | null;
    try {
      for (let patience = toll ? PATIENCE : PLENTY; ; ) {
        const slice = Math.min(this.steps, patience);
        const left = leg.advance(slice);
        this.steps -= slice - left;
        if (left) break;
        patience -= slice;
        if (!patience && toll && this.#isHemmedIn(to, toll)) return null;
        patience ||= PLENTY;
        if (!this.steps) yield;
      }
    } finally {
      path = leg.end();
    }
    if (!path && !toll && budget === Infinity) yield* this.#enclose();
    return path && path.cost <= budget * ROUNDING ? path : null;
  }

  *#pastObstacles(to: number, budget: number, toll: Toll): Plan<Path<Place> | null> {
    const chart = this.#chart;
    if (chart.swift) {
      const free = yield* this.#leg(to, budget, undefined);
      if (!free?.cells.some((place, i) => i > 0 && toll(chart.cellOf(place)))) return free;
    }
    const path = yield* this.#leg(to, budget, toll);
    // If the map itself is in the way, a search with no toll finds that out for next time.
    if (!path && !chart.swift && budget === Infinity && !this.#isHemmedIn(to, toll))
      yield* this.#leg(to, budget, undefined);
    return path;
  }

  /** False if a cell is known to be out of reach. The enclosures must be closed. */
  mayReach(cell: number): boolean {
    const chart = this.#chart;
    const from = this.#from;
    if (cell === from) return true;
    return !chart.isWall(cell) && !chart.enclosures.separates(from, cell) && this.#toll?.(cell) !== Infinity;
  }

  /** Whether only a few cells lead to the goal, as when other units surround it, and the start is not among them. */
  #isHemmedIn(goal: number, toll: Toll): boolean {
    const pocket = new Set([goal]);
    const adjacent: number[] = [];
    for (const cell of pocket) {
      if (cell === this.#from || pocket.size > POCKET) return false;
      if (toll(cell) === Infinity) continue;
      for (let i = this.#chart.surface.adjacent(cell, true, adjacent) - 1; i >= 0; i--) pocket.add(adjacent[i]);
    }
    return true;
  }

  /** Of the cells that are not known to be out of reach, those nearest to `to`. It looks in ever wider squares. */
  *#hopesNear(to: number, shape: GridGeometry): Plan<number[]> {
    yield* this.closeEnclosures();
    const { x, y } = shape.pointOf(to);
    let [cells, least]: [number[], number] = [[], Infinity];
    // A ring of hexes is nearer than its number says, but by less than half.
    for (let ring = 0; ring * ring <= (shape.hex ? 4 : 1) * least; ring++) {
      for (let row = Math.max(0, y - ring); row <= Math.min(shape.height - 1, y + ring); row++) {
        const stride = Math.abs(row - y) === ring ? 1 : 2 * ring;
        for (let column = x - ring; column <= x + ring; column += stride) {
          const gap = shape.gap(column, row, x, y);
          if (gap > least || !shape.contains(column, row) || !this.mayReach(row * shape.width + column)) continue;
          if (gap < least) [cells, least] = [[], gap];
          cells.push(row * shape.width + column);
        }
      }
      this.steps = Math.max(0, this.steps - ring);
      // During a pause, another search may have begun an enclosure.
      yield* this.closeEnclosures();
    }
    return cells;
  }

  #enclose(): Plan<void> {
    this.#chart.enclosures.add(this.#from);
    return this.closeEnclosures();
  }

  closeEnclosures(): Plan<void> {
    return this.#spend((steps) => this.#chart.enclosures.close(steps));
  }

  /** Runs work that takes steps and gives back those left over, which are some once it has finished. */
  *#spend(work: (steps: number) => number): Plan<void> {
    for (this.steps = work(this.steps); !this.steps; this.steps = work(this.steps)) yield;
  }
}
