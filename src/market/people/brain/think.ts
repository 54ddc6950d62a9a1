// Runs a shopper's brain. However that ends, the shopper gets home: the last walk needs no brain.

import type { Resident } from '../resident.js';
import { NEVER } from '../travel/trip.js';
import { comeHome, standStill, startWalk } from '../travel/walk.js';

/** Milliseconds before a brain that keeps asking to go on at once does so. It keeps a brain that loops from stopping time. */
const HESITATION = 250;

/** When the brain next needs a tick, in whole milliseconds. It is now if the brain asks to go on at once. */
function nextThought({ brain, mind, sim }: Resident): number {
  const wake = brain.wakeAt(mind);
  return wake > sim.now / 1000 ? Math.max(sim.now + 1, Math.ceil(wake * 1000 - 0.01)) : sim.now;
}

/** Whether something other than its own alarm is sure to wake it. */
export function isAwaited(shopper: Resident): boolean {
  const { sim, id } = shopper;
  return sim.willBeWoken.apply(false, shopper) || sim.owedCommands.has(id);
}

function headHome(shopper: Resident): void {
  const { trip, sim } = shopper;
  standStill(shopper);
  if (startWalk(shopper, shopper.home, 'home') && !trip.isDue(sim.now)) {
    if (trip.until !== NEVER) sim.agenda.set(shopper.slot, trip.until);
  } else comeHome(shopper);
}

/** An outing that ends before it has left the door leaves nothing behind, as any other does. */
function stayIn(shopper: Resident): void {
  if (shopper.trip.activity !== 'home') return;
  shopper.trip.reset(shopper.home);
  shopper.sim.onTripEnded.fire(shopper);
}

/** Stops its brain and its body, and clears its alarm. */
export function interrupt(shopper: Resident): void {
  const { trip, sim } = shopper;
  try {
    if (trip.thinking) shopper.brain.interrupt(shopper.mind, shopper, sim.now / 1000, shopper.random);
  } catch (error) {
    sim.fail(error);
    shopper.mind = shopper.brain.start();
  }
  trip.thinking = false;
  standStill(shopper);
  stayIn(shopper);
  sim.agenda.set(shopper.slot, Infinity);
}

/** Ends its business for the day. */
export function sendHome(shopper: Resident): void {
  interrupt(shopper);
  if (shopper.trip.isOut) headHome(shopper);
}

function obey(shopper: Resident, override: (resident: Resident) => boolean): number {
  const { trip } = shopper;
  trip.thinking = override(shopper);
  return trip.thinking ? (trip.until === NEVER ? Infinity : trip.until) : NEVER;
}

/** Returns when the brain next needs a tick, or NEVER if it has ended. */
function tick(shopper: Resident): number {
  const { trip, sim } = shopper;
  try {
    trip.thinking = shopper.brain.tick(shopper.mind, shopper, sim.now / 1000, shopper.random) === 'running';
  } catch (error) {
    sim.fail(error);
    interrupt(shopper);
  }
  return trip.thinking ? nextThought(shopper) : NEVER;
}

/** Its brain has ended, so all that is left is to get home. */
function goOnHome(shopper: Resident): void {
  const { trip, sim } = shopper;
  if (!trip.isOut) return;
  if (trip.purpose === 'home' && trip.activity === 'walking' && trip.isDue(sim.now)) comeHome(shopper);
  else headHome(shopper);
}

/** Its brain has just ended. */
function endOuting(shopper: Resident): void {
  if (shopper.trip.isOut) headHome(shopper);
  else stayIn(shopper);
}

/** A brain that comes round to a state again, as after a purchase, asks to go on at once. It may do so one time. */
export function think(shopper: Resident): void {
  if (!shopper.trip.thinking) {
    goOnHome(shopper);
    return;
  }
  const { now, agenda } = shopper.sim;
  let next = now;
  for (let ticks = 0; ticks < 2 && next === now; ticks++)
    next = shopper.override === null ? tick(shopper) : obey(shopper, shopper.override);
  if (next === NEVER) endOuting(shopper);
  else if (next !== Infinity) agenda.set(shopper.slot, next === now ? next + HESITATION : next);
  else if (!isAwaited(shopper)) sendHome(shopper);
}

/** Starts its brain from the top. */
export function startThinking(shopper: Resident): void {
  shopper.trip.thinking = true;
  think(shopper);
}

/** Drops whatever it is doing, and has it decide afresh from where it stands. */
export function restartThinking(shopper: Resident): void {
  if (shopper.trip.activity === 'away') return;
  interrupt(shopper);
  shopper.sim.onHeadingHome.fire(shopper);
  startThinking(shopper);
}

/** Whether it is at home with nothing in hand, or on its way there. */
export function isHomeward({ trip }: Resident): boolean {
  return trip.isOut ? trip.activity === 'walking' && trip.purpose === 'home' : !trip.thinking;
}
