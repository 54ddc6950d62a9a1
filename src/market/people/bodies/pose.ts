// Where one shopper would be if nobody else were about.

import { createRandom } from '../../../core/random.js';
import type { Point } from '../../../nav/index.js';
import type { Site, TravelTimes } from '../places/travel-times.js';
import { distanceBetween, sameCell } from '../places/travel-times.js';
import type { Route } from '../places/walk-cache.js';
import type { Resident } from '../resident.js';
import { NEVER } from '../travel/trip.js';
import { routeOf, shareWalked } from '../travel/walk.js';
import type { Body } from './figure.js';
import { Figure } from './figure.js';

/** In cells: how far ahead and behind a walker looks to round a corner, and how far to the right it keeps. */
const ROUNDING = 0.45;
const LANE = [0.08, 0.3] as const;
/** In cells: how far from the middle people stand who wait or linger. */
const RING = [0.7, 1.9] as const;
/** Cells that somebody walks from a fixed spot, such as a counter, before giving way to others in full. */
const FIRST_STEP = 0.25;
/** Milliseconds that stepping aside, or back, takes. */
const DRIFT = 600;
/** Cells further apart than this are joined by a door or a portal, which is not walked across. */
const LONGEST_STEP = 1.5;

/** The multiples of its `aside` at which a body tries to stand, in turn, and the one that it settles for. */
const SCALES = [1, -1, 0.5, -0.5] as const;
const CRAMPED = 0.2;

/** Three points on the route of the walker that is being posed. Every frame reuses them. */
const [behind, here, ahead] = [0, 1, 2].map(() => ({ x: 0.5, y: 0.5 }));

/** What is kept of a shopper between frames. All of it can be worked out again, so none is saved. */
export class Poser extends Figure {
  private readonly shopper: Resident;
  private readonly travelTimes: TravelTimes;
  private readonly lane: number;
  /** From the middle of a gathering to its own place in it. */
  private readonly aside: Point;
  private walk: { from: Site; to: Site; route: Route; fromFixedSpot: boolean } | null = null;

  constructor(shopper: Resident) {
    super(shopper.id, shopper.personality.id);
    const habit = createRandom(0, 'body', shopper.id);
    const within = ([least, most]: readonly [number, number]): number => least + (most - least) * habit.next();
    const way = { x: within([-1, 1]), y: within([-1, 1]) };
    const scale = within(RING) / (distanceBetween(way, { x: 0, y: 0 }) || 1);

    this.shopper = shopper;
    this.travelTimes = shopper.sim.rules.travelTimes;
    this.lane = within(LANE);
    this.aside = { x: way.x * scale, y: way.y * scale };
  }

  update(): Body {
    const { body, shopper } = this;
    const { trip, sim } = shopper;

    body.activity = trip.activity;
    body.place = trip.place?.id ?? null;
    body.doing = trip.isAtPlace ? trip.doing : null;

    body.x = trip.at.x;
    body.y = trip.at.y;
    body.moving = false;
    this.give = 1;
    this.steer(0, 0, 0);
    this.face(0, 1);
    sim.onPose.fire(shopper, this);
    if (trip.activity === 'walking' && trip.until !== NEVER && !sameCell(trip.at, trip.to)) this.stride();
    if (trip.isAside) this.stepAside(Math.min(1, (sim.now - trip.since) / DRIFT), true);
    else if (trip.cameBack !== NEVER) this.stepAside(1 - (sim.now - trip.cameBack) / DRIFT, false);
    return body;
  }

  private stride(): void {
    const { body, shopper } = this;
    const { trip, sim } = shopper;
    if (this.walk?.from !== trip.at || this.walk.to !== trip.to) {
      const fromFixedSpot = sim.leavesFixedSpot.apply(false, shopper);
      this.walk = { from: trip.at, to: trip.to, route: routeOf(shopper), fromFixedSpot };
    }
    const { route, fromFixedSpot } = this.walk;
    const { pace } = this.travelTimes;
    const fromEnd = Math.min(sim.now - trip.since, trip.until - sim.now) / pace;
    const reach = Math.max(0.5, Math.min(ROUNDING, fromEnd) * pace);
    placeAlong(behind, route, shareWalked(shopper, sim.now - reach));
    placeAlong(here, route, shareWalked(shopper, sim.now));
    placeAlong(ahead, route, shareWalked(shopper, sim.now + reach));
    const leaps = route.cells.length > 2 && distanceBetween(behind, ahead) > 2 * LONGEST_STEP;
    this.face(ahead.x - behind.x, ahead.y - behind.y);
    this.steer(ahead.x - behind.x, ahead.y - behind.y, 1 / Math.max(2 * ROUNDING, distanceBetween(behind, ahead)));
    const lane = this.lane * Math.max(0, Math.min(1, fromEnd));
    body.x = (leaps ? here.x : (behind.x + here.x + ahead.x) / 3) - lane * body.facing.y;
    body.y = (leaps ? here.y : (behind.y + here.y + ahead.y) / 3) + lane * body.facing.x;
    body.moving = true;
    this.give = fromFixedSpot ? Math.min(1, (sim.now - trip.since) / (FIRST_STEP * pace)) : 1;
  }

  /** Moves a share of the way to its place in a gathering, or as near to that as walls allow. */
  private stepAside(share: number, settling: boolean): void {
    if (share <= 0 && !settling) return;
    const { body, aside } = this;
    const scale = this.roomAside();
    body.x += share * scale * aside.x;
    body.y += share * scale * aside.y;
    body.moving ||= share < 1;
    const way = share < 1 ? scale : -scale;
    if (settling) this.face(way * aside.x, way * aside.y);
  }

  private roomAside(): number {
    for (let i = 0; i < SCALES.length; i++)
      if (this.isClear(1.2 * SCALES[i]) && this.isClear(SCALES[i]) && this.isClear(SCALES[i] / 2)) return SCALES[i];
    return CRAMPED;
  }

  private isClear(scale: number): boolean {
    const { at } = this.shopper.trip;
    return this.travelTimes.isOpen(Math.round(at.x + scale * this.aside.x), Math.round(at.y + scale * this.aside.y));
  }
}

function placeAlong(point: { x: number; y: number }, { cells, shares }: Route, share: number): void {
  let next = 1;
  while (next < cells.length - 1 && shares[next] < share) next++;
  const from = cells[next - 1];
  const to = cells[next];
  const exact = (share - shares[next - 1]) / (shares[next] - shares[next - 1] || 1);
  const part = cells.length > 2 && distanceBetween(from, to) > LONGEST_STEP ? Math.round(exact) : exact;
  point.x = from.x + part * (to.x - from.x);
  point.y = from.y + part * (to.y - from.y);
}
