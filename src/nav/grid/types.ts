/** A cell, counted from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * How cells adjoin. A hex layout names the rows that are pushed half a cell right (pointy tops), or the columns that
 * are pushed half a cell down (flat tops).
 */
export type Moves = 'four' | 'eight' | 'hex-odd-rows' | 'hex-even-rows' | 'hex-odd-columns' | 'hex-even-columns';

/** A diagonal step may `avoid` every wall's corner, `cut` past one, or `squeeze` between two. */
export type Corners = 'avoid' | 'cut' | 'squeeze';

/** A side or corner of a cell. North is toward row 0. A hex has the six that face its neighbors. */
export type Side = 'north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest';

/** A value for each cell: from a function, or from a list that runs row by row. */
export type PerCell<Value> = ((x: number, y: number) => Value) | ArrayLike<Value>;

/** What it costs to enter a cell: a number above 0. `Infinity` is a wall, and so is `'wall'`, which survives JSON. */
export type Cost = number | 'wall';

/** A step between cells that need not adjoin, such as stairs, a door to another map, or a portal. */
export interface Link {
  readonly from: Point;
  readonly to: Point;
  /** The whole cost of the step, 0 or more. By default, the cost of the cell entered. */
  readonly cost?: number;
  readonly oneWay?: boolean;
}

/** A thin wall between a cell and its neighbor on one side. It stops steps and sight both ways. */
export interface Fence extends Point {
  readonly side: Side;
}

/** The only sides by which a cell may be entered or left. A list that is left out allows every side. */
export interface OneWay {
  readonly enter?: readonly Side[];
  readonly leave?: readonly Side[];
}

export interface GridOptions {
  readonly width: number;
  readonly height: number;
  /** Default `'four'`. A diagonal step costs √2 times the cell entered. */
  readonly moves?: Moves;
  /** Default `'avoid'`. Matters only with eight moves. */
  readonly corners?: Corners;
  /** Default 1 everywhere. Read once: later changes go through `setCost`. */
  readonly cost?: PerCell<Cost>;
  /** Costs by movement class. Where a class gives `null` or `undefined`, it pays the ordinary cost. */
  readonly classes?: Readonly<Record<string, PerCell<Cost | null | undefined>>>;
  /** What stops sight. Where this gives `null` or `undefined`, walls do and nothing else does. */
  readonly opaque?: PerCell<boolean | null | undefined>;
  readonly fences?: readonly Fence[];
  readonly oneWays?: readonly (Point & OneWay)[];
  readonly links?: readonly Link[];
}

/** A whole grid as data that survives JSON. `createGrid` takes it back. */
export interface GridData extends GridOptions {
  readonly moves: Moves;
  readonly corners: Corners;
  readonly cost: readonly Cost[];
  readonly classes: Readonly<Record<string, readonly (Cost | null)[]>>;
  /** Left out when walls stop sight and nothing else does. */
  readonly opaque?: readonly (boolean | null)[];
  readonly fences: readonly Fence[];
  readonly oneWays: readonly (Point & OneWay)[];
  readonly links: readonly Link[];
}

/** Who is moving on a grid. */
export interface Mover {
  /** One of the grid's `classes`. By default, the ordinary costs. */
  readonly class?: string;
  /**
   * Default 1. A unit of size n covers n × n squares from its top left, or the hexes within n − 1 steps of its center.
   * A step costs the dearest cell covered.
   */
  readonly size?: number;
  /** For an oblong unit on squares, such as a cart. Each is `size` by default. The unit does not rotate. */
  readonly width?: number;
  readonly height?: number;
}

/** A board of square or hex cells. Every pathfinder on it sees an edit at once. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly moves: Moves;
  readonly corners: Corners;
  /** The names of the movement classes. */
  readonly classes: readonly string[];
  contains(x: number, y: number): boolean;
  /** The cost to enter a cell, which is `Infinity` for a wall. */
  costAt(x: number, y: number, className?: string): number;
  /** Sets the ordinary cost, or one class's own. For a class, `null` returns the cell to the ordinary cost. */
  setCost(x: number, y: number, cost: Cost | null, className?: string): void;
  isOpaque(x: number, y: number): boolean;
  /** With `null`, the cell stops sight whenever it is a wall. */
  setOpaque(x: number, y: number, opaque: boolean | null): void;
  /** Puts up a thin wall on one side of a cell or, if `present` is false, takes it down. */
  setFence(x: number, y: number, side: Side, present?: boolean): void;
  /** Replaces a cell's one-way rule. `{}` lifts it. */
  setOneWay(x: number, y: number, rule: OneWay): void;
  /** Adds a link, in place of any that leads the same way between the same cells. */
  addLink(link: Link): void;
  /** Removes the links between two cells, both ways. */
  removeLink(a: Point, b: Point): void;
  /** The cells that one legal step reaches, links included. */
  neighbors(cell: Point, mover?: Mover): Point[];
  /** The cost of one step, or `Infinity` if no legal step joins the cells. */
  stepCost(from: Point, to: Point, mover?: Mover): number;
  /** Steps between two cells on an empty board. */
  distance(a: Point, b: Point): number;
}
