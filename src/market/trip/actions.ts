// What a shopper's brain can do. Each action copes with being run at any point, since a world may rearrange them.

import type { ActionTick, Behaviors, Status } from '../../mind/index.js';
import { chooseShop } from '../choice.js';
import type { Opinion } from '../opinion.js';
import { type Site, sameCell } from '../places/geography.js';
import type { Shopper } from '../shopper.js';
import { buyPlanned, forgetVisits, lookOver, writeOff } from './counter.js';
import { departureOf } from './departure.js';
import { planPurchases } from './plan.js';
import { beginTurn, joinQueue, leaveQueue } from './queue.js';
import { NEVER, type Purpose } from './trip.js';
import { begin, comeHome, finishWalk, startWalk, stopWalk } from './walk.js';

/** Brains count in seconds. */
function keepOn({ trip }: Shopper, tick: ActionTick): Status {
  tick.wakeAt(trip.until === NEVER ? Infinity : trip.until / 1000);
  return 'running';
}

/** Drops whatever the body is doing, and leaves it standing where it is. */
export function standStill(shopper: Shopper): void {
  leaveQueue(shopper);
  stopWalk(shopper);
  if (shopper.trip.isAside) begin(shopper, 'walking');
  shopper.trip.until = NEVER;
}

function waitToSetOut(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (trip.isOut) return 'success';
  if (tick.first || trip.until === NEVER) trip.until = sim.phaseBegan + departureOf(shopper);
  if (!trip.isDue(sim.now)) return keepOn(shopper, tick);
  trip.until = NEVER;
  return 'success';
}

/** Takes a walk from start to finish. It fails only if there is no way. */
function walkTo(shopper: Shopper, to: Site, purpose: Purpose, setsOff: boolean, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (setsOff || trip.activity !== 'walking' || !sameCell(trip.to, to)) {
    standStill(shopper);
    if (!startWalk(shopper, to, purpose)) return 'failure';
  }
  if (!trip.isDue(sim.now)) return keepOn(shopper, tick);
  finishWalk(shopper);
  return 'success';
}

function giveUp(shopper: Shopper, target: Opinion): Status {
  standStill(shopper);
  writeOff(shopper, target);
  return 'failure';
}

function isAt({ trip }: Shopper, { shop }: Opinion): boolean {
  return sameCell(trip.at, trip.to) && (sameCell(trip.at, shop.pitch.entry) || sameCell(trip.at, shop.pitch.counter));
}

/** Chooses the best shop for an errand and walks to its queue. If that one is lost on the way, it chooses again. */
function goToShop(shopper: Shopper, errand: 'look' | 'buy', tick: ActionTick): Status {
  const { trip } = shopper;
  for (let setsOff = tick.first || !trip.target; ; setsOff = true) {
    if (setsOff) {
      const chosen = chooseShop(shopper, errand);
      if (!chosen) return 'failure';
      if (chosen !== trip.target) leaveQueue(shopper);
      trip.target = chosen;
      trip.purpose = errand;
      if (trip.isOut && isAt(shopper, chosen)) return 'success';
    }
    const target = trip.target as Opinion;
    const status = walkTo(shopper, target.shop.pitch.entry, errand, setsOff, tick);
    if (status !== 'failure') return status;
    giveUp(shopper, target);
  }
}

/** Succeeds at the head of the queue. If it fails with the shop still on the list, the queue was full. */
function waitInQueue(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  const { target } = trip;
  if (!target) return 'failure';
  const { shop } = target;
  if (!trip.isQueued) {
    if (!sim.isServing(shop) || !isAt(shopper, target)) return giveUp(shopper, target);
    const leaves = sim.hooks.balks.length > 0 && sim.hooks.balks.some((system) => system.balks(shopper, shop));
    if (leaves || shop.queue.length >= shop.pitch.stall.places.length) {
      if (sim.wants('queueFull')) sim.emit('queueFull', { shopper: shopper.id, shop: shop.id, leaves });
      return leaves ? giveUp(shopper, target) : 'failure';
    }
    joinQueue(shopper, shop);
  }
  if (shop.closedOn !== null) return giveUp(shopper, target);
  return shop.queue[0] === shopper ? 'success' : keepOn(shopper, tick);
}

function waitNearby(shopper: Shopper, _: unknown, tick: ActionTick): Status {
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

/** Succeeds when a turn's time has passed at the counter. */
function takeTurn(shopper: Shopper, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  const { target } = trip;
  if (!target || target.shop.queue[0] !== shopper) return 'failure';
  if (target.shop.closedOn !== null) return giveUp(shopper, target);
  if (trip.activity !== 'counter' || trip.until === NEVER) beginTurn(shopper, target.shop);
  return trip.isDue(sim.now) ? 'success' : keepOn(shopper, tick);
}

/** Where it need not queue again, it keeps the counter, and can buy in the same turn. */
function look(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  const status = takeTurn(shopper, tick);
  if (status !== 'success') return status;
  if (!trip.detained) lookOver(shopper, trip.target as Opinion);
  trip.detained = !trip.isDue(sim.now);
  if (trip.detained) return keepOn(shopper, tick);
  if (sim.rules.queueAgain) leaveQueue(shopper);
  return 'success';
}

function buy(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const status = takeTurn(shopper, tick);
  if (status !== 'success') return status;
  buyPlanned(shopper, shopper.trip.target as Opinion);
  leaveQueue(shopper);
  return 'success';
}

export function meetingPlaceOf(shopper: Shopper): Site | null {
  const systems = shopper.sim.hooks.meetingPlace;
  let square: Site | null = null;
  for (let i = 0; i < systems.length; i++) square ??= systems[i].meetingPlace(shopper);
  return square;
}

function walkToSquare(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim, home } = shopper;
  const square = tick.first ? (meetingPlaceOf(shopper) ?? sim.rules.squareNearest(home)) : trip.to;
  return square ? walkTo(shopper, square, 'meet', tick.first, tick) : 'failure';
}

/** Without a system that gives it company, it stands there for a turn. */
function linger(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (!trip.isOut) return 'failure';
  const arrived = tick.first || trip.activity !== 'lingering' || trip.until === NEVER;
  if (arrived) {
    standStill(shopper);
    begin(shopper, 'lingering');
  } else if (!trip.isDue(sim.now)) return keepOn(shopper, tick);
  const stay = sim.hooks.linger[0]?.linger(shopper, arrived) ?? (arrived ? sim.rules.turn : 0);
  trip.until = sim.now + stay;
  if (stay > 0) return keepOn(shopper, tick);
  standStill(shopper);
  return 'success';
}

function goHome(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  if (!shopper.trip.isOut) return 'success';
  if (tick.first) forgetVisits(shopper);
  if (walkTo(shopper, shopper.home, 'home', tick.first, tick) === 'running') return 'running';
  comeHome(shopper);
  return 'success';
}

export const ACTIONS = {
  waitToSetOut: { run: waitToSetOut, interrupt: standStill },
  goToUnseenShop: { run: (shopper, _, tick) => goToShop(shopper, 'look', tick), interrupt: standStill },
  goToPlannedShop: { run: (shopper, _, tick) => goToShop(shopper, 'buy', tick), interrupt: standStill },
  waitInQueue: { run: waitInQueue, interrupt: standStill },
  waitNearby: { run: waitNearby, interrupt: standStill },
  look: { run: look, interrupt: standStill },
  buy: { run: buy, interrupt: standStill },
  planPurchases,
  walkToSquare: { run: walkToSquare, interrupt: standStill },
  linger: { run: linger, interrupt: standStill },
  goHome: { run: goHome, interrupt: standStill },
} satisfies Behaviors<Shopper>['actions'];
