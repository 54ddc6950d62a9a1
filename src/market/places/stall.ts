import type { Point } from '../../nav/index.js';
import type { ShopSpec } from '../schema.js';
import type { Stall } from '../views.js';
import type { Geography, Site } from './geography.js';

/** Cells from one place in a queue to the next, where there is room. */
const SPACING = 0.7;

const STEPS: Readonly<Record<ShopSpec['facing'], Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function counterOf({ at, facing }: Pick<ShopSpec, 'at' | 'facing'>): Point {
  return { x: at[0] + STEPS[facing].x, y: at[1] + STEPS[facing].y };
}

/** A stall and its queue, which runs straight out from the counter. Shoppers join it at `entry`, and walk up. */
export class Pitch {
  readonly stall: Stall;
  readonly counter: Site;
  readonly entry: Site;
  /** Cells from the counter to the entry. */
  readonly length: number;
  readonly spacing: number;
  /** Milliseconds from the entry to the counter. */
  readonly walkUp: number;

  constructor(spec: ShopSpec, places: number, geography: Geography) {
    const facing = STEPS[spec.facing];
    const { x, y } = counterOf(spec);
    const out = (cells: number): Point => ({ x: x + cells * facing.x, y: y + cells * facing.y });
    const { grid } = geography;
    const leadsOn = (from: Point, to: Point): boolean =>
      !grid || (geography.isOpen(to.x, to.y) && grid.stepCost(from, to) + grid.stepCost(to, from) < Infinity);
    let length = 0;
    while (length < (places - 1) * SPACING && leadsOn(out(length), out(length + 1))) length++;
    this.length = length;
    this.spacing = Math.min(SPACING, length / Math.max(1, places - 1));
    this.walkUp = Math.round(length * geography.pace);
    this.counter = geography.site(x, y);
    this.entry = geography.site(out(length).x, out(length).y);
    this.stall = Object.freeze({
      at: Object.freeze({ x: spec.at[0], y: spec.at[1] }),
      facing: Object.freeze({ ...facing }),
      places: Object.freeze(Array.from({ length: places }, (_, place) => Object.freeze(out(place * this.spacing)))),
    });
  }
}
