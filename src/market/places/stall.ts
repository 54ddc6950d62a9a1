import type { Point } from '../../nav/index.js';
import type { ShopSpec } from '../schema.js';
import type { Stall } from '../views.js';
import type { Geography, Site } from './geography.js';

/** Cells from one place in a queue to the next, where there is room. */
const SPACING = 0.7;
/** Cells by which a queue winds to either side, in the open and between walls. */
const WINDING = { open: 1.1, narrow: 0.35 };

const STEPS: Readonly<Record<ShopSpec['facing'], Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function counterOf({ at, facing }: Pick<ShopSpec, 'at' | 'facing'>): Point {
  return { x: at[0] + STEPS[facing].x, y: at[1] + STEPS[facing].y };
}

/** A stall and its queue, which winds out from the counter. Shoppers join it at `entry`, and walk up. */
export class Pitch {
  readonly stall: Stall;
  readonly counter: Site;
  readonly entry: Site;
  /** Cells from the counter to the entry. */
  readonly length: number;
  readonly spacing: number;
  /** Milliseconds from the entry to the counter. */
  readonly walkUp: number;
  private readonly winding: number;

  constructor(spec: ShopSpec, places: number, geography: Geography) {
    const facing = STEPS[spec.facing];
    const { x, y } = counterOf(spec);
    const out = (cells: number, aside = 0): Point => ({
      x: x + cells * facing.x + aside * facing.y,
      y: y + cells * facing.y - aside * facing.x,
    });
    const { grid } = geography;
    const leadsOn = (from: Point, to: Point): boolean =>
      !grid || (geography.isOpen(to.x, to.y) && grid.stepCost(from, to) + grid.stepCost(to, from) < Infinity);
    let length = 0;
    while (length < (places - 1) * SPACING && leadsOn(out(length), out(length + 1))) length++;
    this.length = length;
    this.spacing = Math.min(SPACING, length / Math.max(1, places - 1));
    this.walkUp = Math.round(length * geography.pace);
    const beside = Array.from({ length: length + 1 }, (_, cells) => [out(cells, -1), out(cells, 1)]).flat();
    this.winding = beside.every((cell) => geography.isOpen(cell.x, cell.y)) ? WINDING.open : WINDING.narrow;
    const placeAt = (cells: number): Point => Object.freeze(out(cells, this.asideAt(cells)));
    this.counter = geography.site(x, y);
    this.entry = geography.site(out(length).x, out(length).y);
    this.stall = Object.freeze({
      at: Object.freeze({ x: spec.at[0], y: spec.at[1] }),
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
}
