import type { Point } from '../../../nav/index.js';
import type { Site, TravelTimes } from '../../people/places/travel-times.js';
import { distanceBetween, sameCell } from '../../people/places/travel-times.js';
import type { Stall } from '../../views.js';
import type { ShopSpec } from '../settings.js';

/** Cells from one place in a queue to the next, where there is room. */
const SPACING = 0.7;
/** In the open, between walls and round a corner: the cells by which a queue winds to either side, and is passed. */
const OPEN = { winding: 1.1, berth: 0.35 };
const NARROW = { winding: 0.3, berth: 0.15 };
const BENT = { winding: 0, berth: 0.45 };

const STEPS: Readonly<Record<ShopSpec['facing'], Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

function stepFrom(cell: Point, way: Point): Point {
  return { x: cell.x + way.x, y: cell.y + way.y };
}

function sidesOf({ x, y }: Point): Point[] {
  return [
    { x: y, y: -x },
    { x: -y, y: x },
  ];
}

export function counterOf({ at, facing }: Pick<ShopSpec, 'at' | 'facing'>): Point {
  return stepFrom({ x: at[0], y: at[1] }, STEPS[facing]);
}

/**
 * The cells that a queue runs along, from the counter out. It goes straight on while it can. If that leaves it too
 * short for its places, it turns to the side with more room.
 */
function lineFrom(spec: ShopSpec, places: number, travelTimes: TravelTimes): Point[] {
  const { grid } = travelTimes;
  const line = [counterOf(spec)];
  const keeper = { x: spec.at[0], y: spec.at[1] };
  const leadsOn = (from: Point, to: Point): boolean =>
    !grid || (travelTimes.isOpen(to.x, to.y) && grid.stepCost(from, to) + grid.stepCost(to, from) < Infinity);
  const runToward = (way: Point): Point[] => {
    const run: Point[] = [];
    for (let from = line[line.length - 1]; line.length - 1 + run.length < (places - 1) * SPACING; ) {
      const to = stepFrom(from, way);
      if (!leadsOn(from, to) || sameCell(to, keeper) || line.some((cell) => sameCell(cell, to))) break;
      run.push(to);
      from = to;
    }
    return run;
  };
  let way = STEPS[spec.facing];
  line.push(...runToward(way));
  while (line.length < (places - 1) * SPACING) {
    const [left, right] = sidesOf(way);
    way = runToward(left).length >= runToward(right).length ? left : right;
    const run = runToward(way);
    if (run.length === 0) break;
    line.push(...run);
  }
  return line;
}

/** A stall and its queue, which winds out from the counter. Shoppers join it at `entry`, and walk up. */
export class StallLayout {
  declare readonly stall: Stall;
  declare readonly counter: Site;
  declare readonly entry: Site;
  /** Cells from the counter to the entry. */
  declare readonly length: number;
  declare readonly spacing: number;
  /** How many can queue. */
  declare readonly room: number;
  /** Milliseconds from the entry to the counter. */
  declare readonly walkUp: number;
  /** Cells by which somebody who walks back along the queue keeps clear of it. */
  declare readonly berth: number;
  /** From the keeper's cell, through the counter, to the entry. */
  declare private readonly line: readonly Point[];
  declare private readonly winding: number;

  constructor(spec: ShopSpec, places: number, travelTimes: TravelTimes) {
    const keeper = Object.freeze({ x: spec.at[0], y: spec.at[1] });
    const cells = lineFrom(spec, places, travelTimes);
    const facing = STEPS[spec.facing];
    const hasRoom = (cell: Point): boolean =>
      sidesOf(facing).every((side) => travelTimes.isOpen(cell.x + side.x, cell.y + side.y));
    this.line = [keeper, ...cells];
    this.room = places;
    this.length = cells.length - 1;
    this.spacing = Math.min(SPACING, this.length / Math.max(1, places - 1));
    this.walkUp = Math.round(this.length * travelTimes.pace);
    const isStraight = distanceBetween(cells[0], cells[this.length]) === this.length;
    const ground = isStraight ? (cells.every(hasRoom) ? OPEN : NARROW) : BENT;
    this.winding = ground.winding;
    this.berth = ground.berth;
    this.counter = travelTimes.site(cells[0].x, cells[0].y);
    this.entry = travelTimes.site(cells[this.length].x, cells[this.length].y);
    const placeAt = (out: number): Point => Object.freeze(this.pointAt(out, this.asideAt(out)));
    this.stall = Object.freeze({
      at: keeper,
      facing: Object.freeze({ ...facing }),
      places: Object.freeze(Array.from({ length: places }, (_, place) => placeAt(place * this.spacing))),
    });
  }

  /** How far to the side the queue is, so many cells out. Seen from above, people in a straight line hide each other. */
  asideAt(cells: number): number {
    const bends = cells / (2 * (this.spacing || 1));
    const fromEntry = Math.min(1, (this.length - cells) / SPACING);
    return this.winding * fromEntry * (Math.abs(((bends + 3) % 4) - 2) - 1);
  }

  /** The point so many cells out along the queue's line, and so far to the side of it. */
  pointAt(cells: number, aside: number): Point {
    const { x, y } = this.along(cells);
    const out = this.outwardAt(cells);
    return { x: x + aside * out.y, y: y - aside * out.x };
  }

  /** The way that leads from the counter, of length 1. It turns gradually at a corner. */
  outwardAt(cells: number): Point {
    const nearer = this.along(cells - 0.5);
    const further = this.along(cells + 0.5);
    const length = distanceBetween(nearer, further);
    return { x: (further.x - nearer.x) / length, y: (further.y - nearer.y) / length };
  }

  private along(cells: number): Point {
    const passed = Math.min(Math.floor(cells + 1), this.length);
    const from = this.line[passed];
    const to = this.line[passed + 1];
    const part = cells + 1 - passed;
    return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
  }
}
