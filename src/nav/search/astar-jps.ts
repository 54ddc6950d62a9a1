// A* from one cell of a grid to another, in two gaits that share their memory and can both pause.
//
// Walking tries every step, and suits any ground. Jumping is jump point search (Harabor and Grastien), for plain ground
// of one cost. Of all the equally cheap orders of steps it tries only one: first the sweep (diagonal with eight moves,
// horizontal with four), then a straight run. Such a path turns in any other way only just past a wall's corner, so
// only those cells are queued, and the runs between them are read from the table of jumps.

import type { Penalty } from '../graph/topology.js';
import { DX, DY, lowestBit } from '../grid/geometry.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import { Heuristic } from '../speedups/heuristic.js';
import type { JumpTable } from '../speedups/jump-table.js';
import type { Landmarks } from '../speedups/landmarks.js';
import { BucketQueue } from '../structures/bucket-queue.js';

/** In cells' worth of the cheapest cost: what rounding may add to a sum. */
const SLACK = 1e-9;
/** Less than any cost, so that no offer beats it. */
const SETTLED = -1;
/** After this many stops, a sweep that is leading away from the goal is put off. */
const STOPS_PER_CHECK = 3;

/** Sets of directions, a bit for each. */
const DIAGONALS = 0xf0;
const HORIZONTALS = 0b1010;

/** Cuts a jump short where it would pass the goal. */
function stopAt(jump: number, toGoal: number): number {
  return toGoal > 0 && toGoal <= Math.abs(jump) ? toGoal : jump;
}

/** It has room for no more private fields: `layout.test.ts` says why. */
export class GridAStar {
  readonly #movement: MovementGrid;
  readonly #offsets: Int32Array;
  /** 8 with eight moves, and otherwise 4. */
  readonly #moves: number;
  readonly #heuristic: Heuristic;
  readonly #open = new BucketQueue();
  /** `Infinity` for a cell that this search has not seen, and `SETTLED` once it is done with it. */
  readonly #costs: Float64Array;
  /** Eight times the waypoint before, plus the direction of arrival when jumping. */
  readonly #parents: Int32Array;
  /** The first `seenCount` are the cells whose costs the next search must wipe. The start comes first. */
  readonly #seen: number[] = [];
  #seenCount = 0;
  #goal = 0;
  #budget = Infinity;
  #minCost = Infinity;
  #penalty: Penalty | undefined;
  #jumps: JumpTable | undefined;
  /** Whether the last search came to its goal. */
  arrived = false;

  /** `costs` must hold `Infinity` for every cell. */
  constructor(movement: MovementGrid, costs: Float64Array) {
    this.#movement = movement;
    this.#offsets = movement.shape.offsets;
    this.#moves = movement.shape.moves === 'eight' ? 8 : 4;
    this.#heuristic = new Heuristic(movement);
    this.#costs = costs;
    this.#parents = new Int32Array(movement.size);
  }

  /** Given `jumps`, it jumps: then every open cell must cost `minCost`, and there can be no toll. */
  begin(
    start: number,
    goal: number,
    budget: number,
    penalty: Penalty | undefined,
    minCost: number,
    landmarks: Landmarks | undefined,
    jumps: JumpTable | undefined,
  ): void {
    const costs = this.#costs;
    const seen = this.#seen;
    const seenCount = this.#seenCount;
    for (let i = 0; i < seenCount; i++) costs[seen[i]] = Infinity;
    this.arrived = false;
    this.#goal = goal;
    this.#budget = Math.min(budget * (1 + SLACK), Number.MAX_VALUE);
    this.#penalty = penalty;
    this.#minCost = minCost;
    this.#jumps = jumps;
    this.#heuristic.setGoal(goal, minCost, landmarks, jumps !== undefined);
    costs[start] = 0;
    seen[0] = start;
    this.#seenCount = 1;
    // With diagonals few keys are equal, so narrow buckets keep the heap small.
    this.#open.reset(minCost / (jumps ? 1 : this.#moves === 8 ? 32 : 2), minCost * SLACK);
    this.#open.push(start, 0);
  }

  /** Settles up to `steps` cells. Returns the steps left over, which are some once it has finished. */
  advance(steps: number): number {
    return this.#jumps ? this.#expandJps(steps, this.#jumps) : this.#expandAStar(steps);
  }

  /** From start to goal: every cell when walking, and the jump points when jumping. */
  waypoints(): number[] {
    const cells = [this.#goal];
    for (let cell = this.#goal; cell !== this.#seen[0]; cells.push(cell)) cell = this.#parents[cell] >> 3;
    return cells.reverse();
  }

  #relax(cell: number, x: number, y: number, cost: number, parent: number): void {
    const least = cost + this.#heuristic.estimate(cell, x, y);
    if (!(least <= this.#budget)) return;
    if (this.#costs[cell] === Infinity) this.#seen[this.#seenCount++] = cell;
    this.#costs[cell] = cost;
    this.#parents[cell] = parent;
    this.#open.push(cell, least);
  }

  /** Each gait has its own loop, since a shared one makes walking about a tenth slower. */
  #expandAStar(steps: number): number {
    const open = this.#open;
    const costs = this.#costs;
    const goal = this.#goal;
    const penalty = this.#penalty;
    const { costs: cellCosts, exits, shape, features } = this.#movement;
    const { diagonal, offsets, width } = shape;
    const slack = this.#minCost * SLACK;
    const linked = features.linksFrom.size > 0;
    while (steps > 0) {
      const cell = open.pop();
      if (cell < 0 || cell === goal) {
        this.arrived = cell === goal;
        break;
      }
      const here = costs[cell];
      if (here === SETTLED) continue;
      costs[cell] = SETTLED;
      steps--;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      // Which neighbors gain is a toss-up, so they are gathered into bits without a branch for each. A direction with
      // no exit looks at the cell itself, which cannot gain.
      const directions = exits[cell];
      const least = here + slack;
      const north = cell - width * (directions & 1);
      const east = cell + ((directions >> 1) & 1);
      const south = cell + width * ((directions >> 2) & 1);
      const west = cell - ((directions >> 3) & 1);
      let improved =
        +(least + cellCosts[north] < costs[north]) |
        (+(least + cellCosts[east] < costs[east]) << 1) |
        (+(least + cellCosts[south] < costs[south]) << 2) |
        (+(least + cellCosts[west] < costs[west]) << 3);
      for (let d = 4; directions >> d; d++) {
        const next = cell + offsets[d] * ((directions >> d) & 1);
        improved |= +(least + diagonal * cellCosts[next] < costs[next]) << d;
      }
      for (; improved; improved &= improved - 1) {
        const d = lowestBit(improved);
        const next = cell + offsets[d];
        let cost = here + (d < 4 ? cellCosts[next] : diagonal * cellCosts[next]);
        if (penalty !== undefined) {
          cost += penalty(next);
          if (cost + slack >= costs[next]) continue;
        }
        this.#relax(next, x + DX[d], y + DY[d], cost, 8 * cell);
      }
      if (linked) this.#followLinks(cell, here);
    }
    return steps;
  }

  #followLinks(cell: number, here: number): void {
    const movement = this.#movement;
    const links = movement.features.linksFrom.get(cell);
    if (!links) return;
    for (const next of links.keys()) {
      const { x, y } = movement.shape.pointOf(next);
      const cost = here + movement.stepCost(cell, next) + (this.#penalty?.(next) ?? 0);
      if (cost < this.#costs[next]) this.#relax(next, x, y, cost, 8 * cell);
    }
  }

  #expandJps(steps: number, jumps: JumpTable): number {
    const open = this.#open;
    const costs = this.#costs;
    const { exits, shape } = this.#movement;
    const { width } = shape;
    const sweeps = this.#moves === 8 ? DIAGONALS : HORIZONTALS;
    const start = this.#seen[0];
    const goal = this.#goal;
    while (steps > 0) {
      const cell = open.pop();
      if (cell < 0 || cell === goal) {
        this.arrived = cell === goal;
        break;
      }
      const here = costs[cell];
      if (here === SETTLED) continue;
      costs[cell] = SETTLED;
      steps--;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      let directions = exits[cell];
      let origin = cell;
      if (cell !== start) {
        const d = this.#parents[cell] & 7;
        const left = (d + 3) & 3;
        const right = (d + 1) & 3;
        let wanted = 1 << d;
        if (wanted & sweeps) {
          // A sweep that was put off goes on as if it had never stopped.
          wanted |= d >= 4 ? (1 << (d & 3)) | (1 << right) : 0b0101;
          origin = this.#parents[cell] >> 3;
        } else {
          // Past a corner it may turn toward the opening, straight or diagonally.
          const openings = directions & ~exits[cell - this.#offsets[d]];
          if (openings & (1 << left)) wanted |= 0x11 << left;
          if (openings & (1 << right)) wanted |= (1 << right) | (16 << d);
        }
        directions &= wanted;
      }
      for (; directions; directions &= directions - 1) {
        const d = lowestBit(directions);
        if (sweeps & (1 << d)) this.#sweep(cell, x, y, here, d, origin, jumps);
        else this.#run(cell, x, y, here, d, origin, jumps);
      }
    }
    return steps;
  }

  /** Goes on in direction `d`, and makes two runs from each cell on the way. */
  #sweep(cell: number, x: number, y: number, cost: number, d: number, origin: number, jumps: JumpTable): void {
    const heuristic = this.#heuristic;
    const costs = this.#costs;
    const eight = d >= 4;
    const offset = this.#offsets[d];
    const dx = DX[d];
    const dy = DY[d];
    const a = eight ? d & 3 : 0;
    const b = eight ? (d + 1) & 3 : 2;
    const stepCost = eight ? Math.SQRT2 * this.#minCost : this.#minCost;
    const { x: goalX, y: goalY } = heuristic;
    const deferAbove = this.#open.level + 2 * this.#minCost;
    for (let stops = 0; ; stops++) {
      const across = dx > 0 ? goalX - x : x - goalX;
      const steps = stopAt(
        jumps[this.#moves * cell + d],
        eight ? Math.min(across, dy > 0 ? goalY - y : y - goalY) : across,
      );
      if (steps <= 0) return;
      cell += steps * offset;
      x += steps * dx;
      y += steps * dy;
      cost += steps * stepCost;
      if (stops >= STOPS_PER_CHECK) {
        stops = 0;
        if (cost + heuristic.estimate(cell, x, y) > deferAbove) {
          if (cost + this.#minCost * SLACK < costs[cell]) this.#relax(cell, x, y, cost, 8 * origin + d);
          return;
        }
      }
      if (costs[cell] <= cost + this.#minCost * SLACK) return;
      if (cell === this.#goal) {
        this.#relax(cell, x, y, cost, 8 * origin + d);
        return;
      }
      this.#run(cell, x, y, cost, a, origin, jumps);
      this.#run(cell, x, y, cost, b, origin, jumps);
    }
  }

  /** Offers the goal or the first jump point that lies straight ahead. */
  #run(cell: number, x: number, y: number, cost: number, d: number, origin: number, jumps: JumpTable): void {
    const heuristic = this.#heuristic;
    const minCost = this.#minCost;
    const ahead = d & 1 ? heuristic.x - x : heuristic.y - y;
    const inLine = d & 1 ? y === heuristic.y : x === heuristic.x;
    const jump = jumps[this.#moves * cell + d];
    const steps = inLine ? stopAt(jump, d === 1 || d === 2 ? ahead : 0 - ahead) : jump;
    if (steps <= 0) return;
    const next = cell + steps * this.#offsets[d];
    if (cost + (steps + SLACK) * minCost >= this.#costs[next]) return;
    this.#relax(next, x + steps * DX[d], y + steps * DY[d], cost + steps * minCost, 8 * origin + d);
  }
}
