// A walk is two sites and two times. Nothing happens along the way, so a position is worked out only when asked for.
// A shopper that is out and has stopped between actions counts as walking from its site to the same site.
import { toMilliseconds } from '../money.js';
import { type Route, type Site, sameCell, straightRoute } from '../places/geography.js';
import type { Shopper } from '../shopper.js';
import type { Activity } from '../views.js';
import { wantsOf } from '../wants.js';
import { forgetVisits } from './counter.js';
import { NEVER, type Purpose } from './trip.js';

/** Changes activity. Coming out of doors for the first time today begins a trip. */
export function begin(shopper: Shopper, activity: Activity): void {
  const { trip, sim } = shopper;
  if (trip.activity === 'home') {
    sim.outdoors++;
    sim.totals.trips++;
    if (sim.wants('setOut')) sim.emit('setOut', { shopper: shopper.id, wants: wantsOf(shopper) });
  } else if (trip.isAside) trip.cameBack = sim.now;
  trip.activity = activity;
  trip.since = sim.now;
  trip.until = NEVER;
}

/** Milliseconds: NEVER if the host will report the arrival, and Infinity if there is no way. */
function walkingTime({ sim, id }: Shopper, from: Site, to: Site): number {
  const { travel } = sim;
  if (travel === 'map') return sim.rules.geography.timeBetween(from, to);
  if (travel === 'host') return NEVER;
  const ask = (): number => travel({ x: from.x, y: from.y }, { x: to.x, y: to.y }, id);
  const seconds = sim.askHost('The travel function', id, ask, 'a number of seconds from 0', (answer) => answer >= 0);
  return seconds === Infinity ? seconds : Math.min(toMilliseconds(seconds), sim.rules.timetable.longestDay);
}

/** Sets off, unless there is no way there. The shopper must not be in a queue. */
export function startWalk(shopper: Shopper, to: Site, purpose: Purpose): boolean {
  const { trip, sim } = shopper;
  const time = walkingTime(shopper, trip.at, to);
  if (time === Infinity) return false;
  begin(shopper, 'walking');
  trip.to = to;
  trip.purpose = purpose;
  if (time !== NEVER) trip.until = sim.now + time;
  else sim.awaitedBodies.add(shopper);
  if (sim.wants('walk')) {
    const shop = purpose === 'look' || purpose === 'buy' ? (trip.target?.shop.id ?? null) : null;
    const seconds = time === NEVER ? null : time / 1000;
    sim.emit('walk', { shopper: shopper.id, purpose, shop, at: { x: to.x, y: to.y }, seconds });
  }
  return true;
}

export function finishWalk({ trip }: Shopper): void {
  trip.at = trip.to;
  trip.until = NEVER;
}

export function routeOf({ trip, sim }: Shopper): Route {
  return sim.travel === 'map' ? sim.rules.geography.route(trip.at, trip.to) : straightRoute(trip.at, trip.to);
}

/** The share of its walk that a shopper has done at some time. */
export function shareWalked({ trip }: Shopper, time: number): number {
  if (trip.until === NEVER) return 0;
  return time >= trip.until ? 1 : Math.max(0, (time - trip.since) / (trip.until - trip.since || 1));
}

/** Stops a walk at the cell that the shopper has got to. Only the host knows that for its own bodies. */
export function stopWalk(shopper: Shopper): void {
  const { trip, sim } = shopper;
  if (trip.activity !== 'walking') return;
  if (sim.travel === 'host') sim.awaitedBodies.delete(shopper);
  if (!sameCell(trip.at, trip.to) && trip.until !== NEVER) {
    const { cells, shares } = routeOf(shopper);
    const share = shareWalked(shopper, sim.now);
    const next = Math.max(
      0,
      shares.findIndex((each) => each >= share),
    );
    const { x, y } = cells[next > 0 && share - shares[next - 1] < shares[next] - share ? next - 1 : next];
    trip.at = sim.rules.geography.spot(x, y);
  }
  trip.to = trip.at;
  trip.until = NEVER;
}

/** Puts a shopper that is out indoors. It must not be in a queue. */
export function comeHome(shopper: Shopper): void {
  const { trip, sim } = shopper;
  forgetVisits(shopper);
  trip.reset(shopper.home);
  sim.outdoors--;
  if (sim.wants('cameHome')) sim.emit('cameHome', { shopper: shopper.id });
}
