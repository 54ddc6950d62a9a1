import type { Enclosures } from './enclosures.js';
import type { CellField } from './field.js';
import type { Flood } from './flood.js';
import type { Path } from './path-types.js';
import type { Shape } from './shape.js';
import type { Surface, Toll } from './topology.js';

/** A search from one cell to another that can pause. It holds borrowed memory until `end`. */
export interface Leg<Place> {
  /** Settles up to `steps` cells. Returns the steps left over, which are some once it has finished. */
  advance(steps: number): number;
  /** The path, if it has found one. */
  end(): Path<Place> | null;
}

/** A grid for one kind of mover, or a graph, with all that has been learned of it. Its pathfinders share it. */
export interface Chart<Place> {
  readonly surface: Surface;
  /** Only a grid has one. */
  readonly shape?: Shape;
  readonly enclosures: Enclosures;
  /** Spare floods. Each query takes its own, so that a paused search, or a callback that asks its own, is safe. */
  readonly floods: Flood[];
  /** Whether a search with no toll is so much faster that it is worth trying first. */
  readonly swift: boolean;
  cellOf(place: Place): number;
  placeOf(cell: number): Place;
  isWall(cell: number): boolean;
  stepCost(from: number, to: number): number;
  /** Turns a toll on each cell into one on standing there, for a mover that covers several. */
  widen(toll: Toll): Toll;
  startLeg(from: number, to: number, budget: number, toll: Toll | undefined): Leg<Place>;
  /** An estimate for a flood, which holds for as long as `easedSince` gives a list. */
  estimateTo(goal: number): ((cell: number) => number) | undefined;
  /** A path that costs no more than these cells do. */
  pathAlong(cells: number[], toll: Toll | undefined): Path<Place>;
  keep(flood: Flood): CellField;
  /** Counts the edits that made a step possible or cheaper. */
  readonly easings: number;
  /** The cells that those edits touched since `easings` had this value, if that is known. */
  easedSince(easings: number): number[] | undefined;
  prepare(): void;
}

export function costAlong(chart: Chart<unknown>, cells: readonly number[], toll: Toll | undefined): number {
  let cost = 0;
  for (let i = 1; i < cells.length; i++) cost = cost + chart.stepCost(cells[i - 1], cells[i]) + (toll?.(cells[i]) ?? 0);
  return cost;
}
