// Turns a search's waypoints into the cells of a path that looks straight. Wherever the path crosses ground of one
// cost without a detour, its steps can come in any order for the same price, so they are put in the order that keeps
// closest to a straight line. If walls leave no such order, half the stretch is tried, and so on. Lines are tried
// as the numbers of cells, and only the steps that are kept become points.
//
// Each `| 0` tells the engine that a variable is an integer; it would otherwise count in floats.

import type { Penalty } from '../graph/topology.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Point } from '../grid/types.js';
import type { Path } from '../search/types.js';

export class Straightener {
  readonly #movement: MovementGrid;
  readonly #penalty: Penalty | undefined;
  /** Whether the search jumped, and so every open cell costs the same. */
  readonly #jumped: boolean;
  /** The first `count` are the path so far. Each number gives way to its point at the end. */
  #cells: (number | Point)[] = [];
  #count = 1;
  #cost = 0;
  /** How many steps the last line took before it met a wall. */
  #cleared = 0;

  constructor(movement: MovementGrid, penalty: Penalty | undefined, jumped: boolean) {
    this.#movement = movement;
    this.#penalty = penalty;
    this.#jumped = jumped;
  }

  /** Waypoints are a step apart or, if the search jumped, a sweep and a run. */
  pathAlong(waypoints: readonly number[]): Path {
    const jumped = this.#jumped;
    const movement = this.#movement;
    const { shape, costs } = movement;
    const points = waypoints.map((cell) => shape.pointOf(cell));
    const last = points.length - 1;

    // The length up to each waypoint. A link or a toll counts for more than its span, so no stretch includes it.
    const lengths = [0];
    let cellCount = 1;
    const span = (i: number, j: number): number => shape.distance(points[i].x, points[i].y, points[j].x, points[j].y);
    for (let i = 1; i <= last; i++) {
      const plain = jumped || this.#isPlainStep(waypoints[i - 1], waypoints[i]);
      lengths.push(lengths[i - 1] + span(i - 1, i) + (plain ? 0 : 1));
      cellCount += jumped ? shape.steps(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y) : 1;
    }
    const cells = new Array<number | Point>(cellCount);
    cells[0] = waypoints[0];
    this.#cells = cells;

    for (let from = 0, farthest = 1; from < last; ) {
      const cellCost = costs[waypoints[jumped ? 0 : from + 1]];
      farthest = Math.max(farthest, from + 1);
      while (
        farthest < last &&
        (jumped || costs[waypoints[farthest + 1]] === cellCost) &&
        lengths[farthest + 1] - lengths[from] < span(from, farthest + 1) + 1e-6
      ) {
        farthest++;
      }
      let to = farthest;
      while (to > from + 1 && !this.#tryLine(points[from], points[to], cellCost)) to = (from + to) >> 1;
      if (to === from + 1) {
        if (jumped) this.#jump(points[from], points[to], cellCost);
        else this.#step(waypoints[from], waypoints[to]);
      }
      from = to;
    }

    for (let i = 0; i < cellCount; i++) cells[i] = shape.pointOf(cells[i] as number);
    return { cells: cells as Point[], cost: this.#cost, complete: true };
  }

  #isPlainStep(from: number, to: number): boolean {
    const { linksFrom } = this.#movement.features;
    return !(linksFrom.size && linksFrom.get(from)?.has(to)) && !this.#penalty?.(to);
  }

  #step(from: number, to: number): void {
    this.#cost += this.#movement.stepCost(from, to) + (this.#penalty?.(to) ?? 0);
    this.#cells[this.#count++] = to;
  }

  /** The sweep and the run are always clear. Where a straighter line is not, the path bends to meet them. */
  #jump(from: Point, to: Point, cellCost: number): void {
    while (!this.#tryLine(from, to, cellCost)) {
      const steps = Math.max(1, this.#cleared);
      const across = Math.min(steps, Math.abs(to.x - from.x));
      const down = this.#movement.shape.moves === 'four' ? steps - across : Math.min(steps, Math.abs(to.y - from.y));
      const bend = { x: from.x + Math.sign(to.x - from.x) * across, y: from.y + Math.sign(to.y - from.y) * down };
      this.#jump(from, bend, cellCost);
      from = bend;
    }
  }

  /** Appends a line if each of its steps is legal and enters a cell that costs `cellCost`. */
  #tryLine(from: Point, to: Point, cellCost: number): boolean {
    const count = this.#count;
    const cost = this.#cost;
    const clear = this.#movement.shape.hex ? this.#hexLine(from, to, cellCost) : this.#squareLine(from, to, cellCost);
    if (!clear) {
      this.#count = count;
      this.#cost = cost;
    }
    return clear;
  }

  /** Bresenham's line: steps in two directions, spread evenly. At a wall it slides along, and aims afresh. */
  #squareLine(from: Point, to: Point, cellCost: number): boolean {
    const { exits, costs, shape } = this.#movement;
    const penalty = this.#penalty;
    const across = Math.abs(to.x - from.x) | 0;
    const down = Math.abs(to.y - from.y) | 0;
    const horizontal = to.x > from.x ? 1 : 3;
    const vertical = to.y > from.y ? 2 : 0;
    const four = shape.moves === 'four';
    const main = four || across > down ? horizontal : vertical;
    const other = four ? vertical : horizontal === 1 ? 4 + (vertical >> 1) : 7 - (vertical >> 1);
    const steps = four ? (across + down) | 0 : Math.max(across, down);
    const others = four ? down : Math.min(across, down);
    const cells = this.#cells;
    const uniform = this.#jumped === true;
    let count = this.#count | 0;
    let cell = (from.y * shape.width + from.x) | 0;
    const offset = shape.offsets[main];
    const offsetTurn = shape.offsets[other] - offset;
    const exit = 1 << main;
    const exitTurn = (1 << other) - exit;
    // The slope is `rise` turns in `run` steps, and `turns` of the steps that are left go in the other direction.
    for (let left = steps, turns = others, run = steps, rise = others, error = steps >> 1; left > 0; left--) {
      error = (error - rise) | 0;
      // All ones for a step in the other direction. A branch here would often be mispredicted.
      let turn = error >> 31;
      error = (error + (run & turn)) | 0;
      if (!(exits[cell] & (exit + (exitTurn & turn)))) {
        this.#cleared = steps - left;
        turn = ~turn;
        if (turns === (turn ? 0 : left) || !(exits[cell] & (exit + (exitTurn & turn)))) return false;
        run = left - 1;
        rise = (turns + turn) | 0;
        error = run >> 1;
      }
      turns = (turns + turn) | 0;
      cell = (cell + offset + (offsetTurn & turn)) | 0;
      if (!uniform && (costs[cell] !== cellCost || penalty?.(cell))) return false;
      cells[count++] = cell;
    }
    this.#count = count;
    this.#cost += cellCost * (four ? steps : steps - others + Math.SQRT2 * others);
    return true;
  }

  #hexLine(from: Point, to: Point, cellCost: number): boolean {
    const movement = this.#movement;
    const steps = movement.shape.steps(from.x, from.y, to.x, to.y);
    for (let i = 1, cell = movement.shape.cellOf(from); i <= steps; i++) {
      let next = movement.shape.hexAlong(from, to, i / steps, 1);
      if (next < 0) next = movement.shape.hexAlong(from, to, i / steps, -1);
      if (movement.stepCost(cell, next) !== cellCost || this.#penalty?.(next)) return false;
      this.#step(cell, next);
      cell = next;
    }
    return true;
  }
}
