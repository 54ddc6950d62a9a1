// Where one shopper would be if nobody else were about.
import { createRandom } from '../../core/random.js';
import type { Point } from '../../nav/index.js';
import { distanceBetween, type Geography, type Route, type Site, sameCell } from '../places/geography.js';
import type { Shop } from '../shop.js';
import type { Shopper } from '../shopper.js';
import { distanceFromCounter, distanceOfPlace, standingPoint } from '../trip/queue.js';
import { NEVER } from '../trip/trip.js';
import { routeOf, shareWalked } from '../trip/walk.js';
import type { Activity } from '../views.js';

/** In cells: how far ahead and behind a walker looks to round a corner, and how far to the right it keeps. */
const ROUNDING = 0.45;
const LANE = [0.08, 0.3] as const;
/** In cells: how far from the middle people stand who wait or linger. */
const RING = [0.7, 1.9] as const;
/** Cells that somebody walks from a counter before giving way to others in full. */
const FIRST_STEP = 0.25;
/** Milliseconds that stepping aside, or back, takes. */
const DRIFT = 600;
/** Cells further apart than this are joined by a door or a portal, which is not walked across. */
const LONGEST_STEP = 1.5;

/** A `Pose` that is rewritten each frame. */
export class Body {
  readonly id: string;
  readonly personality: string;
  x = 0.5;
  y = 0.5;
  readonly facing = { x: 0, y: 1 };
  moving = false;
  activity: Activity = 'home';
  shop: string | null = null;

  constructor({ id, personality }: Shopper) {
    this.id = id;
    this.personality = personality.id;
  }
}

/** What is kept of a shopper between frames. All of it can be worked out again, so none is saved. */
export class Stance {
  readonly body: Body;
  /** How readily it gives way: from 0, in its place in a queue, to 1. It changes gradually. */
  give = 1;
  /** The way that it is going on the whole, of length 1 at full stride. This too changes gradually. */
  readonly course = { x: 0, y: 0 };
  private readonly shopper: Shopper;
  private readonly geography: Geography;
  private readonly lane: number;
  /** From the middle of a gathering to its own place in it. */
  private readonly aside: Point;
  private walk: { from: Site; to: Site; route: Route; fromCounter: boolean } | null = null;

  constructor(shopper: Shopper) {
    const habit = createRandom(0, 'body', shopper.id);
    const within = ([least, most]: readonly [number, number]): number => least + (most - least) * habit.next();
    const way = { x: within([-1, 1]), y: within([-1, 1]) };
    const scale = within(RING) / (distanceBetween(way, { x: 0, y: 0 }) || 1);
    this.body = new Body(shopper);
    this.shopper = shopper;
    this.geography = shopper.sim.rules.geography;
    this.lane = within(LANE);
    this.aside = { x: way.x * scale, y: way.y * scale };
  }

  update(): Body {
    const { body, shopper } = this;
    const { trip, sim } = shopper;
    const shop = trip.purpose === 'look' || trip.purpose === 'buy' ? trip.target?.shop : undefined;
    body.activity = trip.activity;
    body.shop = shop?.id ?? null;
    body.x = trip.at.x;
    body.y = trip.at.y;
    body.moving = false;
    this.give = 1;
    this.steer(0, 0, 0);
    this.face(0, 1);
    if (trip.isQueued && trip.target) this.standInLine(trip.target.shop);
    else if (trip.activity === 'walking' && trip.until !== NEVER && !sameCell(trip.at, trip.to)) this.stride();
    if (trip.isAside) this.stepAside(Math.min(1, (sim.now - trip.since) / DRIFT), true);
    else if (trip.cameBack !== NEVER) this.stepAside(1 - (sim.now - trip.cameBack) / DRIFT, false);
    return body;
  }

  private face(x: number, y: number): void {
    const length = Math.sqrt(x * x + y * y);
    if (length < 1e-9) return;
    this.body.facing.x = x / length + 0;
    this.body.facing.y = y / length + 0;
  }

  private steer(x: number, y: number, scale: number): void {
    this.course.x = x * scale;
    this.course.y = y * scale;
  }

  private standInLine(shop: Shop): void {
    const { body, shopper } = this;
    const { trip, sim } = shopper;
    const place = shop.queue.indexOf(shopper);
    const cells = distanceFromCounter(shopper, shop, place);
    const toGo = distanceOfPlace(shopper, shop, place) - cells;
    // One who goes round again passes beside the others.
    const { x, y } = standingPoint(shopper, shop, place, Math.max(0, Math.min(shop.pitch.berth, toGo, cells)));
    const out = shop.pitch.outwardAt(Math.min(cells, shop.pitch.length));
    const way = toGo > 1e-6 ? 1 : -1;
    body.x = x;
    body.y = y;
    body.moving = Math.abs(place * shop.pitch.spacing - cells) > 1e-6;
    this.face(way * out.x, way * out.y);
    this.give = Math.min(1, Math.abs(toGo), trip.rejoined ? (sim.now - trip.since) / this.geography.pace : 1);
    this.steer(body.facing.x, body.facing.y, Math.min(this.give, (sim.now - trip.since) / this.geography.pace));
  }

  private stride(): void {
    const { body, shopper } = this;
    const { trip, sim } = shopper;
    if (this.walk?.from !== trip.at || this.walk.to !== trip.to) {
      const fromCounter = shopper.opinions.some(({ shop }) => sameCell(shop.pitch.counter, trip.at));
      this.walk = { from: trip.at, to: trip.to, route: routeOf(shopper), fromCounter };
    }
    const { route, fromCounter } = this.walk;
    const { pace } = this.geography;
    const fromEnd = Math.min(sim.now - trip.since, trip.until - sim.now) / pace;
    const reach = Math.max(0.5, Math.min(ROUNDING, fromEnd) * pace);
    const [behind, here, ahead] = [-reach, 0, reach].map((lead) => along(route, shareWalked(shopper, sim.now + lead)));
    const leaps = route.cells.length > 2 && distanceBetween(behind, ahead) > 2 * LONGEST_STEP;
    this.face(ahead.x - behind.x, ahead.y - behind.y);
    this.steer(ahead.x - behind.x, ahead.y - behind.y, 1 / Math.max(2 * ROUNDING, distanceBetween(behind, ahead)));
    const lane = this.lane * Math.max(0, Math.min(1, fromEnd));
    body.x = (leaps ? here.x : (behind.x + here.x + ahead.x) / 3) - lane * body.facing.y;
    body.y = (leaps ? here.y : (behind.y + here.y + ahead.y) / 3) + lane * body.facing.x;
    body.moving = true;
    this.give = fromCounter ? Math.min(1, (sim.now - trip.since) / (FIRST_STEP * pace)) : 1;
  }

  /** Moves a share of the way to its place in a gathering, or as near to that as walls allow. */
  private stepAside(share: number, settling: boolean): void {
    if (share <= 0 && !settling) return;
    const { body, aside } = this;
    const { at } = this.shopper.trip;
    const isClear = (scale: number): boolean =>
      this.geography.isOpen(Math.round(at.x + scale * aside.x), Math.round(at.y + scale * aside.y));
    const scale = [1, -1, 0.5, -0.5].find((each) => isClear(1.2 * each) && isClear(each) && isClear(each / 2)) ?? 0.2;
    body.x += share * scale * aside.x;
    body.y += share * scale * aside.y;
    body.moving ||= share < 1;
    const way = share < 1 ? scale : -scale;
    if (settling) this.face(way * aside.x, way * aside.y);
  }
}

function along({ cells, shares }: Route, share: number): Point {
  let next = 1;
  while (next < cells.length - 1 && shares[next] < share) next++;
  const [from, to] = [cells[next - 1], cells[next]];
  const exact = (share - shares[next - 1]) / (shares[next] - shares[next - 1] || 1);
  const part = cells.length > 2 && distanceBetween(from, to) > LONGEST_STEP ? Math.round(exact) : exact;
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}
