// A walk is two sites and two times. Nothing happens along the way, so a position is worked out only when asked for.
// A shopper that is out and has stopped between actions counts as walking from its site to the same site.

import { toMilliseconds } from '../../engine/calendar.js';
import type { Activity } from '../../views.js';
import type { Travel } from '../people.js';
import type { Site } from '../places/travel-times.js';
import { sameCell, straightRoute } from '../places/travel-times.js';
import type { Route } from '../places/walk-cache.js';
import type { Resident } from '../resident.js';
import type { Purpose } from './trip.js';
import { NEVER } from './trip.js';

function setOut({ sim, id }: Resident): void {
  sim.outdoors++;
  sim.trips++;
  if (sim.wants('setOut')) sim.emit('setOut', { shopper: id });
}

/** Changes activity. Coming out of doors for the first time today begins a trip. */
export function begin(shopper: Resident, activity: Activity): void {
  const { trip, sim } = shopper;
  const { now } = sim;
  if (trip.activity === 'home') setOut(shopper);
  // Stored either way: a store that first runs late makes V8 compile its callers again.
  trip.cameBack = trip.isAside ? now : trip.cameBack;
  trip.activity = activity;
  trip.since = now;
  trip.until = NEVER;
}

/** Milliseconds: NEVER if the host will report the arrival, and Infinity if there is no way. */
function walkingTime(shopper: Resident, from: Site, to: Site): number {
  const { travel, rules } = shopper.sim;
  if (travel === 'map') return rules.travelTimes.timeBetween(from, to);
  return travel === 'host' ? NEVER : askTravelTime(shopper, travel, from, to);
}

function askTravelTime({ sim, id }: Resident, travel: Exclude<Travel, string>, from: Site, to: Site): number {
  const ask = (): number => travel({ x: from.x, y: from.y }, { x: to.x, y: to.y }, id);
  const seconds = sim.askHost('The travel function', id, ask, 'a number of seconds from 0', (answer) => answer >= 0);
  return seconds === Infinity ? seconds : Math.min(toMilliseconds(seconds), sim.rules.calendar.longestDay);
}

/** The command by which the host reports the end of a walk. */
export function arrivalOf({ id }: Resident): { type: 'arrive'; shopper: string } {
  return { type: 'arrive', shopper: id };
}

/** Sets off, unless there is no way there.  Call `standStill` first. */
export function startWalk(shopper: Resident, to: Site, purpose: Purpose): boolean {
  const { trip, sim } = shopper;
  const time = walkingTime(shopper, trip.at, to);
  if (time === Infinity) return false;
  begin(shopper, 'walking');
  trip.to = to;
  trip.purpose = purpose;
  if (time !== NEVER) trip.until = sim.now + time;
  else sim.owedCommands.set(shopper.id, arrivalOf(shopper));
  if (sim.wants('walk')) announceWalk(shopper, time);
  return true;
}

function announceWalk({ sim, id, trip: { purpose, to } }: Resident, time: number): void {
  sim.emit('walk', { shopper: id, purpose, at: { x: to.x, y: to.y }, seconds: time === NEVER ? null : time / 1000 });
}

export function finishWalk({ trip }: Resident): void {
  trip.at = trip.to;
  trip.until = NEVER;
}

export function routeOf({ trip, sim }: Resident): Route {
  return sim.travel === 'map' ? sim.rules.travelTimes.route(trip.at, trip.to) : straightRoute(trip.at, trip.to);
}

/** The share of its walk that a shopper has done at some time. */
export function shareWalked({ trip }: Resident, time: number): number {
  if (trip.until === NEVER) return 0;
  return time >= trip.until ? 1 : Math.max(0, (time - trip.since) / (trip.until - trip.since || 1));
}

function cellReached(shopper: Resident): Site {
  const { now, rules } = shopper.sim;
  const { cells, shares } = routeOf(shopper);
  const share = shareWalked(shopper, now);
  const next = Math.max(
    0,
    shares.findIndex((each) => each >= share),
  );
  const { x, y } = cells[next > 0 && share - shares[next - 1] < shares[next] - share ? next - 1 : next];
  return rules.travelTimes.spot(x, y);
}

/** Stops a walk at the cell that the shopper has got to. Only the host knows that for its own bodies. */
export function stopWalk(shopper: Resident): void {
  const { trip, sim } = shopper;
  if (trip.activity !== 'walking') return;
  if (sim.travel === 'host') sim.owedCommands.delete(shopper.id);
  if (trip.until !== NEVER && !sameCell(trip.at, trip.to)) trip.at = cellReached(shopper);
  trip.to = trip.at;
  trip.until = NEVER;
}

/** Puts a shopper that is out indoors. No activity may be holding it. */
export function comeHome(shopper: Resident): void {
  const { trip, sim } = shopper;
  trip.reset(shopper.home);
  sim.onTripEnded.fire(shopper);
  sim.outdoors--;
  if (sim.wants('cameHome')) sim.emit('cameHome', { shopper: shopper.id });
}

/** Drops whatever the body is doing, and leaves it standing where it is. */
export function standStill(shopper: Resident): void {
  const holders = shopper.sim.onStop.active;
  for (let i = 0; i < holders.length; i++) holders[i](shopper);
  stopWalk(shopper);
  if (shopper.trip.isAside) begin(shopper, 'walking');
  shopper.trip.until = NEVER;
}
