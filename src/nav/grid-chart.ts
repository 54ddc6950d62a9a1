// Picks the fastest search that is right for a ground as it is now, and keeps the tables that those searches use.
import type { Chart, Leg } from './chart.js';
import { Cheapest } from './cheapest.js';
import { Compass } from './compass.js';
import { Enclosures } from './enclosures.js';
import { BoxField, type CellField } from './field.js';
import type { Flood } from './flood.js';
import type { Point } from './grid-types.js';
import type { Ground } from './ground.js';
import { type Jumps, watchJumps } from './jumps.js';
import { Landmarks } from './landmarks.js';
import type { Path } from './path-types.js';
import { Scout } from './scout.js';
import type { Shape } from './shape.js';
import { Straightener } from './straighten.js';
import type { Toll } from './topology.js';

/** How many eased cells are remembered for paused searches. */
const RECENT = 4096;
/** The steps of mending that the landmarks get before a search: enough for a few small edits. */
const FIRST_AID = 128;

/** A chart watches its ground for good, so there is only ever one, however many pathfinders come and go. */
const charts = new WeakMap<Ground, GridChart>();

export function chartOf(ground: Ground): Chart<Point> {
  let chart = charts.get(ground);
  if (!chart) {
    chart = new GridChart(ground);
    charts.set(ground, chart);
  }
  return chart;
}

class GridChart implements Chart<Point> {
  readonly surface: Ground;
  readonly shape: Shape;
  readonly enclosures: Enclosures;
  readonly floods: Flood[] = [];
  easings = 0;
  private readonly cheapest: Cheapest;
  private readonly scouts: Scout[] = [];
  private readonly straighteners: Straightener[] = [];
  private jumps: Jumps | undefined;
  private landmarks: Landmarks | undefined;
  private preparedAt = -1;
  private recent: number[] = [];
  /** No estimate that has been handed out took cells to be dearer than this. */
  private assumed = 0;

  constructor(ground: Ground) {
    this.surface = ground;
    this.shape = ground.shape;
    this.enclosures = new Enclosures(ground);
    this.cheapest = new Cheapest(ground);
    ground.watchers.push((cell, _, eased) => {
      if (eased || ground.fixtures.linksTo.has(cell)) this.landmarks?.noteEdit(cell);
      if (!eased) return;
      this.enclosures.ease(cell);
      this.easings++;
      if (this.recent.push(cell) > 2 * RECENT) this.recent.splice(0, RECENT);
      if (ground.costs[cell] >= this.assumed && !ground.fixtures.linksTo.has(cell)) return;
      this.recent = [];
      this.assumed = 0;
    });
  }

  get swift(): boolean {
    const { shape, corners, fences, noEntry, linksFrom } = this.surface.fixtures;
    const square = shape.moves === 'four' || (shape.moves === 'eight' && corners === 'avoid');
    return square && !fences && !noEntry && !linksFrom.size && this.cheapest.uniform;
  }

  cellOf(place: Point): number {
    return this.shape.cellOf(place);
  }

  placeOf(cell: number): Point {
    return this.shape.pointOf(cell);
  }

  isWall(cell: number): boolean {
    return this.surface.costs[cell] === Infinity;
  }

  stepCost(from: number, to: number): number {
    return this.surface.stepCost(from, to);
  }

  widen(toll: Toll): Toll {
    if (this.surface.unitSize === 1) return toll;
    return (cell) => this.surface.footprint(cell).reduce((dearest, part) => Math.max(dearest, toll(part)), 0);
  }

  startLeg(from: number, to: number, budget: number, toll: Toll | undefined): Leg<Point> {
    const { landmarks } = this;
    if (landmarks && !landmarks.usable) landmarks.mend(FIRST_AID);
    const guide = landmarks?.usable ? landmarks : undefined;
    const jumps = toll || this.isWall(from) ? undefined : this.jumpsIfSwift();
    const scout = this.scouts.pop() ?? new Scout(this.surface);
    scout.begin(from, to, budget, toll, this.cheapest.cost, guide, jumps);
    return {
      advance: (steps) => {
        const left = scout.advance(steps);
        // Mending takes about as long as the search that went without it, so it never shows as a stall.
        if (!guide) landmarks?.mend(steps - left);
        return left;
      },
      end: () => {
        const path = scout.arrived ? this.pathAlong(scout.waypoints(), toll, jumps !== undefined) : null;
        this.scouts.push(scout);
        return path;
      },
    };
  }

  estimateTo(goal: number): (cell: number) => number {
    const { width } = this.shape;
    const compass = new Compass(this.surface).aim(goal, this.cheapest.cost);
    this.assumed = Math.max(this.assumed, this.cheapest.cost);
    return (cell) => compass.from(cell, cell % width, (cell / width) | 0);
  }

  pathAlong(cells: number[], toll: Toll | undefined, jumped = false): Path {
    const straightener = this.straighteners.pop() ?? new Straightener(this.surface);
    const path = straightener.pathAlong(cells, toll, jumped);
    this.straighteners.push(straightener);
    return path;
  }

  keep(flood: Flood): CellField {
    return new BoxField(this.shape, flood);
  }

  easedSince(easings: number): number[] | undefined {
    const first = this.recent.length - (this.easings - easings);
    return first < 0 ? undefined : this.recent.slice(first);
  }

  prepare(): void {
    if (this.preparedAt === this.surface.version) return;
    this.jumpsIfSwift();
    this.landmarks = new Landmarks(this.surface, this.cheapest.cost);
    this.preparedAt = this.surface.version;
  }

  private jumpsIfSwift(): Jumps | undefined {
    if (!this.swift) return undefined;
    this.jumps ??= watchJumps(this.surface);
    return this.jumps;
  }
}
