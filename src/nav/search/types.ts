import type { Mover, Point } from '../grid/types.js';

/** A route. It is plain data, and later queries and edits leave it alone. */
export interface Path<Place = Point> {
  /** Every cell or node on the way, both ends included. */
  readonly cells: Place[];
  readonly cost: number;
  /** False when `nearest` settled for a cell other than the goal. */
  readonly complete: boolean;
}

/** What holds for one query only, such as where other units stand. */
export interface Obstacles<Place = Point> {
  /**
   * Cells that cannot be entered. Unlike walls, they have no corners to avoid, unless `blockedCorners` is set. Even the
   * goal can be blocked.
   */
  readonly blocked?: Iterable<Place> | ((cell: Place) => boolean);
  /** On a grid, gives `blocked` cells the corners that walls have under the grid's `corners` rule. */
  readonly blockedCorners?: boolean;
  /** Added to the cost of each step into a cell: 0 or more. */
  readonly extraCost?: (cell: Place) => number;
}

export interface PathOptions<Place = Point> extends Obstacles<Place> {
  /** Ignores routes that cost more than this. */
  readonly budget?: number;
}

/** Where a movement budget can take a unit. Later queries and edits leave it alone. */
export interface Reach<Place = Point> {
  /** Cheapest first, beginning with the start. */
  readonly cells: Place[];
  /** `Infinity` for a cell out of reach. */
  costTo(cell: Place): number;
  pathTo(cell: Place): Path<Place> | null;
}

/** The way to the nearest of some goals, from everywhere. Later queries and edits leave it alone. */
export interface Field<Place = Point> {
  /** The cost from a cell to its nearest goal, or `Infinity` if the field does not cover it. */
  costAt(cell: Place): number;
  /** Where to step from a cell: `null` at a goal, or outside the field. */
  next(cell: Place): Place | null;
  /** Follows `next` to its end. */
  pathFrom(cell: Place): Path<Place> | null;
}

export interface FleeOptions<Place = Point> extends PathOptions<Place> {
  /** Default 1.2, and above 1. The higher, the more readily a unit runs past a threat to reach distant safety. */
  readonly daring?: number;
}

/** A search that is spread over frames. Other queries and edits may come between its slices. */
export interface Search<Place = Point> {
  /**
   * Looks at about `steps` more cells, and tells whether the search is done. If edits keep making it start over, its
   * slices grow, so that it always ends.
   */
  advance(steps: number): boolean;
  /** Gives up an unfinished search, with a `path` of `null`, and lets other queries reuse its memory. */
  cancel(): void;
  readonly done: boolean;
  /** `undefined` until the search is done, and then what `findPath` would give. */
  readonly path: Path<Place> | null | undefined;
}

/** A `prepare` that is spread over frames. Queries and edits may come between its slices. */
export interface Preparation {
  /** Fills about `steps` more entries of the tables, and tells whether it is done. A grid takes about 25 a cell. */
  advance(steps: number): boolean;
  readonly done: boolean;
}

/** The options of `findPath` and `startSearch` on a grid. */
export interface GridPathOptions extends PathOptions, Mover {
  /**
   * If the goal cannot be reached, goes to where the unit is nearest to it in a straight line. A large unit measures
   * from its nearest cell.
   */
  readonly nearest?: boolean;
  /** Among the cheapest paths, takes one with the fewest turns. */
  readonly fewestTurns?: boolean;
  /**
   * Added to the path's cost at each change of direction, however sharp. The first step is not a turn, nor is a step
   * onto or off a link.
   */
  readonly turnCost?: number;
  /**
   * Lets a path that starts inside walls cross them, at this cost a step, until it is out. It takes no diagonal step
   * into a wall, and never goes back in. A high cost makes it leave by the shortest way.
   */
  readonly escapeCost?: number;
  /** A large unit has arrived as soon as any of its cells covers the goal. */
  readonly coverGoal?: boolean;
}

/** Answers questions about one grid or graph. */
export interface Pathfinder<Place = Point> {
  /** A cheapest path, or `null` if there is none. */
  findPath(from: Place, to: Place, options?: PathOptions<Place>): Path<Place> | null;
  /** A cheapest path to any of some goals, or to any place that meets a test. */
  findNearest(
    from: Place,
    goals: Iterable<Place> | ((cell: Place) => boolean),
    options?: PathOptions<Place>,
  ): Path<Place> | null;
  /** Every place that costs at most `budget` to get to. */
  reach(from: Place, budget: number, options?: Obstacles<Place>): Reach<Place>;
  /** Spends time and memory now to make `findPath` faster. Costs never change, but the choice among equal paths may. */
  prepare(): void;
}

/** A grid's pathfinder, whose queries may also say who is moving. */
export interface GridPathfinder extends Pathfinder {
  /** A cheapest path, or `null` if there is none. It may start on a wall and step off. */
  findPath(from: Point, to: Point, options?: GridPathOptions): Path | null;
  /** A cheapest path to any of some goals, or to any cell that meets a test. */
  findNearest(
    from: Point,
    goals: Iterable<Point> | ((cell: Point) => boolean),
    options?: Omit<GridPathOptions, 'nearest' | 'coverGoal'>,
  ): Path | null;
  /** Every cell that costs at most `budget` to get to. */
  reach(from: Point, budget: number, options?: Obstacles & Mover): Reach;
  /** Spends time and memory now to make `findPath` faster for one kind of mover. Costs never change. */
  prepare(mover?: Mover): void;
}

/** What a query on either sort of map may hold, until it has been checked. */
export type AnyPathOptions<Place> = PathOptions<Place> & Omit<GridPathOptions, keyof PathOptions>;
