// A* from one cell of a grid to another, in two gaits that share their memory and can both pause.
//
// Walking tries every step, and suits any ground. Jumping is jump point search (Harabor and Grastien), for plain ground
// of one cost. Of all the equally cheap orders of steps it tries only one: first the sweep (diagonal with eight moves,
// vertical with four), then a straight run. Such a path turns in any other way only just past a wall's corner, so only
// those cells are queued, and the runs between them are read from the table of jumps.
import { Compass } from './compass.js';
import { Frontier } from './frontier.js';
import type { Ground } from './ground.js';
import type { Jumps } from './jumps.js';
import type { Landmarks } from './landmarks.js';
import { DX, DY, lowestBit } from './shape.js';
import type { Toll } from './topology.js';

/** In cells' worth of the cheapest cost: what rounding may add to a sum. */
const SLACK = 1e-9;

export class Scout {
  /** Whether the last search came to its goal. */
  arrived = false;
  private readonly ground: Ground;
  private readonly exits: Uint8Array;
  private readonly offsets: Int32Array;
  private readonly width: number;
  private readonly eight: boolean;
  private readonly compass: Compass;
  private readonly frontier = new Frontier();
  private readonly costs: Float64Array;
  /** Four times the cell before, plus the direction of the last run when jumping. */
  private readonly parents: Int32Array;
  /** `stamp` for a cell that this search has seen, and one more once it is settled. */
  private readonly stamps: Int32Array;
  private stamp = 0;
  private start = 0;
  private goal = 0;
  private budget = 0.5;
  private cheapest = 0.5;
  private toll: Toll | undefined;
  private jumps: Jumps | undefined;

  constructor(ground: Ground) {
    this.ground = ground;
    this.exits = ground.exits;
    this.offsets = ground.shape.offsets;
    this.width = ground.shape.width;
    this.eight = ground.shape.moves === 'eight';
    this.compass = new Compass(ground);
    this.costs = new Float64Array(ground.size);
    this.parents = new Int32Array(ground.size);
    this.stamps = new Int32Array(ground.size);
  }

  /** Given `jumps`, it jumps: then every open cell must cost `cheapest`, and there can be no toll. */
  begin(
    start: number,
    goal: number,
    budget: number,
    toll: Toll | undefined,
    cheapest: number,
    landmarks: Landmarks | undefined,
    jumps: Jumps | undefined,
  ): void {
    this.stamp += 2;
    if (this.stamp > 1e9) {
      this.stamps.fill(0);
      this.stamp = 2;
    }
    this.arrived = false;
    this.start = start;
    this.goal = goal;
    this.budget = Math.min(budget * (1 + SLACK), Number.MAX_VALUE);
    this.toll = toll;
    this.cheapest = cheapest;
    this.jumps = jumps;
    this.compass.aim(goal, cheapest, landmarks);
    this.stamps[start] = this.stamp;
    this.costs[start] = 0;
    this.frontier.reset(0, jumps ? cheapest : cheapest / 4, cheapest * SLACK);
    this.frontier.push(start, 0);
  }

  /** Settles up to `steps` cells. Returns the steps left over, which are some once it has finished. */
  advance(steps: number): number {
    const { frontier, stamps, stamp, jumps } = this;
    while (steps > 0) {
      const cell = frontier.pop();
      this.arrived = cell === this.goal;
      if (cell < 0 || this.arrived) break;
      if (stamps[cell] > stamp) continue;
      stamps[cell] = stamp + 1;
      const y = (cell / this.width) | 0;
      const x = cell - y * this.width;
      if (jumps) this.jumpFrom(cell, x, y, jumps);
      else this.walkFrom(cell, x, y);
      steps--;
    }
    return steps;
  }

  /** From start to goal: every cell when walking, and the jump points when jumping. */
  waypoints(): number[] {
    const cells = [this.goal];
    for (let cell = this.goal; cell !== this.start; cells.push(cell)) cell = this.parents[cell] >> 2;
    return cells.reverse();
  }

  private offer(cell: number, x: number, y: number, cost: number, parent: number): void {
    const { stamps, stamp, costs } = this;
    if (stamps[cell] >= stamp && (costs[cell] <= cost + this.cheapest * SLACK || stamps[cell] > stamp)) return;
    const least = cost + this.compass.from(cell, x, y);
    if (!(least <= this.budget)) return;
    stamps[cell] = stamp;
    costs[cell] = cost;
    this.parents[cell] = parent;
    this.frontier.push(cell, least);
  }

  private walkFrom(cell: number, x: number, y: number): void {
    const { ground, offsets, stamps, stamp, toll } = this;
    const here = this.costs[cell];
    for (let bits = this.exits[cell]; bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const next = cell + offsets[d];
      if (stamps[next] > stamp) continue;
      let cost = here + (d < 4 ? ground.costs[next] : ground.shape.diagonal * ground.costs[next]);
      if (toll) cost += toll(next);
      this.offer(next, x + DX[d], y + DY[d], cost, 4 * cell);
    }
    const { linksFrom } = ground.fixtures;
    if (linksFrom.size && linksFrom.has(cell)) this.followLinks(cell);
  }

  private followLinks(cell: number): void {
    const { ground } = this;
    for (const next of ground.fixtures.linksFrom.get(cell)?.keys() ?? []) {
      const { x, y } = ground.shape.pointOf(next);
      this.offer(next, x, y, this.costs[cell] + ground.stepCost(cell, next) + (this.toll?.(next) ?? 0), 4 * cell);
    }
  }

  private jumpFrom(cell: number, x: number, y: number, jumps: Jumps): void {
    const { exits, eight } = this;
    let directions = exits[cell];
    if (cell !== this.start) {
      const d = this.parents[cell] & 3;
      const left = (d + 3) & 3;
      const right = (d + 1) & 3;
      const openings = directions & ~exits[cell - this.offsets[d]];
      let wanted = 1 << d;
      if (openings & (1 << left)) wanted |= 0x11 << left;
      if (openings & (1 << right)) wanted |= (1 << right) | (16 << d);
      directions &= wanted;
    }
    for (; directions; directions &= directions - 1) {
      const d = lowestBit(directions);
      if (d >= 4) this.sweep(cell, x, y, d, d < 6 ? 1 : 3, d === 4 || d === 7 ? 0 : 2, jumps);
      else if (eight || d & 1) this.run(cell, x, y, this.costs[cell], d, cell, jumps);
      else this.sweep(cell, x, y, d, 1, 3, jumps);
    }
  }

  /** Goes as far as it can in direction `d`, and makes a run in directions `a` and `b` from each cell on the way. */
  private sweep(origin: number, x: number, y: number, d: number, a: number, b: number, jumps: Jumps): void {
    const { exits, compass } = this;
    const offset = this.offsets[d];
    const dx = DX[d];
    const dy = DY[d];
    const stepCost = d < 4 ? this.cheapest : Math.SQRT2 * this.cheapest;
    let cost = this.costs[origin];
    for (let cell = origin; exits[cell] & (1 << d); ) {
      cell += offset;
      x += dx;
      y += dy;
      cost += stepCost;
      if (cell === this.goal) {
        this.offer(cell, x, y, cost, 4 * origin);
        return;
      }
      if (jumps[4 * cell + a] > 0 || y === compass.y) this.run(cell, x, y, cost, a, origin, jumps);
      if (jumps[4 * cell + b] > 0 || y === compass.y || x === compass.x) this.run(cell, x, y, cost, b, origin, jumps);
    }
  }

  /** Offers the goal or the first jump point that lies straight ahead. */
  private run(cell: number, x: number, y: number, cost: number, d: number, origin: number, jumps: Jumps): void {
    const { compass } = this;
    let steps = jumps[4 * cell + d];
    if (d & 1 ? y === compass.y : x === compass.x) {
      const toGoal = (compass.x - x) * DX[d] + (compass.y - y) * DY[d];
      if (toGoal > 0 && toGoal <= Math.abs(steps)) steps = toGoal;
    }
    if (steps <= 0) return;
    const next = cell + steps * this.offsets[d];
    this.offer(next, x + steps * DX[d], y + steps * DY[d], cost + steps * this.cheapest, 4 * origin + d);
  }
}
