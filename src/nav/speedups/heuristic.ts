import type { GridGeometry } from '../grid/geometry.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Point } from '../grid/types.js';
import type { Landmarks } from './landmarks.js';

/** With more links than this, finding the nearest costs more than it saves. */
const FEW_LINKS = 8;

/** The least that the rest of a trip to one goal can cost. No step lowers it by more than that step costs. */
export class Heuristic {
  x = 0;
  y = 0;
  #goal = 0;
  readonly #movement: MovementGrid;
  readonly #shape: GridGeometry;
  #minCost = NaN;
  #landmarks: Landmarks | undefined;
  #tilt = NaN;
  /** The least cost from the far end of any link. */
  #afterLink = Infinity;
  #linkStarts: Point[] = [];

  constructor(movement: MovementGrid) {
    this.#movement = movement;
    this.#shape = movement.shape;
  }

  /** On `uniform` ground, the landmarks' tilt comes to nothing, which saves looking up a cost. */
  setGoal(goal: number, minCost: number, landmarks?: Landmarks, uniform?: boolean): this {
    const shape = this.#shape;
    const { linksFrom, linksTo } = this.#movement.features;
    this.#goal = goal;
    this.y = (goal / shape.width) | 0;
    this.x = goal - this.y * shape.width;
    this.#minCost = minCost;
    this.#landmarks = landmarks;
    this.#tilt = landmarks && !uniform ? landmarks.tilt : 0;
    this.#afterLink = Infinity;
    if (!linksTo.size) return this;
    for (const end of linksTo.keys()) {
      const { x, y } = shape.pointOf(end);
      this.#afterLink = Math.min(this.#afterLink, shape.distance(x, y, this.x, this.y));
    }
    this.#linkStarts = linksFrom.size > FEW_LINKS ? [] : Array.from(linksFrom.keys(), (cell) => shape.pointOf(cell));
    return this;
  }

  estimate(cell: number, x: number, y: number): number {
    let distance = this.#shape.distance(x, y, this.x, this.y);
    if (distance > this.#afterLink) distance = Math.min(distance, this.#distanceToLink(x, y) + this.#afterLink);
    const landmarks = this.#landmarks;
    if (landmarks === undefined) return distance * this.#minCost;
    const { costs } = this.#movement;
    let bound = landmarks.lowerBound(cell, this.#goal);
    if (this.#tilt > 0) bound += this.#tilt * (costs[this.#goal] - costs[cell]);
    const direct = distance * this.#minCost;
    return (bound + direct + Math.abs(bound - direct)) / 2;
  }

  #distanceToLink(x: number, y: number): number {
    let least = this.#linkStarts.length ? Infinity : 0;
    for (const start of this.#linkStarts) least = Math.min(least, this.#shape.distance(x, y, start.x, start.y));
    return least;
  }
}
