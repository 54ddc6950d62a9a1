// The grid as one class and size of body finds it.
//
// A body wider than a cell uses nav's grid for units of n × n cells. Its position is then `offset` beyond the cell that
// nav names, and only `radius - offset` is left to keep clear of that grid's walls. So every body is at most one cell
// wide as far as walls go, and needs to look at no cell but its own.

import { inSight } from '../../nav/fov/shadowcast.js';
import { DX, DY } from '../../nav/grid/geometry.js';
import type { CellGrid } from '../../nav/grid/grid.js';
import type { MovementGrid } from '../../nav/grid/movement-grid.js';
import type { Point } from '../../nav/grid/types.js';
import type { Dijkstra } from '../../nav/search/dijkstra.js';
import { GridSearchSpace } from '../../nav/search/grid-space.js';
import type { Bodies } from '../bodies.js';

/** Where a cell's four straight exits begin among the bits of `wallsAt`. */
export const EXITS = 12;
/** A cell that costs this many times more than its neighbor is given as wide a berth as a wall. */
export const ROUGH = 2;
/** How near a body's center may come to a side that it cannot cross. */
const EDGE = 0.499999;
const LONGEST_SUBSTEP = 0.4;
const MOST_FIELDS = 8;

const grounds = new WeakMap<MovementGrid, Ground>();

export function groundOf(grid: CellGrid, className: string | undefined, radius: number): Ground {
  const movement = grid.movementFor({ class: className, size: Math.ceil(grid.shape.hex ? radius + 0.5 : 2 * radius) });
  const ground = grounds.get(movement) ?? new Ground(movement, className);
  grounds.set(movement, ground);
  return ground;
}

export class Ground {
  readonly movement: MovementGrid;
  readonly className: string | undefined;
  /** Not the one that the game's pathfinders share, since `prepare` there may change the choice among equal paths. */
  readonly space: GridSearchSpace;
  readonly width: number;
  readonly offset: number;
  readonly #walls: Uint16Array;
  #evenCost = -1;
  /** Searches outward from lists of goals, the latest used last. Each goes only as far as it has been asked to. */
  readonly #fields = new Map<string, Dijkstra>();

  constructor(movement: MovementGrid, className: string | undefined) {
    const { width, hex, offsets } = movement.shape;
    this.movement = movement;
    this.className = className;
    this.space = new GridSearchSpace(movement);
    this.width = width;
    this.offset = hex ? 0 : (movement.unitSize - 1) / 2;
    this.#walls = new Uint16Array(movement.size);
    movement.listeners.push((cell) => {
      for (const offset of [0, ...offsets]) this.#walls[cell + offset] = 0;
      for (const field of this.#fields.values()) this.space.pool.give(field);
      this.#fields.clear();
      this.#evenCost = -1;
    });
  }

  /** The cost of every open cell if they are all alike, or else 0. Not reading the costs saves cache misses on a large map. */
  get evenCost(): number {
    if (this.#evenCost < 0) this.#evenCost = this.space.minCost.uniform ? this.space.minCost.cost : 0;
    return this.#evenCost;
  }

  /** The cell that holds a position, or the nearest on the board. */
  cellAt(x: number, y: number): number {
    const column = Math.max(0, Math.min(this.width - 1, Math.floor(x - this.offset + 0.5)));
    const row = Math.max(0, Math.min(this.movement.shape.height - 1, Math.floor(y - this.offset + 0.5)));
    return (row * this.width + column) | 0;
  }

  xOf(cell: number): number {
    return (cell % this.width) + this.offset;
  }

  yOf(cell: number): number {
    return ((cell / this.width) | 0) + this.offset;
  }

  pointOf(cell: number): Point {
    return { x: this.xOf(cell), y: this.yOf(cell) };
  }

  isOpen(cell: number): boolean {
    return this.movement.costs[cell] < Infinity;
  }

  /** The direction of the legal step between two cells, or -1 if there is none, or only a link. */
  directionTo(from: number, to: number): number {
    const { exits, shape } = this.movement;
    for (let d = 0; d < 8; d++) if (exits[from] & (1 << d) && from + shape.offsets[d] === to) return d;
    return -1;
  }

  /** The cells by which a diagonal step can be made as two straight ones. */
  waysRound(from: number, to: number): number[] {
    const across = (to % this.width) - (from % this.width);
    return [from + across, to - across].filter(
      (by) => this.directionTo(from, by) >= 0 && this.directionTo(by, to) >= 0,
    );
  }

  /**
   * What a step costs a body that moves freely. A grid may allow a diagonal step with no way round on either side, as
   * between a wall and a one-way cell. Only a body on tiles can take that.
   */
  readonly walkCost = (from: number, to: number): number =>
    this.directionTo(from, to) >= 4 && !this.waysRound(from, to).length ? Infinity : this.movement.stepCost(from, to);

  /**
   * A bit for each of a cell's four sides that cannot be crossed either way, and for each corner that such a
   * side touches.
   * Four more bits mark the corners that touch rough ground, and the last four are its exits, so that
   * a walk over a large map reads one array and not two.
   */
  wallsAt(cell: number): number {
    return this.#walls[cell] || this.#findWalls(cell);
  }

  #findWalls(cell: number): number {
    const { costs } = this.movement;
    const { offsets } = this.movement.shape;
    let walls = (this.movement.exits[cell] & 0x0f) << EXITS;
    for (let d = 0; d < 4; d++) {
      const e = (d + 1) & 3;
      const isSolid = this.#isSolid(cell, d);
      if (isSolid) walls |= 1 << d;
      if (isSolid || this.#isSolid(cell, e)) walls |= 16 << d;
      else if (this.#isSolid(cell + offsets[d], e) || this.#isSolid(cell + offsets[e], d)) walls |= 16 << d;
      else if (
        Math.max(costs[cell + offsets[d]], costs[cell + offsets[e]], costs[cell + offsets[4 + d]]) >=
        ROUGH * costs[cell]
      )
        walls |= 256 << d;
    }
    this.#walls[cell] = walls;
    return walls;
  }

  /** Whether a cell is open, with no wall or fence on the line to it. */
  isClearBetween(from: number, to: number): boolean {
    const { shape, features } = this.movement;
    return (
      this.isOpen(to) && inSight({ shape, fences: features.fences, stopsSight: (cell) => !this.isOpen(cell) }, from, to)
    );
  }

  /** The cells from one to the nearest of some goals, or none. */
  trailToNearest(from: number, goals: readonly number[], stepCost: Ground['walkCost'] | undefined): number[] {
    const key = `${!stepCost} ${goals}`;
    let field = this.#fields.get(key);
    if (!field) {
      field = this.space.pool.take().reset();
      for (const goal of goals) if (this.isOpen(goal)) field.addSource(goal);
    }
    this.#fields.delete(key);
    this.#fields.set(key, field);
    if (this.#fields.size > MOST_FIELDS) {
      const [[oldKey, oldest]] = this.#fields;
      this.#fields.delete(oldKey);
      this.space.pool.give(oldest);
    }
    if (field.costOf(from) === Infinity) field.run({ reversed: true, stepCost, isGoal: (cell) => cell === from });
    return field.costOf(from) < Infinity ? field.trail(from) : [];
  }

  /**
   * Redoes a body's move from its last position, sliding along whatever it may not cross. `known` has two numbers for
   * each row: a cell or -1, and its walls. On a large map, looking those up afresh misses the cache.
   */
  slide(bodies: Bodies, i: number, known: number[]): void {
    const { width, offset } = this;
    const { exits } = this.movement;
    let x = bodies.lastX[i] - offset;
    let y = bodies.lastY[i] - offset;
    let column = Math.floor(x + 0.5) | 0;
    let row = Math.floor(y + 0.5) | 0;
    let dx = bodies.x[i] - offset - x;
    let dy = bodies.y[i] - offset - y;
    const count = Math.floor(Math.max(Math.abs(dx), Math.abs(dy)) / LONGEST_SUBSTEP) + 1;
    if (known[2 * i] !== row * width + column) {
      known[2 * i] = row * width + column;
      known[2 * i + 1] = this.wallsAt(row * width + column) & 0xff;
    }
    let walls = known[2 * i + 1];
    if (walls === 0 && Math.abs(x + dx - column) < EDGE && Math.abs(y + dy - row) < EDGE) return;
    const radius = Math.min(EDGE, bodies.radius[i] - offset);
    const room = Math.min(EDGE, 0.5 - radius);
    dx /= count;
    dy /= count;
    for (let substep = 0; substep < count; substep++) {
      // From here on, x and y are measured from the center of the cell.
      x += dx - column;
      y += dy - row;
      let across = x > EDGE ? 1 : x < -EDGE ? -1 : 0;
      let down = y > EDGE ? 1 : y < -EDGE ? -1 : 0;
      const cell = row * width + column;
      if (!(across && down && exits[cell] & (down < 0 ? (across > 0 ? 16 : 128) : across > 0 ? 32 : 64))) {
        if (across && !((this.wallsAt(cell) >> EXITS) & (across > 0 ? 2 : 8))) across = 0;
        if (down && !((this.wallsAt(cell + across) >> EXITS) & (down > 0 ? 4 : 1))) down = 0;
      }
      column += across;
      row += down;
      if (across || down) walls = this.wallsAt(row * width + column);
      x = Math.max(walls & 8 ? -room : -EDGE, Math.min(walls & 2 ? room : EDGE, x - across));
      y = Math.max(walls & 1 ? -room : -EDGE, Math.min(walls & 4 ? room : EDGE, y - down));
      const corner = y < 0 ? (x > 0 ? 4 : 7) : x > 0 ? 5 : 6;
      if (walls & (1 << corner)) {
        const fromX = x - DX[corner] / 2;
        const fromY = y - DY[corner] / 2;
        const push = Math.max(0, radius / Math.sqrt(fromX * fromX + fromY * fromY) - 1);
        x += fromX * push;
        y += fromY * push;
      }
      x += column;
      y += row;
    }
    bodies.x[i] = x + offset;
    bodies.y[i] = y + offset;
  }

  #isSolid(cell: number, d: number): boolean {
    const { exits, shape } = this.movement;
    if (exits[cell] & (1 << d)) return false;
    const other = cell + shape.offsets[d];
    return !(this.isOpen(other) && exits[other] & (1 << (d ^ 2)));
  }
}
