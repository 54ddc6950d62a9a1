import type { GridGeometry } from '../grid/geometry.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Point } from '../grid/types.js';
import type { Landmarks } from './landmarks.js';

/** With more links than this, finding the nearest costs more than it saves. */
const FEW_LINKS = 8;

/** The least that the rest of a trip to one goal can cost. No step lowers it by more than that step costs. */
export class Compass {
  x = 0;
  y = 0;
  #goal = 0;
  readonly #ground: MovementGrid;
  readonly #shape: GridGeometry;
  #cheapest = NaN;
  #landmarks: Landmarks | undefined;
  #tilt = NaN;
  /** The least cost from the far end of any link. */
  #afterLink = Infinity;
  #linkStarts: Point[] = [];

  constructor(ground: MovementGrid) {
    this.#ground = ground;
    this.#shape = ground.shape;
  }

  /** On `uniform` ground, the landmarks' tilt comes to nothing, which saves looking up a cost. */
  aim(goal: number, cheapest: number, landmarks?: Landmarks, uniform?: boolean): this {
    const shape = this.#shape;
    const { linksFrom, linksTo } = this.#ground.fixtures;
    this.#goal = goal;
    this.y = (goal / shape.width) | 0;
    this.x = goal - this.y * shape.width;
    this.#cheapest = cheapest;
    this.#landmarks = landmarks;
    this.#tilt = landmarks && !uniform ? landmarks.tilt : 0;
    this.#afterLink = Infinity;
    if (!linksTo.size) return this;
    for (const end of linksTo.keys()) {
      const { x, y } = shape.pointOf(end);
      this.#afterLink = Math.min(this.#afterLink, shape.span(x, y, this.x, this.y));
    }
    this.#linkStarts = linksFrom.size > FEW_LINKS ? [] : Array.from(linksFrom.keys(), (cell) => shape.pointOf(cell));
    return this;
  }

  from(cell: number, x: number, y: number): number {
    let span = this.#shape.span(x, y, this.x, this.y);
    if (span > this.#afterLink) span = Math.min(span, this.#spanToLink(x, y) + this.#afterLink);
    const landmarks = this.#landmarks;
    if (landmarks === undefined) return span * this.#cheapest;
    const { costs } = this.#ground;
    let apart = landmarks.mostApart(cell, this.#goal);
    if (this.#tilt > 0) apart += this.#tilt * (costs[this.#goal] - costs[cell]);
    const direct = span * this.#cheapest;
    return (apart + direct + Math.abs(apart - direct)) / 2;
  }

  #spanToLink(x: number, y: number): number {
    let least = this.#linkStarts.length ? Infinity : 0;
    for (const start of this.#linkStarts) least = Math.min(least, this.#shape.span(x, y, start.x, start.y));
    return least;
  }
}
