// The actions that any activity is built from. Each copes with being run at any point, since a world may rearrange them.

import type { ActionTick, Behaviors, Status } from '../../../mind/index.js';
import type { Site } from '../places/travel-times.js';
import { sameCell } from '../places/travel-times.js';
import type { Resident } from '../resident.js';
import { departureOf } from '../travel/departure.js';
import type { Purpose } from '../travel/trip.js';
import { NEVER } from '../travel/trip.js';
import { begin, comeHome, finishWalk, standStill, startWalk } from '../travel/walk.js';

/** Keeps an action running until `trip.until`. Brains count in seconds. */
export function keepOn({ trip }: Resident, tick: ActionTick): Status {
  tick.wakeAt(trip.until === NEVER ? Infinity : trip.until / 1000);
  return 'running';
}

function waitToSetOut(shopper: Resident, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (trip.isOut || sim.phase !== 'day') return 'success';
  if (tick.first || trip.until === NEVER) trip.until = sim.phaseBegan + departureOf(shopper);
  if (!trip.isDue(sim.now)) return keepOn(shopper, tick);
  trip.until = NEVER;
  return 'success';
}

/** Takes a walk from start to finish. It fails only if there is no way. */
export function walkTo(shopper: Resident, to: Site, purpose: Purpose, setsOff: boolean, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (setsOff || trip.activity !== 'walking' || !sameCell(trip.to, to)) {
    standStill(shopper);
    if (!startWalk(shopper, to, purpose)) return 'failure';
  }
  if (!trip.isDue(sim.now)) return keepOn(shopper, tick);
  finishWalk(shopper);
  return 'success';
}

function waitNearby(shopper: Resident, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (tick.first || trip.until === NEVER) {
    if (trip.isOut && trip.activity !== 'waiting') {
      standStill(shopper);
      begin(shopper, 'waiting');
    }
    trip.until = sim.now + sim.rules.turn;
  }
  return trip.isDue(sim.now) ? 'success' : keepOn(shopper, tick);
}

function goHome(shopper: Resident, _: unknown, tick: ActionTick): Status {
  if (!shopper.trip.isOut) return 'success';
  if (tick.first) shopper.sim.onHeadingHome.fire(shopper);
  if (walkTo(shopper, shopper.home, 'home', tick.first, tick) === 'running') return 'running';
  comeHome(shopper);
  return 'success';
}

export const PEOPLE_ACTIONS = {
  waitToSetOut: { run: waitToSetOut, interrupt: standStill },
  waitNearby: { run: waitNearby, interrupt: standStill },
  goHome: { run: goHome, interrupt: standStill },
} satisfies Behaviors<Resident>['actions'];
