import type { Point } from '../../../nav/index.js';
import type { ClockSpan } from '../../engine/calendar.js';
import { isWithin } from '../../engine/calendar.js';
import { pad } from '../../engine/data/component-table.js';
import type { Subject } from '../../engine/engine.js';
import type { CompiledTown } from '../compiled-town.js';
import type { Resident } from '../resident.js';
import type { PlaceSpec } from './schema.js';
import type { Site, TravelTimes } from './travel-times.js';
import { sameCell } from './travel-times.js';

/** One place in one run. Each visitor holds a numbered spot from when it sets out until it leaves. */
export class Place implements Subject {
  readonly kind = 'place';
  readonly id: string;
  readonly spec: PlaceSpec;
  readonly indoors: boolean;
  /** Null if it is always open. */
  readonly hours: ClockSpan | null;
  /** By spot. */
  readonly visitors: (Resident | null)[] = [];
  private readonly ground: TravelTimes;
  private cells: readonly Point[] = [];
  private count = 0;

  constructor(id: string, spec: PlaceSpec, { travelTimes, calendar }: CompiledTown) {
    this.id = id;
    this.spec = spec;
    this.indoors = spec.indoors;
    this.hours = spec.hours ? calendar.spanOf(spec.hours) : null;
    this.ground = travelTimes;
  }

  get label(): string {
    return this.spec.label ?? this.id;
  }

  /** Those who have arrived, by spot. */
  present(): Resident[] {
    return this.visitors.filter((visitor): visitor is Resident => visitor?.trip.isAtPlace === true);
  }

  /** Whether it is open and has room for a resident. */
  admits({ sim, trip }: Resident): boolean {
    if (this.hours && !isWithin(this.hours, sim.clockTime)) return false;
    return trip.place === this || this.count < (this.spec.capacity ?? Infinity);
  }

  /** On a map too small for everyone, the cells are shared. */
  siteOf(spot: number): Site {
    const [x, y] = this.spec.at;
    if (this.indoors) return this.ground.site(x, y);
    if (spot >= this.cells.length) this.cells = this.ground.cellsAround({ x, y }, 2 * spot + 8);
    const cell = this.cells[spot % this.cells.length];
    return this.ground.site(cell.x, cell.y);
  }

  /** The free spot that somebody is already standing on, and else the first. */
  freeSpot(from: Point): number {
    const { visitors } = this;
    const own = visitors.findIndex((visitor, spot) => !visitor && sameCell(this.siteOf(spot), from));
    const spot = own >= 0 ? own : visitors.indexOf(null);
    return spot >= 0 ? spot : visitors.length;
  }

  take(spot: number, resident: Resident): void {
    pad(this.visitors, spot + 1, null);
    this.visitors[spot] = resident;
    this.count++;
    resident.trip.place = this;
  }

  release(resident: Resident): void {
    const { visitors } = this;
    const spot = visitors.indexOf(resident);
    visitors[spot] = null;
    // With no empty spots at the end, the list is the same as one rebuilt from a save.
    while (visitors.at(-1) === null) visitors.pop();
    this.count--;
    resident.trip.place = null;
    resident.trip.doing = null;
  }
}
