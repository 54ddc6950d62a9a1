import type { Point } from '../../../nav/index.js';
import { sameCell } from '../../people/places/travel-times.js';
import { NEVER } from '../../people/travel/trip.js';
import { begin } from '../../people/travel/walk.js';
import type { Economy } from '../economy.js';
import type { Shopper } from '../shoppers/shopper.js';
import type { Shop } from '../shops/shop.js';

/** The cells that somebody who leaves a queue walks before those behind move up. */
const MAKING_WAY = 1;

function announcePlace({ sim, id }: Shopper, shop: Shop, place: number): void {
  sim.emit('queued', { shopper: id, shop: shop.id, place });
}

/** The queue is all but full, in a world where the day will end before everyone is served. */
export function isCrowded({ rules }: Economy, { queue, layout }: Shop): boolean {
  return rules.world.calendar.clock !== undefined && queue.length >= layout.room - 1;
}

/** Takes the last place, of which there must be one free. */
export function joinQueue(shopper: Shopper, shop: Shop): void {
  const { trip, sim } = shopper;
  trip.rejoined = sameCell(trip.at, shop.layout.counter);
  trip.movedUp = NEVER;
  begin(shopper, 'queueing');
  shop.queue.push(shopper);
  if (sim.wants('queued')) announcePlace(shopper, shop, shop.queue.length - 1);
  sim.onJoinQueue.fire(shopper, shop);
}

/** The turn is timed from when the shopper has walked up to the counter. */
export function beginTurn({ trip, sim }: Shopper, shop: Shop): void {
  const walkUp = trip.rejoined || sim.travel === 'host' ? 0 : shop.layout.walkUp;
  trip.activity = 'counter';
  trip.until = Math.max(sim.now, trip.since + walkUp) + sim.rules.turn;
}

/** Cells from the counter to a queued shopper's place. When one ahead leaves, it lets that one by and shuffles up. */
export function distanceOfPlace({ trip, sim }: Shopper, { layout }: Shop, place: number): number {
  const { pace } = sim.rules.travelTimes;
  if (trip.movedUp === NEVER) return place * layout.spacing;
  const pause = Math.min(MAKING_WAY * pace, sim.rules.turn / 3);
  const shuffled = Math.max(0, sim.now - trip.movedUp - pause) / pace;
  return place * layout.spacing + Math.max(0, layout.spacing - shuffled);
}

/** Cells from the counter to a queued shopper, who first walks to its place. */
export function distanceFromCounter(shopper: Shopper, shop: Shop, place: number): number {
  const { trip, sim } = shopper;
  const own = distanceOfPlace(shopper, shop, place);
  const walked = (sim.now - trip.since) / sim.rules.travelTimes.pace;
  return trip.rejoined ? Math.min(own, walked) : Math.max(own, shop.layout.length - walked);
}

/** Where a queued shopper is. One who is walking up heads straight for its place. */
export function standingPoint(shopper: Shopper, shop: Shop, place: number, stepOut = 0): Point {
  const { layout } = shop;
  const own = Math.min(layout.length, distanceOfPlace(shopper, shop, place));
  const cells = Math.min(layout.length, distanceFromCounter(shopper, shop, place));
  const aside =
    cells > own ? (layout.asideAt(own) * (layout.length - cells)) / (layout.length - own) : layout.asideAt(cells);
  return layout.pointAt(cells, aside - stepOut);
}

/** Steps out of the queue, if the shopper is in one. Those behind move up, and whoever is now first is woken. */
export function leaveQueue(shopper: Shopper): void {
  const { trip } = shopper;
  if (trip.isQueued && trip.target) stepOutOf(shopper, trip.target);
}

function cellInLine(shopper: Shopper, shop: Shop, place: number): Point {
  const { x, y } = standingPoint(shopper, shop, place);
  return shopper.sim.rules.travelTimes.spot(Math.round(x) + 0, Math.round(y) + 0);
}

function stepOutOf(shopper: Shopper, shop: Shop): void {
  const { trip, sim } = shopper;
  const { queue, layout } = shop;
  const place = shopper === queue[0] ? 0 : queue.indexOf(shopper);
  if (trip.activity === 'counter') {
    sim.onLeaveCounter.fire(shopper, shop);
    trip.at = layout.counter;
  } else trip.at = cellInLine(shopper, shop, place);
  trip.activity = 'walking';
  trip.detained = false;
  trip.to = trip.at;
  trip.until = NEVER;
  for (let i = place + 1; i < queue.length; i++) {
    queue[i - 1] = queue[i];
    queue[i].trip.movedUp = sim.now;
    if (sim.wants('queued')) announcePlace(queue[i], shop, i - 1);
  }
  queue.pop();
  if (place === 0 && queue.length > 0) sim.wake(queue[0]);
}
